// A spectator never guesses. It plays confirmed inputs a little late, from a buffer that evens out
// their arrival.
import { type ConfirmedFrames, type Game, wholeNumber } from "./contract.ts";
import { createFrameClock } from "./frame-clock.ts";
import { appendChecksum, appendInputs, createChecksumLog, createInputLog } from "./log.ts";
import { BATCH, matchKey } from "./wire/envelope.ts";
import { decodeHistory, MAX_HISTORY_FRAMES } from "./wire/history.ts";

export interface SpectatorOptions<Snapshot> {
  /** In the match's starting state. */
  readonly game: Game<Snapshot>;
  readonly matchId?: number;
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

const TARGET_BUFFER_FRAMES = 18;
const CATCH_UP_ABOVE_FRAMES = 120;
const CATCH_UP_FRAMES_PER_UPDATE = 600;
/** If no more comes in this time, the little that is buffered is the end of the match. */
const MAX_BUFFERING_MS = 500;
const STRETCH_PER_FRAME = 0.002;
const TOLERATED_FRAMES = 6;
/** Checksums waiting for their frames. Skipping some while far behind bounds the memory. */
const MAX_CHECKPOINTS = 1024;

export function createSpectator<Snapshot>({ game, matchId = 0 }: SpectatorOptions<Snapshot>): Spectator {
  const key = matchKey(wholeNumber("matchId", matchId, 0, 0xffff_ffff), 0);
  const inputs = [createInputLog(), createInputLog()];
  const checksums = createChecksumLog();
  const checkpoints: { readonly frame: number; readonly checksum: number }[] = [];
  const snapshot = game.createSnapshot();
  const clock = createFrameClock();
  const waiting = { sinceBatchMs: 0 };
  let frame = 0;
  let status: SpectatorStatus = "buffering";

  const buffered = (): number => inputs[0].length - frame;
  const hasStopped = (): boolean => status === "desynced" || status === "broken";

  function receive(batch: Uint8Array): void {
    const history = hasStopped() ? "other-match" : decodeHistory(batch, BATCH, key, 2);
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
      appendInputs(inputs[0], history.inputs[0].subarray(known - firstFrame));
      appendInputs(inputs[1], history.inputs[1].subarray(known - firstFrame));
      if (checkpoints.length < MAX_CHECKPOINTS) checkpoints.push({ frame: end, checksum });
      waiting.sinceBatchMs = 0;
    }
  }

  function update(nowMs: number): void {
    const dueFrames = clock.tick(nowMs);
    waiting.sinceBatchMs += clock.elapsedMs;
    if (hasStopped()) return;
    status = choosePace();
    if (status === "catching-up")
      play(Math.min(buffered() - TARGET_BUFFER_FRAMES, CATCH_UP_FRAMES_PER_UPDATE));
    else if (status === "playing") play(Math.min(buffered(), dueFrames));
    const surplus = Math.min(buffered(), CATCH_UP_ABOVE_FRAMES) - TARGET_BUFFER_FRAMES;
    clock.speed = Math.abs(surplus) > TOLERATED_FRAMES ? 1 + surplus * STRETCH_PER_FRAME : 1;
  }

  function choosePace(): SpectatorStatus {
    if (buffered() > CATCH_UP_ABOVE_FRAMES) return "catching-up";
    if (status === "catching-up" && buffered() > 2 * TARGET_BUFFER_FRAMES) return "catching-up";
    if (buffered() === 0) return "buffering";
    const isFilling = buffered() < TARGET_BUFFER_FRAMES && waiting.sinceBatchMs < MAX_BUFFERING_MS;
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
    game.save(snapshot);
    appendChecksum(checksums, game.checksum(snapshot) | 0);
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
