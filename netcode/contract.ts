/** A deterministic two-player game: the same inputs from the same snapshot give the same state. */
export interface Game<Snapshot> {
  /** Runs one frame. Inputs are 16-bit, and 0 is "nothing pressed". */
  step(input0: number, input1: number): void;
  createSnapshot(): Snapshot;
  save(into: Snapshot): void;
  load(from: Snapshot): void;
  /** Unsigned 32-bit. */
  checksum(snapshot: Snapshot): number;
}

/** Carries packets to the other peer. It may lose, repeat and reorder them. */
export interface Link {
  /** The bytes are reused after the call, so the link copies what it keeps. */
  send(packet: Uint8Array): void;
  /** The bytes need only last until the next call. */
  receive(): Uint8Array | undefined;
}

export type Player = 0 | 1;

/**
 * The frames that no rollback can change, from the first one on. Input `n` takes the state of frame
 * `n` to that of frame `n + 1`.
 */
export interface ConfirmedFrames {
  readonly length: number;
  /** For `frame` from 0 to `length - 1`. */
  input(player: Player, frame: number): number;
  /** Of the state after `frame` steps, for `frame` from 0 to `length`. */
  checksum(frame: number): number;
}

export const MAX_INPUT_DELAY = 60;
export const MAX_ROLLBACK = 120;

/** Returns `value`, or throws if it is not a whole number in the range. */
export function wholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}
