// Input delay books each press for a later frame, which gives it a head start across the link.
import { FRAME_MS } from "./frame-clock.ts";
import { appendInput, type InputLog, lastInput } from "./log.ts";

/**
 * Books the input sampled on `frame` for `frame + delay`. A change of delay only lengthens or
 * shortens a stretch of unchanging input, so no press is ever dropped or doubled.
 */
export function bookInput(local: InputLog, frame: number, delay: number, input: number): void {
  const bookedFrame = frame + delay;
  holdUntil(local, bookedFrame);
  // Shortening on alternate frames keeps inputs flowing to the opponent meanwhile.
  const canShorten = local.length > bookedFrame && input === lastInput(local) && frame % 2 === 0;
  if (!canShorten) appendInput(local, input);
}

/** Fills the frames before `frame` with the last input booked, or at the start with none. */
export function holdUntil(local: InputLog, frame: number): void {
  while (local.length < frame) appendInput(local, lastInput(local));
}

const MAX_SUGGESTED_DELAY = 8;
const UNNOTICED_ROLLBACK_FRAMES = 3;

/** A delay from 0 to 8 that hides half of the one-way trip, and more if rollbacks would show. */
export function suggestDelay(pingMs: number): number {
  const tripFrames = pingMs > 0 ? Math.ceil(pingMs / 2 / FRAME_MS) : 0;
  const delay = Math.max(Math.ceil(tripFrames / 2), tripFrames - UNNOTICED_ROLLBACK_FRAMES);
  return Math.min(delay, MAX_SUGGESTED_DELAY);
}
