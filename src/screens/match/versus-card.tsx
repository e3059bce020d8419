// Who fights whom, shown over the start of the first countdown. The match runs on beneath it, so it costs no time.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { onPress } from "../../browser/input/presses.ts";
import { versusOpacity } from "../../browser/picture/hud/banner.ts";
import { SIDES } from "../../engine/index.ts";
import { Portrait } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { useScene } from "./use-scene.ts";
import "./versus-card.css";

export function VersusCard(): VNode | null {
  const [isSkipped, setSkipped] = useState(false);
  const opacity = useScene(versusOpacity);
  const setup = useScene((scene) => scene.setup);
  // The press that begins the match does not skip it.
  const isSkippable = useScene(({ match }) => match.flow.frame > 0) && opacity > 0;
  useEffect(() => {
    if (!isSkippable) return;
    const skip = (): void => setSkipped(true);
    const stopHearing = onPress(skip);
    addEventListener("pointerdown", skip);
    return () => {
      stopHearing();
      removeEventListener("pointerdown", skip);
    };
  }, [isSkippable]);
  if (isSkipped || opacity === 0) return null;
  const { players, stage, rules } = setup;
  const isMirror = JSON.stringify(players[0].fighter.look) === JSON.stringify(players[1].fighter.look);
  return (
    <div class="versus-card" style={{ opacity }} aria-hidden="true">
      {SIDES.map((side) => (
        <div key={side} data-side={side}>
          <Portrait player={players[side]} side={side} mirrorMatch={isMirror} />
          <p class="panel">
            <Name>{players[side].name}</Name>
            {players[side].name !== players[side].fighter.name && (
              <b>
                <Name>{players[side].fighter.name}</Name>
              </b>
            )}
          </p>
        </div>
      ))}
      <span class="seal">vs</span>
      <p class="versus-card-terms">
        <Name>{stage.name}</Name> · <Name>{rules.name}</Name>
      </p>
    </div>
  );
}
