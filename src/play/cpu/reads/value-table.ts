// A round, solved by backward induction. With the meter it has too many standings to solve while a player
// waits, so health and meter are solved on a grid, and what lies between is interpolated.

import {
  createStanding,
  type Match,
  NOBODY,
  readsRulesOf,
  SIDES,
  type Standing,
} from "../../../engine/index.ts";
import { type Appraisal, turnsOf, valueOfTurn } from "./payoffs.ts";

/** At 100 health they lie 3 apart, and most of the standard figures are multiples of 3. */
const HEALTH_KNOTS = 34;
const METER_KNOTS = 3;
const LONGEST_COMBO = 10;

export interface ValueTable {
  readonly appraise: Appraisal;
  /** Solves the standings of one more pair of healths. False once there are none left. */
  solveMore(): boolean;
}

/** A combo longer than this either cannot have happened yet, or plays the same: its Special already kills. */
function longestComboAgainst(match: Match, health: number): number {
  const { attacks, special, breakGround } = readsRulesOf(match);
  const possible = 1 + (match.rules.health - health) / Math.min(...attacks.map(({ damage }) => damage));
  const killing = 1 + Math.max(0, health - special.damage) / Math.max(1, special.damagePerHit);
  return Math.ceil(Math.min(possible, Math.max(killing, breakGround.length), LONGEST_COMBO));
}

export function createValueTable(match: Match): ValueTable {
  const { ground, meter } = readsRulesOf(match);
  const healthStep = Math.floor((0.99 * match.rules.health) / (HEALTH_KNOTS - 1));
  const leastHealth = match.rules.health - healthStep * (HEALTH_KNOTS - 1);
  const healthAt = (knot: number): number => leastHealth + knot * healthStep;
  const meterStep = meter.full / (METER_KNOTS - 1);
  const longestCombo = Int32Array.from({ length: HEALTH_KNOTS }, (_, knot) =>
    longestComboAgainst(match, healthAt(knot)),
  );
  const roles = 1 + 2 * Math.max(...longestCombo);
  const positions = 2 * ground + 1;
  // A figure too small to leave its cell reads the cell before it is solved, and gets even odds.
  const values = new Float32Array(HEALTH_KNOTS ** 2 * roles * positions * METER_KNOTS ** 2).fill(0.5);

  function cellOf(knot0: number, knot1: number, { leader, combo, position }: Standing): number {
    const role =
      leader === NOBODY ? 0 : 2 * Math.min(combo, longestCombo[leader === 0 ? knot1 : knot0]) - leader;
    return (
      (((knot0 * HEALTH_KNOTS + knot1) * roles + role) * positions + position + ground) * METER_KNOTS ** 2
    );
  }

  function appraise(standing: Standing): number {
    const meter0 = standing.meter[0] / meterStep;
    const meter1 = standing.meter[1] / meterStep;
    const meterKnot0 = Math.min(meter0 | 0, METER_KNOTS - 2);
    const meterKnot1 = Math.min(meter1 | 0, METER_KNOTS - 2);
    const health0 = Math.max(0, standing.health[0] - leastHealth) / healthStep;
    const health1 = Math.max(0, standing.health[1] - leastHealth) / healthStep;
    let chance = 0;
    for (let knot0 = health0 | 0; knot0 < health0 + 1; knot0++) {
      for (let knot1 = health1 | 0; knot1 < health1 + 1; knot1++) {
        const low = cellOf(knot0, knot1, standing) + meterKnot0 * METER_KNOTS + meterKnot1;
        const high = low + METER_KNOTS;
        const atLow = values[low] + (values[low + 1] - values[low]) * (meter1 - meterKnot1);
        const atHigh = values[high] + (values[high + 1] - values[high]) * (meter1 - meterKnot1);
        const weight = (1 - Math.abs(health0 - knot0)) * (1 - Math.abs(health1 - knot1));
        chance += weight * (atLow + (atHigh - atLow) * (meter0 - meterKnot0));
      }
    }
    return chance;
  }

  const turnAt = turnsOf(match, appraise);
  const standing = createStanding();

  function solveRole(knot0: number, knot1: number): void {
    for (standing.position = -ground; standing.position <= ground; standing.position++) {
      const cell = cellOf(knot0, knot1, standing);
      for (let meters = 0; meters < METER_KNOTS ** 2; meters++) {
        standing.meter[0] = Math.ceil(Math.floor(meters / METER_KNOTS) * meterStep);
        standing.meter[1] = Math.ceil((meters % METER_KNOTS) * meterStep);
        values[cell + meters] = valueOfTurn(turnAt(standing), standing.leader);
      }
    }
  }

  let pairsSolved = 0;
  /** Every neutral turn costs health, and every other turn costs health or returns to neutral: so, low to high. */
  function solveMore(): boolean {
    if (pairsSolved === HEALTH_KNOTS ** 2) return false;
    const knots = [Math.floor(pairsSolved / HEALTH_KNOTS), pairsSolved % HEALTH_KNOTS];
    for (const side of SIDES) standing.health[side] = healthAt(knots[side]);
    standing.leader = NOBODY;
    standing.combo = 0;
    solveRole(knots[0], knots[1]);
    for (const leader of SIDES) {
      standing.leader = leader;
      for (standing.combo = 1; standing.combo <= longestCombo[knots[1 - leader]]; standing.combo++)
        solveRole(knots[0], knots[1]);
    }
    pairsSolved++;
    return true;
  }

  return { appraise, solveMore };
}
