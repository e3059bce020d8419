// A spectator never guesses. It plays confirmed inputs a little late, from a buffer that evens out
// their arrival.
import {
  type ConfirmedFrames,
  checkFunctions,
  checkOptionNames,
  checksumOf,
  MATCH_OPTIONS,
  type MatchOptions,
  readMatchOptions,
  wholeNumber,
} from "./contract.ts";
import { createFrameClock } from "./frame-clock.ts";
import { append, appendAll, createLog, lastOf } from "./log.ts";
import { BATCH, matchKey } from "./wire/envelope.ts";
import { decodeHistory, MAX_HISTORY_FRAMES } from "./wire/history.ts";

export interface SpectatorOptions<Snapshot> extends MatchOptions<Snapshot> {
  /**
   * The buffer that it aims for as a batch arrives, which is how late it plays: 18 unless given. Give the
   * time between batches, which may be up to 3 s, and enough more to cover a late one.
   */
  readonly delayFrames?: number;
  /** Called at the end of the `update` that finds the status changed. */
  readonly onStatusChange?: (status: SpectatorStatus, previous: SpectatorStatus) => void;
}

/** "desynced" (our game differs from the players') and "broken" (a bad batch) are final. */
export type SpectatorStatus = "buffering" | "catching-up" | "playing" | "desynced" | "broken";

export interface Spectator {
  /** Takes a batch from a `SpectatorFeed`. Those of other matches, and frames it has, are ignored. */
  receive(batch: Uint8Array): void;
  /** Runs the frames now due. Call it at any rate. */
  update(nowMs: number): void;
  readonly frame: number;
  /** Frames received and not yet played. */
  readonly bufferedFrames: number;
  readonly status: SpectatorStatus;
  /** The frames played so far. */
  readonly confirmed: ConfirmedFrames;
}

/** A surplus longer than any one batch is skipped through. A shorter one is played off. */
const CATCH_UP_ABOVE_MS = 4000;
/** One who has seen nothing yet notices no skip, and would otherwise stay late for long. */
const FIRST_CATCH_UP_ABOVE_MS = 1700;
const CATCH_UP_FRAMES_PER_UPDATE = 600;
/** However short the delay, this much should be left when the next batch comes. */
const RESERVE_FRAMES = 8;
const STRETCH_PER_FRAME = 0.002;
const MAX_STRETCH = 0.2;
const TOLERATED_FRAMES = 6;
/** Checksums waiting for their frames. Skipping some while far behind bounds the memory. */
const MAX_CHECKPOINTS = 1024;

export function createSpectator<Snapshot>(options: SpectatorOptions<Snapshot>): Spectator {
  checkOptionNames(options, [...MATCH_OPTIONS, "delayFrames", "onStatusChange"]);
  if (options.onStatusChange !== undefined) checkFunctions("options", options, ["onStatusChange"]);
  const { game, matchId, framesPerSecond, inputBits, saveEvery } = readMatchOptions(options);
  const delayFrames = wholeNumber("delayFrames", options.delayFrames ?? 18, 0, MAX_HISTORY_FRAMES);
  const key = matchKey(matchId, 0);
  const inputs = [createLog(), createLog()];
  const checksums = createLog();
  const checkpoints: { readonly frame: number; readonly checksum: number }[] = [];
  const snapshot = game.createSnapshot();
  const clock = createFrameClock({ framesPerSecond });
  const waiting = { sinceBatchMs: 0 };
  let frame = 0;
  /** As of the last update. */
  let knownFrames = 0;
  let status: SpectatorStatus = "buffering";
  let reportedStatus: SpectatorStatus = status;

  const buffered = (): number => inputs[0].length - frame;
  const hasStopped = (): boolean => status === "desynced" || status === "broken";

  function receive(batch: Uint8Array): void {
    const history = hasStopped() ? "other-match" : decodeHistory(batch, BATCH, key, 2, inputBits);
    if (history === "other-match") return;
    if (history === "unreadable") {
      status = "broken";
      return;
    }
    const [firstFrame, checksum] = history.numbers;
    const end = firstFrame + history.inputs[0].length;
    const known = inputs[0].length;
    if (firstFrame > known || end > MAX_HISTORY_FRAMES || history.inputs[1].length !== end - firstFrame) {
      status = "broken";
    } else if (end > known) {
      appendAll(inputs[0], history.inputs[0].subarray(known - firstFrame));
      appendAll(inputs[1], history.inputs[1].subarray(known - firstFrame));
      if (checkpoints.length < MAX_CHECKPOINTS) checkpoints.push({ frame: end, checksum });
      waiting.sinceBatchMs = 0;
    }
  }

  function update(nowMs: number): void {
    const dueFrames = clock.tick(nowMs);
    waiting.sinceBatchMs += clock.elapsedMs;
    if (!hasStopped()) keepPace(dueFrames);
    const previous = reportedStatus;
    reportedStatus = status;
    if (status !== previous) options.onStatusChange?.(status, previous);
  }

  function keepPace(dueFrames: number): void {
    const leftOver = knownFrames - frame;
    status = choosePace();
    if (status === "catching-up") play(Math.min(buffered() - delayFrames, CATCH_UP_FRAMES_PER_UPDATE));
    else if (status === "playing") play(Math.min(buffered(), dueFrames));
    // The buffer drains between batches, so the speed is judged only as one arrives.
    if (inputs[0].length > knownFrames || status === "catching-up") {
      const surplus = Math.min(buffered() - delayFrames, leftOver - RESERVE_FRAMES);
      const stretch = Math.max(-MAX_STRETCH, Math.min(surplus * STRETCH_PER_FRAME, MAX_STRETCH));
      clock.speed = Math.abs(surplus) > TOLERATED_FRAMES ? 1 + stretch : 1;
    }
    knownFrames = inputs[0].length;
  }

  function choosePace(): SpectatorStatus {
    const surplus = buffered() - delayFrames;
    const limitMs = frame === 0 ? FIRST_CATCH_UP_ABOVE_MS : CATCH_UP_ABOVE_MS;
    if (surplus > (status === "catching-up" ? 2 * RESERVE_FRAMES : limitMs / clock.frameMs))
      return "catching-up";
    if (buffered() === 0) return "buffering";
    // Time waited counts as buffer, so the end of a match is played though nothing follows it.
    const isFilling = surplus + waiting.sinceBatchMs / clock.frameMs < 0;
    return status === "buffering" && isFilling ? "buffering" : "playing";
  }

  function play(frames: number): void {
    for (let left = frames; left > 0 && !hasStopped(); left--) {
      game.step(inputs[0].values[frame], inputs[1].values[frame]);
      frame++;
      noteChecksum();
      const isCheckpoint = checkpoints.length > 0 && checkpoints[0].frame === frame;
      if (isCheckpoint && checkpoints.shift()?.checksum !== checksums.values[frame]) status = "desynced";
    }
  }

  function noteChecksum(): void {
    const isSaved = frame % saveEvery === 0;
    if (isSaved) game.save(snapshot);
    append(checksums, isSaved ? checksumOf(game, snapshot) : lastOf(checksums));
  }

  noteChecksum();
  return {
    receive,
    update,
    confirmed: {
      input: (player, at) => inputs[player].values[wholeNumber("frame", at, 0, frame - 1)],
      checksum: (at) => checksums.values[wholeNumber("frame", at, 0, frame)],
      get length() {
        return frame;
      },
    },
    get frame() {
      return frame;
    },
    get bufferedFrames() {
      return buffered();
    },
    get status() {
      return status;
    },
  };
}
