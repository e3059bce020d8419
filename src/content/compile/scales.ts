// The one place where the decimals of a file become the engine's integers.

import { DISTANCE_SCALE, FRAMES_PER_SECOND, HEALTH_SCALE, METER_SCALE, PERCENT } from "../../engine/index.ts";

export const toDistance = (units: number): number => Math.round(units * DISTANCE_SCALE);
export const toHealth = (points: number): number => Math.round(points * HEALTH_SCALE);
export const toPercent = (multiplier: number): number => Math.round(multiplier * PERCENT);

/** An amount above zero stays above zero, however small. */
function roundKeepingSome(amount: number): number {
  return amount > 0 ? Math.max(1, Math.round(amount)) : 0;
}

export const toFrames = (seconds: number): number => roundKeepingSome(seconds * FRAMES_PER_SECOND);
export const toMeter = (points: number): number => roundKeepingSome(points * METER_SCALE);
export const toMeterPerFrame = (pointsPerSecond: number): number =>
  toMeter(pointsPerSecond / FRAMES_PER_SECOND);
