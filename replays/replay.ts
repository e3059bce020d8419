import type { MatchSetup } from "../src/content/setup.ts";
import { FRAMES_PER_SECOND, type Outcome, type Pair } from "../src/engine/index.ts";

export const REPLAY_EXTENSION = "maai";
export const MAX_REPLAY_HOURS = 4;
export const MAX_FRAMES = MAX_REPLAY_HOURS * 3600 * FRAMES_PER_SECOND;
/** A file is written in parts of this length, so that a cut one loses only its end. */
export const PART_FRAMES = 600;

/** A whole match as plain data. Nothing that plays it ever writes to it. */
export interface Replay {
  readonly engine: number;
  readonly setup: MatchSetup;
  readonly frames: number;
  /** Input `n` takes the state of frame `n` to that of frame `n + 1`. */
  readonly inputs: Pair<Uint16Array>;
  /** Item `n` is the lowest bit of the checksum of frame `n + 1`. It finds where a playback went astray. */
  readonly trace: Uint8Array;
  /** The checksum at the end of each part. */
  readonly checkpoints: readonly number[];
  /** Of the state at `frames`. */
  readonly checksum: number;
  readonly result: Outcome;
}

export function traceBitOf(checksum: number): number {
  return checksum & 1;
}
