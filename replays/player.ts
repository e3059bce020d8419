import { matchFrom } from "../src/content/compile/match.ts";
import type { MatchSetup } from "../src/content/setup.ts";
import { checksum, clamp, type Journal, load, type Match, step, stepAndRecord } from "../src/engine/index.ts";
import { atOnce, findDifference } from "./check.ts";
import { PART_FRAMES, type Replay } from "./replay.ts";

/** No seek steps further than this. It divides `PART_FRAMES`. */
const KEYFRAME_EVERY = 30;

/** A scene that can be set to any frame. Its journal holds the whole match from the start. */
export interface ReplayPlayer {
  readonly setup: MatchSetup;
  readonly match: Match;
  readonly journal: Readonly<Journal>;
  readonly confirmedFrame: number;
  readonly replay: Replay;
  /** Set if this engine does not play the match as it was recorded. */
  readonly differsAt: number | undefined;
  /** Goes to the state after `frame` steps, or to the nearer end. */
  seek(frame: number): void;
}

export function createPlayer(replay: Replay): ReplayPlayer {
  return atOnce(openPlayer(replay));
}

/** Plays the match through once, and keeps a snapshot of every thirtieth frame. It pauses after each part. */
export function* openPlayer(
  replay: Replay,
  afterStep?: (match: Match) => void,
): Generator<void, ReplayPlayer> {
  const { setup, frames, checkpoints } = replay;
  const [inputs0, inputs1] = replay.inputs;
  const match = matchFrom(setup);
  const journal: Journal = [];
  const size = match.cells.length;
  const keyframes = new Int32Array((Math.floor(frames / KEYFRAME_EVERY) + 1) * size);
  const keyframe = (index: number): Int32Array => keyframes.subarray(index * size, (index + 1) * size);

  for (let start = 0; start <= frames; start += KEYFRAME_EVERY) {
    keyframes.set(match.cells, (start / KEYFRAME_EVERY) * size);
    for (let frame = start, end = Math.min(frames, start + KEYFRAME_EVERY); frame < end; frame++) {
      stepAndRecord(match, journal, inputs0[frame], inputs1[frame]);
      afterStep?.(match);
    }
    if (start % PART_FRAMES === 0) yield;
  }
  // A checksum costs about as much as a step, so the trace is read only once a checkpoint has failed.
  const agrees =
    checksum(match.cells) === replay.checksum &&
    checkpoints
      .slice(0, -1)
      .every((sum, part) => sum === checksum(keyframe(((part + 1) * PART_FRAMES) / KEYFRAME_EVERY)));
  load(match, keyframe(0));

  return {
    replay,
    setup,
    match,
    journal,
    differsAt: agrees ? undefined : yield* findDifference(replay),
    get confirmedFrame() {
      return match.flow.frame;
    },
    seek(frame) {
      const target = clamp(Math.floor(frame) || 0, 0, frames);
      const index = Math.floor(target / KEYFRAME_EVERY);
      const isOnTheWay = match.flow.frame >= index * KEYFRAME_EVERY && match.flow.frame <= target;
      if (!isOnTheWay) load(match, keyframe(index));
      for (let at = match.flow.frame; at < target; at++) step(match, inputs0[at], inputs1[at]);
    },
  };
}

/** Plays a replay from the start, and gives the same match again after each frame. */
export function* statesOf({ setup, frames, inputs }: Replay): Generator<Match> {
  const match = matchFrom(setup);
  for (let frame = 0; frame < frames; frame++) {
    step(match, inputs[0][frame], inputs[1][frame]);
    yield match;
  }
}
