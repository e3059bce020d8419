import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Buttons, HELD_BUTTONS, load, Phase } from "../../engine/index.ts";
import { placeIn } from "../../parsing/bad-input.ts";
import { idle } from "../driver.ts";
import { createLocalDriver, type LocalDriver, type LocalPlayer, person } from "../local-driver.ts";
import { createReadsDriver } from "../reads-driver.ts";
import { setScene } from "../script/staging.ts";
import type { Turns } from "../turns.ts";
import { afterLull, you } from "./checks.ts";
import type { Attempt, Drill, Verdict } from "./lesson.ts";
import { SWING_FRAME } from "./partners.ts";

export interface RunningAttempt extends Attempt {
  readonly driver: LocalDriver;
  /** Set in Reads. */
  readonly turns?: Turns;
  verdict?: Verdict;
}

/** The button that begins a counted drill must not attack. */
const SETTLING_FRAMES = 30;

/** So that no attempt is left with nothing more to happen. */
const COUNTED_FAULTS: Drill["faults"] = [
  [
    (attempt) => you("hit")(attempt) && attempt.match.flow.frame <= SWING_FRAME,
    "You struck first. Wait for the count.",
  ],
  [afterLull(SWING_FRAME), "The moment has passed. Try again on the next count."],
];
const ROUND_OVER: Drill["faults"] = [
  [({ match }) => match.flow.phase !== Phase.fight, "The round is over. Try again."],
];

function judge(drill: Drill, attempt: Attempt): Verdict | undefined {
  if (drill.passes(attempt)) return { isPassed: true, text: drill.praise };
  const faults = [...drill.faults, ...(drill.isCounted ? COUNTED_FAULTS : []), ...ROUND_OVER];
  const fault = faults.find(([holds]) => holds(attempt));
  return fault && { isPassed: false, text: fault[1] };
}

export function beginAttempt(setup: MatchSetup, drill: Drill, readDevice: () => Buttons): RunningAttempt {
  const before = matchFrom(setup);
  const teacher = { controller: drill.partner ?? idle };
  const readLearner = (): Buttons =>
    drill.isCounted && match.flow.frame < SETTLING_FRAMES ? readDevice() & HELD_BUTTONS : readDevice();

  function onFrame(): void {
    attempt.verdict ??= judge(drill, attempt);
    load(before, match.cells);
  }

  const turns =
    setup.rules.reads &&
    createReadsDriver(setup, [{ readDevice: () => (attempt.verdict ? 0 : readDevice()) }, teacher], onFrame);
  if (turns) turns.isTimed = [false, false];
  const { poll, controller } = person(readLearner);
  // A slow frame is long enough to let go of a direction and press it again, which would hide it for that frame.
  const learner: LocalPlayer = {
    poll,
    controller: (played) => (controller(played) & ~HELD_BUTTONS) | (readLearner() & HELD_BUTTONS),
  };
  const driver = turns || createLocalDriver(setup, [learner, teacher], onFrame);
  const { match, journal } = driver;
  const attempt: RunningAttempt = { driver, match, journal, before, turns };
  setScene(
    match,
    typeof drill.scene === "function" ? drill.scene(match) : drill.scene,
    placeIn("The lesson"),
  );
  return attempt;
}
