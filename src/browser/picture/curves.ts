import { clamp } from "../../engine/index.ts";

export const TURN = 2 * Math.PI;

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come from `from` to `to`, held to 0..1. */
export function progress(value: number, from: number, to: number): number {
  if (from === to) return value < to ? 0 : 1;
  return clamp((value - from) / (to - from), 0, 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Looks random, from 0 up to 1, but is the same for the same whole numbers, so that a frame always looks the same. */
export function random(first: number, second = 0): number {
  let bits = Math.imul(first + 0x632b, 0x9e3779b1) ^ Math.imul(second + 0x1f35, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise between 0 and 1, with a new value at each whole number. */
export function noise(position: number, seed: number): number {
  const whole = Math.floor(position);
  return between(random(whole, seed), random(whole + 1, seed), easeInOut(position - whole));
}

/** Brings `value` into `from..to` as if the two ends were joined. */
export function wrap(value: number, from: number, to: number): number {
  const span = to - from;
  return from + ((((value - from) % span) + span) % span);
}
