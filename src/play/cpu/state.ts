import { Action, type Buttons, type Fighter, type Match, type Move } from "../../engine/index.ts";
import { type Aggression, createAggression } from "./aggression.ts";
import type { Dice } from "./dice.ts";
import type { Skill } from "./levels.ts";
import type { Option } from "./options.ts";
import type { Perception } from "./perception.ts";
import { createHabits, type Habits } from "./prediction.ts";
import { createTrackRecord, type TrackRecord } from "./track-record.ts";

export interface CpuState {
  readonly skill: Skill;
  readonly dice: Dice;
  readonly perception: Perception;
  /** The imagined present, and the CPU's own fighter in it. */
  readonly now: Match;
  readonly me: Fighter;
  /** The attacks that it may use: all of them, except in a measure of what one kind is worth. */
  readonly isAllowed: (move: Move) => boolean;
  readonly habits: Habits;
  readonly trackRecord: TrackRecord;
  /** The last frame of the fight that those two have learnt from. */
  lastFightFrame: number;
  readonly aggression: Aggression;
  /** The option being carried out, and the frame that it began on. */
  plan: Option | undefined;
  planFrame: number;
  /** The frame on which to press a cancel, in case the last attack hit, and the one that ends a charge. */
  cancelFrame: number;
  releaseFrame: number;
  isRecovering: boolean;
  /** Set once the present spell of being busy has had its one thought about each of these. */
  hasTriedEscape: boolean;
  hasTriedCancel: boolean;
  /** What it holds while it is busy or dithering, and how long it will dither once it is free. */
  cover: Buttons;
  /** The footwork that it holds while knocked down, which chooses how it gets up. */
  wakeUp: Action;
  hesitationFrames: number;
  /** The opponent has been seen to start something since the plan was made. */
  isStartled: boolean;
}

/** One small piece of know-how. It gives this frame's buttons, or nothing to leave it to the next. */
export type Tactic = (cpu: CpuState) => Buttons | undefined;

export function createCpuState(
  skill: Skill,
  dice: Dice,
  perception: Perception,
  isAllowed: CpuState["isAllowed"],
): CpuState {
  const me = perception.now.fighters[perception.side];
  return {
    skill,
    dice,
    perception,
    now: perception.now,
    me,
    isAllowed,
    habits: createHabits(),
    trackRecord: createTrackRecord(me),
    lastFightFrame: 0,
    aggression: createAggression(me),
    plan: undefined,
    planFrame: 0,
    cancelFrame: -1,
    releaseFrame: -1,
    isRecovering: false,
    hasTriedEscape: false,
    hasTriedCancel: false,
    cover: 0,
    wakeUp: Action.stand,
    hesitationFrames: 0,
    isStartled: false,
  };
}
