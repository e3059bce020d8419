// For judging the art: every pose of every fighter, at #/poses.

import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ACCESSORY_TITLES } from "../../analysis/achievements.ts";
import { type PoseSample, poseSheetOf } from "../../browser/picture/fighter/pose-sheet.ts";
import { ALL_MOVES, paintPortrait } from "../../browser/picture/fighter/preview.ts";
import { chosenRulebook } from "../../browser/storage/player-data/choices.ts";
import { comfort } from "../../browser/storage/player-data/settings.ts";
import { ACCESSORIES, type Accessory } from "../../content/schemas/look.ts";
import { type FighterPick, playerFrom } from "../../content/setup.ts";
import { Choice } from "../parts/choice.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { paintWhenSized } from "../parts/scenery.tsx";

import "./poses.css";

const FRAMING = { ...ALL_MOVES, behind: 1.35, ahead: 2.6, top: 2.6 };

function PoseFigure({ sketch }: { readonly sketch: PoseSample }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const viewing = { roundEndTime: sketch.roundEndTime, idleFrames: 0, comfort: comfort() };
    return paintWhenSized(canvas.current, (context) =>
      paintPortrait(context, sketch.scene, 0, FRAMING, viewing),
    );
  }, [sketch]);
  return (
    <figure>
      <canvas ref={canvas} class="fighter-preview" />
      <figcaption class="hint">{sketch.title}</figcaption>
    </figure>
  );
}

const WEARING = [
  { value: undefined, label: "Their own" },
  ...ACCESSORIES.map((value) => ({ value, label: ACCESSORY_TITLES[value] })),
];

export default function Poses(): VNode {
  const [rulebook] = useState(chosenRulebook);
  const [accessory, setAccessory] = useState<Accessory>();
  const sheets = useMemo(() => {
    const playerOf = (pick: FighterPick) => playerFrom(rulebook, { name: "Player", pick });
    return [...rulebook.fighters.keys()].map((style) => {
      const pick = { style };
      const { name, look } = playerOf(pick).fighter;
      const dressed = accessory ? { ...pick, look: { ...look, accessories: [accessory] } } : pick;
      return { name, sketches: poseSheetOf(playerOf(dressed)) };
    });
  }, [accessory]);
  return (
    <Page title="Poses">
      <div class="panel">
        <Choice label="Accessory" options={WEARING} value={accessory} onChange={setAccessory} />
      </div>
      {sheets.map(({ name, sketches }, index) => (
        <section key={index} class="panel stack">
          <h2>
            <Name>{name}</Name>
          </h2>
          <div class="pose-sheet">
            {sketches.map((sketch) => (
              <PoseFigure key={sketch.title} sketch={sketch} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
