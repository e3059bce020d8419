// A drill that is a few presses in order. Its cues come from trying each press on a copy of the match, and its
// distances from the moves, so it stays true when the figures change.

import { MOVE_NAMES, type MoveName, PRESSES } from "../../content/schemas/move.ts";
import {
  Button,
  type ButtonName,
  copyOf,
  DISTANCE_SCALE,
  HealthState,
  inStartup,
  isAttacking,
  isFree,
  load,
  type Match,
  type Pair,
  projectileOf,
  type Side,
  stepAndRecord,
  threatRangeOf,
} from "../../engine/index.ts";
import { type Controller, idle } from "../driver.ts";
import type { SideScript } from "../script/script.ts";
import { afterLull, partner, you, youAreFree } from "./checks.ts";
import type { Attempt, Check, Drill } from "./lesson.ts";
import { onTheCount } from "./partners.ts";

export interface Step {
  /** A move, or other buttons. */
  readonly press: MoveName | readonly ButtonName[];
  /** What the press must bring about. Left out, the move must land. */
  readonly does?: Check;
  /** What to wait for, though the press would work sooner. */
  readonly after?: Check;
  readonly isHeld?: boolean;
}

type StepsDrill = Omit<Drill, "passes" | "faults" | "cue"> & {
  readonly steps: readonly Step[];
  /** Why an attempt with the right buttons failed. */
  readonly hint?: string;
};

/** Slow enough to read two buttons in a window of two frames. */
const CUE_SPEED = 0.05;
const MOST_FRAMES_AHEAD = 180;

export const moveIdOf = (name: MoveName): number => MOVE_NAMES.indexOf(name);
export const landed = (name: MoveName): Check => you("hit", moveIdOf(name));

/** In units, with a projectile's flight. */
export function reachOf({ fighters }: Match, side: Side, name: MoveName): number {
  const move = fighters[side].config.moves[moveIdOf(name)];
  return threatRangeOf(move) / DISTANCE_SCALE;
}

export function apart(distance: number, learner: SideScript = {}, other: SideScript = {}): Pair<SideScript> {
  return [
    { x: -distance / 2, ...learner },
    { x: distance / 2, ...other },
  ];
}

/** The learner stands on the left. */
function buttonsOf({ press }: Step): readonly ButtonName[] {
  if (typeof press !== "string") return press;
  return PRESSES[press].replace("forward", "right").replace("back", "left").split("+") as ButtonName[];
}

const goalOf = ({ press, does }: Step): Check => does ?? landed(press as MoveName);

function wouldWork({ match: present, journal: past }: Attempt, step: Step, other: Controller): boolean {
  const trial = { match: copyOf(present), before: copyOf(present), journal: [...past] };
  const { match, before, journal } = trial;
  const [learner] = match.fighters;
  const buttons = buttonsOf(step).reduce((all, name) => all | Button[name], 0);
  const isReached = goalOf(step);
  learner.held = 0;
  for (let frame = 0; frame < MOST_FRAMES_AHEAD; frame++) {
    stepAndRecord(match, journal, frame === 0 || step.isHeld ? buttons : 0, other(match));
    if (partner("hit")(trial)) return false;
    if (isReached(trial)) return true;
    if (isFree(learner) && !learner.buffered && !projectileOf(learner)) return false;
    load(before, match.cells);
  }
  return false;
}

export function stepsDrill({
  steps,
  hint = "Not that time. Press as the cue shows.",
  ...drill
}: StepsDrill): Drill {
  const stepOf = (attempt: Attempt): Step | undefined => steps.find((step) => !goalOf(step)(attempt));
  const wanted = steps.flatMap(({ press }) => (typeof press === "string" ? [moveIdOf(press)] : []));
  // A cue is asked for several times in each frame.
  let last = { match: undefined as Match | undefined, frame: -1, cue: false as string | false };

  function cueOf(attempt: Attempt): string | false {
    const step = stepOf(attempt);
    if (!step || step.after?.(attempt) === false) return false;
    const [learner] = attempt.match.fighters;
    const keys = buttonsOf(step).map((name) => `{${name}}`);
    if (step.isHeld && isAttacking(learner)) return inStartup(learner) && `Keep holding ${keys.at(-1)}`;
    const isUnderWay = typeof step.press === "string" && you("attack", moveIdOf(step.press))(attempt);
    if (isUnderWay || !wouldWork(attempt, step, drill.partner ?? idle)) return false;
    return `${step.isHeld ? "Hold" : "Now"} ${keys.join(" + ")}`;
  }

  const isOtherMove: Check = ({ journal }) =>
    journal
      .filter(({ type, side }) => type === "attack" && side === 0)
      .some(({ move }, index) => move !== wanted[index]);
  const hasFailed: Check = (attempt) => {
    if (!you("attack")(attempt) || !youAreFree(attempt) || projectileOf(attempt.match.fighters[0]))
      return false;
    const press = stepOf(attempt)?.press;
    return typeof press !== "string" || you("attack", moveIdOf(press))(attempt) || afterLull(0)(attempt);
  };
  return {
    cueSpeed: CUE_SPEED,
    ...drill,
    cue(attempt) {
      const { match } = attempt;
      if (last.match !== match || last.frame !== match.flow.frame)
        last = { match, frame: match.flow.frame, cue: cueOf(attempt) };
      return last.cue;
    },
    passes: (attempt) => stepOf(attempt) === undefined,
    faults: [
      [isOtherMove, "That was another move. Hold just the direction shown, if any, as you press."],
      [partner("hit"), hint],
      [hasFailed, hint],
    ],
  };
}

export const withSuper = ({ rules }: Match): SideScript => ({
  momentum: rules.healthStates[HealthState.whole].momentumCap,
});

/** The super, against a Heavy that is already on its way. */
export const ON_THE_SWING = {
  scene: (match) =>
    apart(Math.min(reachOf(match, 0, "super"), reachOf(match, 1, "heavy")) - 0.3, withSuper(match)),
  ...onTheCount(Button.heavy),
  steps: [{ press: "super", after: partner("attack") }],
} satisfies Partial<StepsDrill>;
