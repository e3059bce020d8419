import type { HealthStateRules } from "../config.ts";
import type { Fighter, Match } from "../state.ts";
import { HealthState } from "../vocabulary.ts";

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
