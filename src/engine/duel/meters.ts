import type { HealthStateRules, Move, Timing } from "../config.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { clamp, PERCENT } from "../units.ts";
import { HealthState } from "../vocabulary.ts";
import { freezeFor, isAttacking, isGuarding } from "./actions.ts";
import { ageCombo } from "./combos.ts";
import { count } from "./judges.ts";

/** A threshold belongs to the worse state. */
export function healthStateOf(_match: Match, { health, config: { healthAt } }: Fighter): HealthState {
  if (health > healthAt[HealthState.cut]) return HealthState.whole;
  if (health > healthAt[HealthState.wounded]) return HealthState.cut;
  return health > healthAt[HealthState.broken] ? HealthState.wounded : HealthState.broken;
}

export function healthRulesOf(match: Match, fighter: Fighter): HealthStateRules {
  return match.rules.healthStates[healthStateOf(match, fighter)];
}

/** The frames of a parry that this fighter began now. */
export function parryOf(match: Match, fighter: Fighter): Timing {
  return healthRulesOf(match, fighter).parry;
}

/** Whether a clean Heavy or Grab from this fighter would end the round. */
export function canLandDecisiveBlow(match: Match, fighter: Fighter): boolean {
  return (
    match.rules.reads === null &&
    healthStateOf(match, fighter) <= HealthState.cut &&
    healthStateOf(match, fighter.opponent) === HealthState.broken
  );
}

export function loseStamina(match: Match, fighter: Fighter, amount: number): void {
  fighter.stamina = Math.max(0, fighter.stamina - amount);
  if (fighter.stamina > 0 || fighter.exhaustion > 0) return;
  fighter.exhaustion = match.rules.stamina.exhaustedFrames;
  fighter.tally.exhaustion = count(fighter.tally.exhaustion, 1);
  emit(match, "exhausted", fighter.side);
}

export function gainPressure(match: Match, fighter: Fighter, levels: number): void {
  if (levels === 0) return;
  fighter.pressure = Math.min(fighter.pressure + levels, healthRulesOf(match, fighter).pressureCap);
  fighter.pressureDrain = 0;
}

export function gainMomentum(match: Match, fighter: Fighter, levels: number): void {
  fighter.momentum = clamp(fighter.momentum + levels, 0, healthRulesOf(match, fighter).momentumCap);
  fighter.momentumAge = 0;
}

export function rewardHit(match: Match, fighter: Fighter, isCounter: boolean): void {
  const { momentum, pressure } = match.rules;
  gainMomentum(match, fighter, momentum.perHit + (isCounter ? momentum.perCounter : 0));
  gainPressure(
    match,
    fighter,
    isCounter || fighter.combo > 1 ? Math.max(1, pressure.perHit) : pressure.perHit,
  );
  hastenLastChance(match, fighter);
}

export const LAST_CHANCE_SPENT = -1;
const isSuper = (move: Move): boolean => move.isSuper;

function earnLastChance(match: Match, fighter: Fighter, frames: number): void {
  const full = match.rules.supers?.lastChanceFrames ?? 0;
  if (fighter.lastChance === full || fighter.lastChance === LAST_CHANCE_SPENT) return;
  if (healthStateOf(match, fighter) !== HealthState.broken) return;
  fighter.lastChance = Math.min(full, fighter.lastChance + frames);
  if (fighter.lastChance === full && fighter.config.attacks.some(isSuper))
    emit(match, "lastChance", fighter.side);
}

/** A Broken fighter's last chance comes with time, and sooner for each hit that they land or stop. */
export function hastenLastChance(match: Match, fighter: Fighter): void {
  earnLastChance(match, fighter, match.rules.supers?.lastChanceHaste ?? 0);
}

export function isSuperEarned({ rules: { supers } }: Match, { momentum, lastChance }: Fighter): boolean {
  if (supers === null) return false;
  return momentum >= supers.momentum || (lastChance > 0 && lastChance === supers.lastChanceFrames);
}

/** A super takes all of the fighter's momentum, or else their one last chance. */
export function payForSuper(match: Match, fighter: Fighter): void {
  const { supers } = match.rules;
  if (supers === null) return;
  if (fighter.momentum < supers.momentum) fighter.lastChance = LAST_CHANCE_SPENT;
  fighter.momentum = fighter.momentumAge = 0;
  freezeFor(match, supers.freezeFrames);
}

/** A fighter who is hit loses a level of both pressure and momentum. */
export function setBack(match: Match, fighter: Fighter): void {
  fighter.pressure = clamp(fighter.pressure - 1, 0, healthRulesOf(match, fighter).pressureCap);
  gainMomentum(match, fighter, -1);
}

/** Chip can worsen a fighter's state without their being hit. */
export function obeyCaps(match: Match, fighter: Fighter): void {
  const { pressureCap, momentumCap } = healthRulesOf(match, fighter);
  fighter.pressure = Math.min(fighter.pressure, pressureCap);
  fighter.momentum = Math.min(fighter.momentum, momentumCap);
}

function regainStamina({ rules: { stamina } }: Match, fighter: Fighter): void {
  if (!isAttacking(fighter)) {
    const regain = fighter.exhaustion > 0 ? stamina.exhaustedRegainPerFrame : stamina.regainPerFrame;
    fighter.stamina = Math.min(stamina.max, fighter.stamina + regain);
  }
  if (fighter.exhaustion > 1 || (fighter.exhaustion === 1 && fighter.stamina >= stamina.recoveredAt)) {
    fighter.exhaustion--;
  }
}

function drainPressure(match: Match, fighter: Fighter): void {
  if (fighter.pressure === 0) return;
  fighter.pressureDrain += healthRulesOf(match, fighter).pressureDrainPercent;
  if (fighter.pressureDrain < match.rules.pressure.drainFrames * PERCENT) return;
  fighter.pressure--;
  fighter.pressureDrain = 0;
}

function drainMomentum({ rules: { momentum } }: Match, fighter: Fighter): void {
  if (fighter.momentum === 0 || ++fighter.momentumAge < momentum.graceFrames + momentum.drainFrames) return;
  fighter.momentum--;
  fighter.momentumAge = momentum.graceFrames;
}

export function tickMeters(match: Match, fighter: Fighter): void {
  regainStamina(match, fighter);
  drainPressure(match, fighter);
  drainMomentum(match, fighter);
  earnLastChance(match, fighter, 1);
  ageCombo(match, fighter);
  if (!isGuarding(fighter)) fighter.guard = Math.max(0, fighter.guard - match.rules.guard.drainPerFrame);
  if (fighter.cooldown > 0 && --fighter.cooldown === 0) emit(match, "specialReady", fighter.side);
}
