// Where the CPU wants to stand and how good the odds must be, whatever the next exchange may bring.
// This is what makes it play a fighter as that fighter: it seeks the ranges at which its moves outdo theirs.

import {
  canLandDecisiveBlow,
  DISTANCE_SCALE,
  type Fighter,
  FRAMES_PER_SECOND,
  healthLeadOf,
  isTimed,
  leadOf,
  type Match,
  MoveId,
  rangeOf,
  threatRangeOf,
} from "../../engine/index.ts";
import type { Dice } from "./dice.ts";
import { heavyRangeOf, points } from "./evaluation.ts";
import type { Skill } from "./levels.ts";

const ENDGAME_FRAMES = 12 * FRAMES_PER_SECOND;
const SPELL_FRAMES = { least: 40, most: 110 };
/** How far outside the opponent's Heavy it hovers. It drifts in and out, which is what draws a whiff. */
const HOVER = { least: DISTANCE_SCALE / 10, most: DISTANCE_SCALE };
const HOVER_FRAMES = 16;
const UNOPPOSED_FRAMES = 5 * FRAMES_PER_SECOND;
/** It stands this far inside a move's range, and throws things from this far beyond the opponent's Heavy. */
const INSIDE = DISTANCE_SCALE / 10;
const THROWING_ROOM = 1.5 * DISTANCE_SCALE;
/** The frames for which an edge in damage a frame is taken to last. */
const EDGE_FRAMES = 4;
/** How far one spell's outcome moves its opinion of a range. */
const LEARNING_SHARE = 0.25;
/** The best of many options against a few guesses looks better than it is, so losses weigh more. */
const CAUTION = 1.5;

interface Range {
  /** Undefined for hovering out of reach. */
  readonly distance: number | undefined;
  /** The health that a spell there is expected to gain. */
  promise: number;
}

/** Spells of pressing and of feeling the opponent out, so that a fight ebbs and flows. */
export interface Aggression {
  /** One for each of the fighter's moves. */
  readonly pressing: readonly Range[];
  readonly hovering: Range;
  range: Range;
  spellFrames: number;
  /** Both healths as the spell began. */
  myHealth: number;
  theirHealth: number;
  hover: number;
  /** Since the opponent was last seen to attack. */
  unopposedFrames: number;
}

/** The most damage for a frame of startup that a fighter has at this distance. */
function threatAt({ config }: Fighter, distance: number): number {
  const reaching = config.attacks.filter(
    (move) => !move.isSuper && move.cooldownFrames === 0 && threatRangeOf(move) >= distance,
  );
  return Math.max(0, ...reaching.map(({ damage, startup }) => damage / startup));
}

export function createAggression(me: Fighter): Aggression {
  const pressing = me.config.attacks
    .filter(({ isSuper }) => !isSuper)
    .map((move) => Math.min(threatRangeOf(move) - INSIDE, heavyRangeOf(me.opponent) + THROWING_ROOM))
    .map((distance) => ({
      distance,
      promise: (threatAt(me, distance) - threatAt(me.opponent, distance)) * EDGE_FRAMES,
    }));
  const hovering = { distance: undefined, promise: 0 };
  return {
    pressing,
    hovering,
    range: hovering,
    spellFrames: 0,
    myHealth: 0,
    theirHealth: 0,
    hover: 0,
    unopposedFrames: 0,
  };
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

export function tickAggression(
  aggression: Aggression,
  { pressPercent, learns }: Skill,
  dice: Dice,
  me: Fighter,
): void {
  aggression.unopposedFrames++;
  if (aggression.spellFrames % HOVER_FRAMES === 0) aggression.hover = dice.between(HOVER.least, HOVER.most);
  if (aggression.spellFrames-- > 0) return;
  const { range, pressing, hovering } = aggression;
  const [lost, taken] = [aggression.myHealth - me.health, aggression.theirHealth - me.opponent.health];
  // Health that has risen belongs to another round.
  if (learns && lost >= 0 && taken >= 0) range.promise += (taken - lost - range.promise) * LEARNING_SHARE;

  const draw = (): Range => (dice.chance(pressPercent) ? dice.pick(pressing) : hovering);
  const [first, second] = [draw(), draw()];
  aggression.range = first.promise >= second.promise ? first : second;
  aggression.spellFrames = dice.between(SPELL_FRAMES.least, SPELL_FRAMES.most);
  aggression.myHealth = me.health;
  aggression.theirHealth = me.opponent.health;
}

/** 1 if the clock is about to win the round for this fighter, -1 if it is about to lose it, or else 0. */
function clockFavour(match: Match, me: Fighter): number {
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
  const patience = points(skill.patience);
  const close = rangeOf(me.config.moves[MoveId.grab]);
  const outside = heavyRangeOf(me.opponent) + aggression.hover;
  const favour = clockFavour(match, me);
  const isUnopposed = me.opponent.exhaustion > 0 || aggression.unopposedFrames > UNOPPOSED_FRAMES;

  if (favour > 0) return { distance: outside + HOVER.most, patience, caution: 2 * CAUTION, isUnopposed };
  if (favour < 0) return { distance: close, patience: -patience, caution: 1, isUnopposed };
  const distance =
    aggression.range.distance ?? (isUnopposed || canLandDecisiveBlow(match, me) ? close : undefined);
  if (distance !== undefined && !isWinded(match, me))
    return { distance, patience: 0, caution: CAUTION, isUnopposed };
  return { distance: outside, patience, caution: CAUTION, isUnopposed };
}
