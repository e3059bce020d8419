// Every figure in the core is an integer. These are the scales, and the only divisions that it uses.

export const FRAMES_PER_SECOND = 60;
/** Steps in one unit of distance. */
export const DISTANCE_SCALE = 10_000;
/** Steps in one point of health or damage. */
export const HEALTH_SCALE = 100;
/** Steps in one point of stamina or guard. A hundredth of a point a second is one step a frame. */
export const METER_SCALE = 6_000;
/** Steps in one point of the judges' score. */
export const SCORE_SCALE = 10_000;
/** A multiplier of one. */
export const PERCENT = 100;

/** Rounds toward zero without ever making a fraction, so every engine agrees and nothing is boxed. */
export function divide(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor;
}

export function percentOf(value: number, percent: number): number {
  return divide(value * percent, PERCENT);
}

/** Applies two multipliers and rounds once. In two parts, since an engine boxes a product past 2^30. */
export function percentsOf(value: number, first: number, second: number): number {
  const whole = PERCENT * PERCENT;
  return divide(value, whole) * first * second + divide((value % whole) * first * second, whole);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
