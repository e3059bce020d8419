// A press waits half a frame, on average, for its frame to be sampled and sent. A hint is sent at once.
// It only improves the opponent's guess, so a lost, late or false one can cost a rollback, and never sync.
import type { HintPacket } from "./wire/packets.ts";

export interface Hints {
  /** A ring of the opponent's hints, by frame. */
  readonly frames: Int32Array;
  readonly inputs: Uint32Array;
  readonly serials: Uint8Array;
  nextSerial: number;
  /** Each frame earns one credit of each kind, and each hint spends some. */
  sendCredit: number;
  hearCredit: number;
}

/** More frames than a window and a delay together. */
const RING_SIZE = 256;
const SEND_COST = 3;
const MAX_SEND_CREDIT = 4 * SEND_COST;
/** More are heard than an honest peer sends, because a link bunches them. */
const HEAR_COST = 2;
const MAX_HEAR_CREDIT = 8 * HEAR_COST;
/** An opponent whose hints prove false goes unheard for this many frames each. */
const FALSE_HINT_COST = 30;

export function createHints(): Hints {
  return {
    frames: new Int32Array(RING_SIZE).fill(-1),
    inputs: new Uint32Array(RING_SIZE),
    serials: new Uint8Array(RING_SIZE),
    nextSerial: 0,
    sendCredit: MAX_SEND_CREDIT,
    hearCredit: MAX_HEAR_CREDIT,
  };
}

/** Call it once a frame. */
export function earnHints(hints: Hints): void {
  hints.sendCredit = Math.min(hints.sendCredit + 1, MAX_SEND_CREDIT);
  hints.hearCredit = Math.min(hints.hearCredit + 1, MAX_HEAR_CREDIT);
}

/** Returns whether there was credit for sending one. */
export function spendHint(hints: Hints): boolean {
  if (hints.sendCredit < SEND_COST) return false;
  hints.sendCredit -= SEND_COST;
  return true;
}

/** `knownFrames` of the opponent's real inputs have come, and no hint can touch those. */
export function hearHint(hints: Hints, { frame, serial, input }: HintPacket, knownFrames: number): void {
  if (frame < knownFrames || frame >= knownFrames + RING_SIZE || hints.hearCredit < HEAR_COST) return;
  const slot = frame % RING_SIZE;
  const isStale = hasHint(hints, frame) && ((hints.serials[slot] - serial) & 0xff) < 0x80;
  if (isStale) return;
  hints.hearCredit -= HEAR_COST;
  hints.frames[slot] = frame;
  hints.inputs[slot] = input;
  hints.serials[slot] = serial;
}

/** Compares a frame's hint, if it had one, with its real input. */
export function judgeHint(hints: Hints, frame: number, input: number): void {
  if (hasHint(hints, frame) && hintFor(hints, frame) !== input) hints.hearCredit -= FALSE_HINT_COST;
}

export function hasHint(hints: Hints, frame: number): boolean {
  return hints.frames[frame % RING_SIZE] === frame;
}

export function hintFor(hints: Hints, frame: number): number {
  return hints.inputs[frame % RING_SIZE];
}
