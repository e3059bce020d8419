// The model of a round's chances: a logistic regression on what each fighter has, less what the other has.

import {
  Action,
  canLandDecisiveBlow,
  DISTANCE_SCALE,
  type Fighter,
  FRAMES_PER_SECOND,
  framesUntilFree,
  framesUntilPlankFall,
  groundBehind,
  HealthState,
  healthStateOf,
  isDown,
  isSuperEarned,
  isTimed,
  LEAD_SCALE,
  leadOf,
  type Match,
} from "../../engine/index.ts";

export const healthShareOf = ({ health, config }: Fighter): number => health / config.fullHealth;

/** 1 on the very edge, and falling away over the length of a knockback or two. */
function nearnessToEdge(match: Match, fighter: Fighter): number {
  const ground = (groundBehind(match, fighter) - fighter.slide) / DISTANCE_SCALE;
  return Math.exp(-Math.max(-1, ground) / 1.5);
}

/** A lead is worth more as the time to undo it runs out. */
function urgency(match: Match): number {
  return isTimed(match) ? 1 / Math.sqrt(0.25 + match.flow.clock / FRAMES_PER_SECOND) : 0;
}

const FEATURES: Readonly<Record<string, (match: Match, fighter: Fighter) => number | boolean>> = {
  health: (_, fighter) => healthShareOf(fighter),
  logHealth: (_, fighter) => Math.log(healthShareOf(fighter) + 0.1),
  wounded: (match, fighter) => healthStateOf(match, fighter) >= HealthState.wounded,
  broken: (match, fighter) => healthStateOf(match, fighter) === HealthState.broken,
  decisiveBlow: canLandDecisiveBlow,
  wall: (match, fighter) => match.stage.walls && nearnessToEdge(match, fighter),
  edge: (match, fighter) => !match.stage.walls && nearnessToEdge(match, fighter),
  // A fall takes most from whoever has most health to lose.
  healthAtEdge: (match, fighter) =>
    !match.stage.walls && nearnessToEdge(match, fighter) * healthShareOf(fighter),
  fallingPlank: (match, fighter) =>
    framesUntilPlankFall(match) >= 0 && groundBehind(match, fighter) < match.stage.plankWidth,
  guard: (match, fighter) => fighter.guard / match.rules.guard.limit,
  stamina: (match, fighter) => fighter.stamina / match.rules.stamina.max,
  exhausted: (_, fighter) => fighter.exhaustion > 0,
  momentum: (match, fighter) => fighter.momentum / match.rules.momentum.damagePercent.length,
  pressure: (match, fighter) => fighter.pressure / match.rules.pressure.startupSaved.length,
  special: (_, fighter) => fighter.cooldown === 0,
  super: isSuperEarned,
  break: (_, fighter) => fighter.breaksLeft > 0,
  reeling: (_, fighter) =>
    fighter.action >= Action.hitstun && !isDown(fighter) && Math.min(1, framesUntilFree(fighter) / 30),
  down: (_, fighter) => isDown(fighter),
  healthOnClock: (match, fighter) => !match.rules.judged && urgency(match) * healthShareOf(fighter),
  scoreOnClock: (match, fighter) =>
    match.rules.judged && (urgency(match) * leadOf(match, fighter)) / LEAD_SCALE / 2,
};
const READERS = Object.values(FEATURES);
export const FEATURE_NAMES = Object.keys(FEATURES);

/** Player 1's features less player 2's, and then how much of the round is left for the matchup to tell in. */
export function featuresOf(match: Match): number[] {
  const [first, second] = match.fighters;
  const features = READERS.map((read) => Number(read(match, first)) - Number(read(match, second)));
  features.push(Math.sqrt((healthShareOf(first) + healthShareOf(second)) / 2));
  return features;
}

export function predict(weights: readonly number[], features: readonly number[]): number {
  let odds = 0;
  for (let index = 0; index < features.length; index++) odds += weights[index] * features[index];
  return 1 / (1 + Math.exp(-odds));
}

export interface Sample {
  readonly features: readonly number[];
  /** 1 if player 1 took the round, 0 if player 2 did, and a half if neither. */
  readonly result: number;
}

/** Gauss-Jordan on an augmented matrix. It is positive definite, so no pivot is 0. */
function solve(rows: readonly Float64Array[]): number[] {
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[index] / pivot[index];
      for (let column = index; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, index) => row[rows.length] / row[index]);
}

const NEWTON_STEPS = 6;
/** A round's samples share one result, so together they count as little more than one. */
const SAMPLES_PER_ROUND = 10;

/** The likeliest weights, when each is expected to lie within about its `spread` of 0. */
export function fit(samples: readonly Sample[], spreads: readonly number[]): number[] {
  const size = spreads.length;
  let weights = spreads.map(() => 0);
  for (let pass = 0; pass < NEWTON_STEPS; pass++) {
    const rows = spreads.map((spread, index) => {
      const row = new Float64Array(size + 1);
      row[index] = SAMPLES_PER_ROUND / spread ** 2;
      row[size] = -row[index] * weights[index];
      return row;
    });
    for (const { features, result } of samples) {
      const chance = predict(weights, features);
      for (let index = 0; index < size; index++) {
        if (features[index] === 0) continue;
        const slope = features[index] * chance * (1 - chance);
        for (let column = 0; column < size; column++) rows[index][column] += slope * features[column];
        rows[index][size] += features[index] * (result - chance);
      }
    }
    const change = solve(rows);
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return weights;
}

/** Those of `featuresOf`. Only the clock's may well be large. */
export const SPREADS = [...FEATURE_NAMES.map((name) => (name.endsWith("OnClock") ? 6 : 1.5)), 1];
