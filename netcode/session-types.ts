import type { ConfirmedFrames, Link, MatchOptions, Player } from "./contract.ts";
import type { InputOptions } from "./input-latch.ts";
import type { SessionStats } from "./stats.ts";

export interface SessionOptions<Snapshot> extends MatchOptions<Snapshot>, InputOptions {
  readonly link: Link;
  readonly player: Player;
  /** Frames from a press to its effect: 0 to 60, and 2 unless given. The two sides may differ. */
  readonly inputDelay?: number;
  /**
   * Frames that may run on guesses: 0 (lockstep) to 120. The sides may differ. Unless it is given, the
   * session covers the one-way trip and 300 ms more, up to half a second.
   */
  readonly maxRollback?: number;
  /**
   * Guesses the opponent's input from that of the frame before, which may itself be a guess. Unless given,
   * it repeats all but `tapMask`. It is asked again in each update, so it should read nothing else.
   */
  readonly predict?: (previous: number) => number;
  /** Called at the end of the `update` or `leave` that finds the status changed. */
  readonly onStatusChange?: (status: SessionStatus, previous: SessionStatus) => void;
  /** The silence after which the status is "interrupted": 500 unless given. */
  readonly interruptedAfterMs?: number;
  /** The silence after which the status is "disconnected": 30,000 unless given. */
  readonly disconnectAfterMs?: number;
  /** What the opponent's `admitRejoin` gave. The game is run from its start up to where the match stands. */
  readonly rejoin?: Uint8Array;
}

/** "disconnected" and "desynced" are final. */
export type SessionStatus = "syncing" | "running" | "interrupted" | "disconnected" | "desynced";

export type DisconnectReason =
  /** The opponent made no progress for `disconnectAfterMs`. */
  | "timeout"
  /** We called `leave`. */
  | "we-left"
  /** The opponent called `leave`, or dropped us for one of the reasons below. */
  | "opponent-left"
  /** Only nonsense arrives: another protocol version, other `MatchOptions`, or two of the same player. */
  | "unreadable"
  /** The opponent named a frame that no honest peer could have reached. */
  | "impossible-frame"
  /** The opponent sent two different inputs for one frame. */
  | "rewritten-input"
  /** The `rejoin` option was damaged, or meant for another match or the other player. */
  | "bad-rejoin";

export interface Desync<Snapshot> {
  /** The first frame whose state differs, as a count of steps. */
  readonly frame: number;
  readonly localChecksum: number;
  readonly remoteChecksum: number;
  /** Our state on that frame. Missing only after a rejoin, or if the opponent's window is far wider. */
  readonly snapshot: Snapshot | undefined;
}

export interface Session<Snapshot = unknown> {
  /** Reads packets, rolls back, runs the frames now due, and sends. Call it at any rate. */
  update(nowMs: number, input: number): void;
  /**
   * Takes the whole input, as `update` does, the moment that it changes. The opponent is sent a hint, which
   * spares them rollbacks. The change still counts from the next frame.
   */
  noteInput(input: number): void;
  /** Frames simulated. */
  readonly frame: number;
  /** Frames simulated with both players' real inputs. */
  readonly confirmedFrame: number;
  /** Frames that the opponent has confirmed too, with the same checksums. */
  readonly agreedFrame: number;
  readonly status: SessionStatus;
  readonly matchId: number;
  readonly stats: Readonly<SessionStats>;
  /** Every confirmed input and checksum. Reading allocates nothing. */
  readonly confirmed: ConfirmedFrames;
  /** The state after `frame` steps, if saved in about the last second. It is reused, so copy what you keep. */
  snapshotAt(frame: number): Snapshot | undefined;

  /** The window as it is now, given or picked. */
  readonly maxRollback: number;
  readonly inputDelay: number;
  /** Takes effect over the next frames, and neither drops nor doubles a press. */
  setInputDelay(frames: number): void;

  /** Goes on over a new link, from the same frame. */
  replaceLink(link: Link): void;
  /**
   * For an opponent who lost their session: gives the `rejoin` option of their new one, to send
   * over a reliable channel. From here on their old session is not heard, and what an earlier
   * call gave is void.
   */
  admitRejoin(): Uint8Array;

  /** Runs no new frame past `lastFrame`. Both sides name the same one, and keep updating. */
  finish(lastFrame: number): void;
  /** Both sides have confirmed the last frame, with the same checksum. Silence no longer matters. */
  readonly isFinished: boolean;
  /** Disconnects, and tells the opponent. */
  leave(): void;

  readonly disconnectReason: DisconnectReason | undefined;
  /** Known within a round trip of the status "desynced". Keep updating, so that both sides learn it. */
  readonly desync: Desync<Snapshot> | undefined;
}
