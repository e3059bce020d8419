import { Action, Button, type Buttons, isReads, type Move, Phase, type Side } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import { tickAggression } from "./aggression.ts";
import { createDice } from "./dice.ts";
import { anyMove } from "./evaluation.ts";
import { type CpuLevel, SKILLS } from "./levels.ts";
import { createLatePlayer } from "./perception.ts";
import { dropOpenNotes, isCommitment, watch } from "./prediction.ts";
import { createReadsCpu } from "./reads/reads-cpu.ts";
import { type CpuState, createCpuState, type Tactic } from "./state.ts";
import {
  actAtRandom,
  breakOut,
  chooseCancel,
  followUpBlind,
  hesitate,
  keepToPlan,
  leaveFallingPlank,
  playTheOdds,
  steerWindUp,
  techGrab,
  waitToRecover,
} from "./tactics.ts";
import { noteOutcome } from "./track-record.ts";

export { CPU_LEVELS, type CpuLevel } from "./levels.ts";

/** On each frame, the first of these with something to say is heard. */
const TACTICS: readonly Tactic[] = [
  techGrab,
  breakOut,
  followUpBlind,
  chooseCancel,
  steerWindUp,
  waitToRecover,
  hesitate,
  leaveFallingPlank,
  keepToPlan,
  actAtRandom,
  playTheOdds,
];

function notice(cpu: CpuState): void {
  const { seen, side } = cpu.perception;
  const { action, actionFrame } = seen.fighters[side].opponent;
  if (actionFrame === 0 && isCommitment(action)) cpu.isStartled = true;
  if (action === Action.attack) cpu.aggression.unopposedFrames = 0;
  if (seen.flow.phase !== Phase.fight) dropOpenNotes(cpu.habits);
  // Hitstop teaches nothing.
  if (!cpu.skill.learns || seen.flow.fightFrames === cpu.lastFightFrame) return;
  cpu.lastFightFrame = seen.flow.fightFrames;
  watch(cpu.habits, cpu.perception);
  noteOutcome(cpu.trackRecord, seen.fighters[side]);
}

function startOver(cpu: CpuState): void {
  cpu.plan = undefined;
  cpu.cancelFrame = cpu.releaseFrame = -1;
  dropOpenNotes(cpu.habits);
}

function choose(cpu: CpuState): Buttons {
  if (cpu.now.flow.phase !== Phase.fight) {
    cpu.plan = undefined;
    // The round may only be imagined to be over.
    return cpu.perception.seen.flow.phase === Phase.fight ? Button.guard : 0;
  }
  tickAggression(cpu.aggression, cpu.skill, cpu.dice, cpu.perception.seen.fighters[cpu.me.side]);
  for (const tactic of TACTICS) {
    const buttons = tactic(cpu);
    if (buttons !== undefined) return buttons;
  }
  return 0;
}

export function createDuelCpu(
  level: CpuLevel,
  side: Side,
  seed: number,
  isAllowed: (move: Move) => boolean = anyMove,
): Controller {
  const skill = SKILLS[level];
  const dice = createDice(`cpu ${side} ${seed}`);
  return createLatePlayer(side, skill, dice, (perception) => {
    const cpu = createCpuState(skill, dice, perception, isAllowed);
    return { notice: () => notice(cpu), startOver: () => startOver(cpu), choose: () => choose(cpu) };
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
