// It starts at once, because a player may come here to pass the wait for an opponent.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { openDevices } from "../../browser/input/devices.ts";
import { choices } from "../../browser/storage/player-data/choices.ts";
import { offlineName, settings } from "../../browser/storage/player-data/settings.ts";
import { saveRecording, trainingOptions } from "../../browser/storage/player-data/training.ts";
import { openTrainingControls } from "../../browser/training-controls.ts";
import { SIDES } from "../../engine/index.ts";
import { freshSeed } from "../../play/driver.ts";
import { trainingSetup } from "../../play/training/options.ts";
import { FrameMeter, InputDisplay } from "../match/frame-data.tsx";
import { MatchView } from "../match/match-view.tsx";
import { useDocumentTitle } from "../parts/page.tsx";
import { useBrowserBack } from "../route.ts";
import { TrainingMenu } from "./menu.tsx";
import { Readouts, Status, Toolbar } from "./overlays.tsx";
import "../match/top-bar.css";
import "./training.css";

export default function TrainingScreen(): VNode {
  const [hasMenu, setHasMenu] = useState(false);
  const options = trainingOptions.current.value;
  const entrant = { name: offlineName(), pick: choices.current.value.picks[0] };
  const controls = useMemo(
    () =>
      openTrainingControls(
        trainingSetup(entrant, options, freshSeed()),
        openDevices("solo", (reason) => reason !== "away" && setHasMenu(true)),
        {
          options: trainingOptions.current,
          onlineDelayFrames: settings.current.peek().inputDelay,
          saveRecording,
        },
      ),
    [JSON.stringify([entrant, options.dummyPick, options.stage])],
  );
  useLayoutEffect(() => controls.close, [controls]);
  useDocumentTitle("Training");
  // Leaving loses the saved situation and any recording under way, so the first Back only opens the menu.
  useBrowserBack(() => {
    setHasMenu(true);
    return !hasMenu;
  });

  const { speed, isFrozen } = controls.pace.value;
  controls.training.speed = hasMenu || isFrozen ? 0 : speed;
  return (
    <main class="with-top-bar">
      <h1 class="unseen">Training</h1>
      <Toolbar controls={controls} onMenu={() => setHasMenu(true)} />
      <MatchView driver={controls.training} boxes={options.showsBoxes} touch={!hasMenu}>
        {options.showsInputs &&
          SIDES.map((side) => <InputDisplay key={side} log={controls.log} side={side} />)}
        {options.showsMeter && <FrameMeter log={controls.log} />}
        <div class="training-notes">
          <Status controls={controls} />
          {options.showsDamage && <Readouts controls={controls} />}
        </div>
      </MatchView>
      {hasMenu && <TrainingMenu controls={controls} onResume={() => setHasMenu(false)} />}
    </main>
  );
}
