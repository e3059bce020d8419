import type { HealthStateRules } from "../config.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { clamp, PERCENT } from "../units.ts";
import { HealthState } from "../vocabulary.ts";
import { isAttacking, isGuarding } from "./actions.ts";
import { ageCombo } from "./combos.ts";
import { count } from "./judges.ts";

/** A threshold belongs to the worse state. */
export function healthStateOf({ rules }: Match, { health }: Fighter): HealthState {
  const states = rules.healthStates;
  if (health > states[HealthState.cut].health) return HealthState.whole;
  if (health > states[HealthState.wounded].health) return HealthState.cut;
  return health > states[HealthState.broken].health ? HealthState.wounded : HealthState.broken;
}

export function healthRulesOf(match: Match, fighter: Fighter): HealthStateRules {
  return match.rules.healthStates[healthStateOf(match, fighter)];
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

export function gainPressure(match: Match, fighter: Fighter): void {
  fighter.pressure = Math.min(fighter.pressure + 1, healthRulesOf(match, fighter).pressureCap);
  fighter.pressureDrain = 0;
}

export function gainMomentum(match: Match, fighter: Fighter, levels: number): void {
  fighter.momentum = clamp(fighter.momentum + levels, 0, healthRulesOf(match, fighter).momentumCap);
  fighter.momentumAge = 0;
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
  ageCombo(match, fighter);
  if (!isGuarding(fighter)) fighter.guard = Math.max(0, fighter.guard - match.rules.guard.drainPerFrame);
  if (fighter.cooldown > 0 && --fighter.cooldown === 0) emit(match, "specialReady", fighter.side);
}
