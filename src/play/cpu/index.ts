import { Action, Button, type Buttons, isReads, Phase, type Side } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import { createDice } from "./dice.ts";
import { dropOpenNotes, isCommitment, watch } from "./habits.ts";
import { createLatePlayer } from "./late-player.ts";
import { type CpuLevel, SKILLS } from "./levels.ts";
import { createMind, type Mind, type Tactic } from "./mind.ts";
import { createReadsCpu } from "./reads/reads-cpu.ts";
import { doubleLight, finishCombo } from "./tactics/combos.ts";
import { breakOut, techGrab } from "./tactics/escapes.ts";
import { leaveFallingPlank } from "./tactics/footing.ts";
import { actOnWhim, answerWhatIsSeen, closeIn, playTheOdds } from "./tactics/neutral.ts";
import { hesitate, keepToPlan, waitToRecover } from "./tactics/recovery.ts";
import { tickTemper } from "./temper.ts";

export { CPU_LEVELS, type CpuLevel } from "./levels.ts";

/** On each frame, the first of these with something to say is heard. */
const TACTICS: readonly Tactic[] = [
  techGrab,
  breakOut,
  doubleLight,
  finishCombo,
  waitToRecover,
  hesitate,
  leaveFallingPlank,
  keepToPlan,
  actOnWhim,
  answerWhatIsSeen,
  closeIn,
  playTheOdds,
];

function notice(mind: Mind): void {
  const { seen, side } = mind.perception;
  const { action, actionFrame } = seen.fighters[side].opponent;
  if (actionFrame === 0 && isCommitment(action)) mind.isStartled = true;
  if (action === Action.attack) mind.temper.unopposedFrames = 0;
  watch(mind.habits, mind.perception);
}

function startOver(mind: Mind): void {
  mind.plan = undefined;
  mind.cancelFrame = -1;
  dropOpenNotes(mind.habits);
}

function choose(mind: Mind): Buttons {
  if (mind.now.flow.phase !== Phase.fight) {
    mind.plan = undefined;
    // The round may only be imagined to be over.
    return mind.perception.seen.flow.phase === Phase.fight ? Button.guard : 0;
  }
  tickTemper(mind.temper, mind.skill, mind.dice);
  for (const tactic of TACTICS) {
    const buttons = tactic(mind);
    if (buttons !== undefined) return buttons;
  }
  return 0;
}

function createDuelCpu(level: CpuLevel, side: Side, seed: number): Controller {
  const skill = SKILLS[level];
  const dice = createDice(`cpu ${side} ${seed}`);
  return createLatePlayer(side, skill, dice, (perception) => {
    const mind = createMind(skill, dice, perception);
    return { notice: () => notice(mind), startOver: () => startOver(mind), choose: () => choose(mind) };
  });
}

/** It may be started at any point of a match, and the match may be rewound or reset under it. */
export function createCpu(level: CpuLevel, side: Side, seed: number): Controller {
  let cpu: Controller | undefined;
  return (match) => {
    cpu ??= (isReads(match) ? createReadsCpu : createDuelCpu)(level, side, seed);
    return cpu(match);
  };
}
