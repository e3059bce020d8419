// The peer that runs ahead does all the guessing and takes all the rollbacks. Each peer averages its
// lead over the other's inputs. Latency adds to both leads alike, so their difference is the skew.
import type { FrameClock } from "./frame-clock.ts";

export interface TimeSync {
  ourLead: number;
  theirLead: number;
  /** Frames that we are ahead. */
  skewFrames: number;
}

const LEAD_SMOOTHING = 1 / 16;
/** Displays tick out of phase, so half a frame of skew cannot be removed, only passed back and forth. */
const SLOW_DOWN_ABOVE_FRAMES = 0.5;
/** The last frame is left to the peer that is ahead. If both closed it, they would swap places. */
const HURRY_BELOW_FRAMES = -1.5;
const STRETCH_PER_FRAME = 0.08;
const MAX_STRETCH = 0.1;

export function createTimeSync(): TimeSync {
  return { ourLead: 0, theirLead: 0, skewFrames: 0 };
}

/** Call it once a frame. Slows the clock a little when we are ahead, and hurries it when behind. */
export function levelClock(sync: TimeSync, clock: FrameClock, leadFrames: number): void {
  sync.ourLead += (leadFrames - sync.ourLead) * LEAD_SMOOTHING;
  sync.skewFrames = (sync.ourLead - sync.theirLead) / 2;
  const ahead = Math.max(0, sync.skewFrames - SLOW_DOWN_ABOVE_FRAMES);
  const behind = Math.max(0, HURRY_BELOW_FRAMES - sync.skewFrames);
  clock.speed =
    1 + Math.min(behind * STRETCH_PER_FRAME, MAX_STRETCH) - Math.min(ahead * STRETCH_PER_FRAME, MAX_STRETCH);
}
