// Input delay books each press for a later frame, which gives it a head start across the link.
import { checkOptionNames, frameRate } from "./contract.ts";
import { append, type Log, lastOf } from "./log.ts";

/**
 * Books the input sampled on `frame` for `frame + delay`. A change of delay only lengthens or
 * shortens a stretch of unchanging input, so no press is ever dropped or doubled.
 */
export function bookInput(local: Log, frame: number, delay: number, input: number): void {
  const bookedFrame = frame + delay;
  holdUntil(local, bookedFrame);
  // Shortening on alternate frames keeps inputs flowing to the opponent meanwhile.
  const canShorten = local.length > bookedFrame && input === lastOf(local) && frame % 2 === 0;
  if (!canShorten) append(local, input);
}

/** Fills the frames before `frame` with the last input booked, or at the start with none. */
export function holdUntil(local: Log, frame: number): void {
  while (local.length < frame) append(local, lastOf(local));
}

const MAX_SUGGESTED_MS = 134;
const UNNOTICED_ROLLBACK_MS = 50;

/**
 * A delay that hides half of a slow packet's one-way trip, and more if rollbacks would show. At 60 frames
 * a second it is from 0 to 8.
 */
export function suggestDelay(
  pingMs: number,
  options: { readonly jitterMs?: number; readonly framesPerSecond?: number } = {},
): number {
  checkOptionNames(options, ["jitterMs", "framesPerSecond"]);
  const framesPerSecond = frameRate(options.framesPerSecond);
  const framesIn = (ms: number): number => (ms * framesPerSecond) / 1000;
  const tripFrames = pingMs > 0 ? Math.ceil(framesIn(pingMs / 2 + (options.jitterMs ?? 0))) : 0;
  const delay = Math.max(Math.ceil(tripFrames / 2), tripFrames - Math.floor(framesIn(UNNOTICED_ROLLBACK_MS)));
  return Math.min(delay, Math.floor(framesIn(MAX_SUGGESTED_MS)));
}
