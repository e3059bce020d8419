// What the HUD shows, worked out apart from how it is shown. Shares run from 0 to 1.

import {
  canBreak,
  canLandDecisiveBlow,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  HealthState,
  hasArmour,
  healthStateOf,
  initiativeOf,
  inStartup,
  isAttacking,
  isSuperEarned,
  isTimed,
  LAST_CHANCE_SPENT,
  LEAD_SCALE,
  leadOf,
  type Match,
  moveOf,
  nameOf,
  Phase,
  Refusal,
  SCORE_SCALE,
  type Side,
  scoreOf,
  specialRefusal,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { isRoundOver, latestEvent } from "../timing.ts";

const REFUSAL_FRAMES = 70;
const LOW_CLOCK_SECONDS = 10;
const REFUSALS = {
  none: "",
  state: "Not free to act",
  cooldown: "Cooling down",
  stamina: "Not enough stamina",
};

/** Coarse enough that a meter which creeps is not laid out again on every frame. */
function shareOf(amount: number, whole: number): number {
  return Math.ceil((amount * 200) / whole) / 200;
}

function wholeSeconds(frames: number): number {
  return Math.ceil(frames / FRAMES_PER_SECOND);
}

function formatPoints(score: number): string {
  // Rounded as a whole number of tenths, since `toFixed` alone would round 0.15 down.
  return (Math.round(score / (SCORE_SCALE / 10)) / 10 + 0).toFixed(1);
}

export interface HealthMeter {
  /** Rounded up, so that nobody standing shows 0. */
  readonly points: number;
  readonly share: number;
  readonly state: keyof typeof HealthState;
  readonly inDanger: boolean;
  readonly canFinish: boolean;
}

export function readHealth({ match }: Scene, side: Side): HealthMeter {
  const fighter = match.fighters[side];
  const state = healthStateOf(match, fighter);
  return {
    points: Math.ceil(fighter.health / HEALTH_SCALE),
    share: fighter.health / fighter.config.fullHealth,
    state: nameOf(HealthState, state),
    inDanger: state === HealthState.broken && !isRoundOver(match),
    canFinish: canLandDecisiveBlow(match, fighter) && !isRoundOver(match),
  };
}

/** How long this side's health bar is, beside the longer of the two. */
export function healthBarLength({ fighters }: Match, side: Side): number {
  return fighters[side].config.fullHealth / Math.max(...fighters.map(({ config }) => config.fullHealth));
}

/** Where Cut, Wounded and Broken begin along the bar. */
export function healthThresholds({ fighters: [{ config }] }: Match): number[] {
  return config.healthAt.slice(HealthState.cut).map((health) => health / config.fullHealth);
}

export interface ConditionMeters {
  readonly stamina: number;
  readonly isExhausted: boolean;
  /** How near the guard is to breaking. */
  readonly guard: number;
}

export function readCondition({ match: { fighters, rules } }: Scene, side: Side): ConditionMeters {
  const { stamina, exhaustion, guard } = fighters[side];
  return {
    stamina: shareOf(stamina, rules.stamina.max),
    isExhausted: exhaustion > 0,
    guard: shareOf(guard, rules.guard.limit),
  };
}

export interface TempoMeters {
  readonly momentum: number;
  readonly mostMomentum: number;
  readonly pressure: number;
  readonly mostPressure: number;
}

export function readTempo({ match }: Scene, side: Side): TempoMeters {
  const fighter = match.fighters[side];
  const whole = match.rules.healthStates[HealthState.whole];
  return {
    momentum: fighter.momentum,
    mostMomentum: whole.momentumCap,
    pressure: fighter.pressure,
    mostPressure: whole.pressureCap,
  };
}

export interface SuperMeter {
  /** The momentum that earns it, or 0 for a fighter without one. */
  readonly price: number;
  /** While it is ready: its name. */
  readonly ready: string;
  /** While Broken: how much of the last chance has been earned. */
  readonly lastChance: number | "spent" | undefined;
}

export function readSuper({ match, setup }: Scene, side: Side): SuperMeter {
  const fighter = match.fighters[side];
  const { supers } = match.rules;
  const row = setup.players[side].fighter.moves.super;
  if (!supers || !row) return { price: 0, ready: "", lastChance: undefined };
  const isOffered = healthStateOf(match, fighter) === HealthState.broken && supers.lastChanceFrames > 0;
  const earned =
    fighter.lastChance === LAST_CHANCE_SPENT ? "spent" : shareOf(fighter.lastChance, supers.lastChanceFrames);
  return {
    price: supers.momentum,
    ready: isSuperEarned(match, fighter) && !isRoundOver(match) ? (row.name ?? "Super") : "",
    lastChance: isOffered ? earned : undefined,
  };
}

export interface Posture {
  readonly isInSecondStance: boolean;
  /** The strikes that the move under way can still take. */
  readonly armour: number;
  /** How much of a full charge is held. */
  readonly charge: number;
}

export function readPosture({ match }: Scene, side: Side): Posture {
  const fighter = match.fighters[side];
  const { armour, charge } = moveOf(fighter);
  if (isRoundOver(match)) return { isInSecondStance: false, armour: 0, charge: 0 };
  return {
    isInSecondStance: fighter.stance === 1,
    armour: armour && hasArmour(fighter) ? armour.hits - fighter.absorbed : 0,
    charge: charge && isAttacking(fighter) && inStartup(fighter) ? fighter.charge / charge.frames : 0,
  };
}

/** Frames ahead of the opponent, or behind if negative. */
export function readInitiative({ match }: Scene, side: Side): number {
  return match.flow.phase === Phase.fight ? initiativeOf(match.fighters[side]) : 0;
}

export interface SpecialMeter {
  readonly name: string;
  readonly charge: number;
  readonly isReady: boolean;
  readonly status: string;
  /** Why the last press was refused, for a moment after it. */
  readonly refusal: string;
  readonly breaksLeft: number;
  readonly canBreak: boolean;
}

export function readSpecial(scene: Scene, side: Side): SpecialMeter {
  const fighter = scene.match.fighters[side];
  const obstacle = specialRefusal(fighter);
  const waiting = obstacle === Refusal.cooldown ? `${wholeSeconds(fighter.cooldown)} s` : "Low stamina";
  const refused = latestEvent(scene, REFUSAL_FRAMES, "specialFailed", side);
  return {
    name: scene.setup.players[side].special.name,
    charge: 1 - shareOf(fighter.cooldown, fighter.config.cooldownFrames),
    isReady: obstacle === Refusal.none,
    status: obstacle === Refusal.none ? "Ready" : waiting,
    refusal: REFUSALS[nameOf(Refusal, refused?.reason ?? Refusal.none)],
    breaksLeft: fighter.breaksLeft,
    canBreak: canBreak(fighter) && !isRoundOver(scene.match),
  };
}

export interface ClockFace {
  readonly face: string;
  readonly isLow: boolean;
  readonly caption: string;
}

export function readClock({ match }: Scene): ClockFace {
  const { clock, round, suddenDeath } = match.flow;
  const seconds = wholeSeconds(clock);
  return {
    face: isTimed(match) ? String(seconds) : "∞",
    isLow: isTimed(match) && seconds <= LOW_CLOCK_SECONDS,
    caption: suddenDeath && !isRoundOver(match) ? "Sudden death" : `Round ${round}`,
  };
}

export interface Scores {
  readonly left: string;
  readonly right: string;
  /** From -1 to 1, positive when player 1 is ahead. */
  readonly lead: number;
}

export function readScores({ match }: Scene): Scores {
  const [left, right] = match.fighters.map((fighter) => formatPoints(scoreOf(match, fighter)));
  return { left, right, lead: leadOf(match, match.fighters[0]) / LEAD_SCALE };
}

/** "+4", "−2" or "0", with a minus sign as wide as the plus. */
export function signed(frames: number): string {
  return frames === 0 ? "0" : `${frames > 0 ? "+" : "−"}${Math.abs(frames)}`;
}
