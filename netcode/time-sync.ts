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
/** Displays tick out of phase, so this much skew cannot be removed, only passed back and forth. */
const TOLERATED_SKEW_FRAMES = 0.5;
const STRETCH_PER_FRAME = 0.03;
const MAX_STRETCH = 0.1;

export function createTimeSync(): TimeSync {
  return { ourLead: 0, theirLead: 0, skewFrames: 0 };
}

/** Call it once a frame. Slows the clock a little when we are ahead, and hurries it when behind. */
export function levelClock(sync: TimeSync, clock: FrameClock, leadFrames: number): void {
  sync.ourLead += (leadFrames - sync.ourLead) * LEAD_SMOOTHING;
  sync.skewFrames = (sync.ourLead - sync.theirLead) / 2;
  const excess = Math.max(0, Math.abs(sync.skewFrames) - TOLERATED_SKEW_FRAMES);
  const stretch = Math.min(excess * STRETCH_PER_FRAME, MAX_STRETCH);
  clock.speed = sync.skewFrames > 0 ? 1 - stretch : 1 + stretch;
}
