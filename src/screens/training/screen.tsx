// It starts at once, because a player may come here to pass the wait for an opponent.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { choices } from "../../browser/storage/kept/choices.ts";
import { offlineName } from "../../browser/storage/kept/settings.ts";
import { trainingOptions } from "../../browser/storage/kept/training.ts";
import { SIDES } from "../../engine/index.ts";
import { freshSeed } from "../../play/driver.ts";
import { trainingSetup } from "../../play/training/setup.ts";
import { MatchView } from "../match/match-view.tsx";
import { useDocumentTitle } from "../parts/page.tsx";
import { useBrowserBack } from "../route.ts";
import { FrameMeter } from "../study/frame-meter.tsx";
import { InputDisplay } from "../study/input-display.tsx";
import { openDesk } from "./desk.ts";
import { TrainingMenu } from "./menu.tsx";
import { Readouts, Status, Toolbar } from "./overlays.tsx";
import "../play/banded.css";
import "./training.css";

export default function TrainingScreen(): VNode {
  const [hasMenu, setHasMenu] = useState(false);
  const options = trainingOptions.current.value;
  const entrant = { name: offlineName(), pick: choices.current.value.picks[0] };
  const desk = useMemo(
    () => openDesk(trainingSetup(entrant, options, freshSeed()), () => setHasMenu(true)),
    [JSON.stringify([entrant, options.dummyPick, options.stage])],
  );
  useLayoutEffect(() => desk.close, [desk]);
  useDocumentTitle("Training");
  // Leaving loses the saved situation and any recording under way, so the first Back only opens the menu.
  useBrowserBack(() => {
    setHasMenu(true);
    return !hasMenu;
  });

  const { speed, isFrozen } = desk.pace.value;
  desk.training.speed = hasMenu || isFrozen ? 0 : speed;
  return (
    <main class="banded">
      <h1 class="unseen">Training</h1>
      <Toolbar desk={desk} onMenu={() => setHasMenu(true)} />
      <MatchView driver={desk.training} boxes={options.showsBoxes} touch={!hasMenu}>
        {options.showsInputs && SIDES.map((side) => <InputDisplay key={side} log={desk.log} side={side} />)}
        {options.showsMeter && <FrameMeter log={desk.log} />}
        <div class="training-notes">
          <Status desk={desk} />
          {options.showsDamage && <Readouts desk={desk} />}
        </div>
      </MatchView>
      {hasMenu && <TrainingMenu desk={desk} onResume={() => setHasMenu(false)} />}
    </main>
  );
}
