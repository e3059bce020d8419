// Where the CPU wants to stand and how good the odds must be, whatever the next exchange may bring.

import {
  canLandDecisiveBlow,
  DISTANCE_SCALE,
  type Fighter,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  healthLeadOf,
  isTimed,
  leadOf,
  type Match,
  MoveId,
  rangeOf,
} from "../../engine/index.ts";
import type { Dice } from "./dice.ts";
import type { Skill } from "./levels.ts";

const ENDGAME_FRAMES = 12 * FRAMES_PER_SECOND;
const SPELL_FRAMES = { least: 30, most: 100 };
/** How far outside the opponent's Heavy it hovers. It drifts in and out, which is what draws a whiff. */
const HOVER = { least: DISTANCE_SCALE / 10, most: DISTANCE_SCALE };
const HOVER_FRAMES = 16;
const UNOPPOSED_FRAMES = 5 * FRAMES_PER_SECOND;
const PRESSING_MOVES = [MoveId.light, MoveId.grab];

/** Spells of pressing and of feeling the opponent out, so that a fight ebbs and flows. */
export interface Aggression {
  isPressing: boolean;
  spellFrames: number;
  /** The attack whose range it presses to. */
  pressingWith: MoveId;
  hover: number;
  /** Since the opponent was last seen to attack. */
  unopposedFrames: number;
}

export function createAggression(): Aggression {
  return { isPressing: false, spellFrames: 0, pressingWith: MoveId.light, hover: 0, unopposedFrames: 0 };
}

export interface Aim {
  readonly distance: number;
  /** What an attack must be expected to gain, in steps of health, to be worth the commitment. */
  readonly patience: number;
  /** How many times more a loss weighs than a gain. */
  readonly caution: number;
  /** The opponent cannot attack, or seems not to want to. */
  readonly isUnopposed: boolean;
}

export function tickAggression(aggression: Aggression, { pressPercent }: Skill, dice: Dice): void {
  aggression.unopposedFrames++;
  if (aggression.spellFrames % HOVER_FRAMES === 0) aggression.hover = dice.between(HOVER.least, HOVER.most);
  if (aggression.spellFrames-- > 0) return;
  aggression.isPressing = dice.chance(pressPercent);
  aggression.pressingWith = dice.pick(PRESSING_MOVES);
  aggression.spellFrames = dice.between(SPELL_FRAMES.least, SPELL_FRAMES.most);
}

/** 1 if the clock is about to win the round for this fighter, -1 if it is about to lose it, or else 0. */
export function clockFavour(match: Match, me: Fighter): number {
  const { flow, rules } = match;
  if (!isTimed(match) || flow.clock > ENDGAME_FRAMES) return 0;
  if (flow.suddenDeath) return -1;
  const lead = rules.judged ? leadOf(match, me) : healthLeadOf(me);
  return lead > 0 ? 1 : -1;
}

function isWinded({ rules }: Match, { exhaustion, stamina }: Fighter): boolean {
  return exhaustion > 0 || stamina * 4 < rules.stamina.max;
}

export function aimOf(aggression: Aggression, skill: Skill, match: Match, me: Fighter): Aim {
  const patience = skill.patience * HEALTH_SCALE;
  const close = rangeOf(me.config.moves[aggression.pressingWith]);
  const outside = rangeOf(me.opponent.config.moves[MoveId.heavy]) + aggression.hover;
  const favour = clockFavour(match, me);
  const isUnopposed = me.opponent.exhaustion > 0 || aggression.unopposedFrames > UNOPPOSED_FRAMES;

  if (favour > 0) return { distance: outside + HOVER.most, patience, caution: 2, isUnopposed };
  if (favour < 0) return { distance: close, patience: -patience, caution: 1, isUnopposed };
  const wantsToPress = aggression.isPressing || isUnopposed || canLandDecisiveBlow(match, me);
  if (wantsToPress && !isWinded(match, me)) return { distance: close, patience: 0, caution: 1, isUnopposed };
  return { distance: outside, patience, caution: 1, isUnopposed };
}
