// Stretches of a match that travel over a reliable channel: to a returning player, and to spectators.
import { type Cursor, read32, write32 } from "./cursor.ts";
import {
  beginEnvelope,
  bytesLeft,
  ENVELOPE_BYTES,
  OTHER_MATCH,
  openEnvelope,
  sealEnvelope,
} from "./envelope.ts";
import { fewestBytesFor, mostBytesFor, readInputs, writeInputs } from "./input-coding.ts";

/** A day of play. It bounds the memory and the time that another's message can take from us. */
export const MAX_HISTORY_FRAMES = 24 * 60 * 60 * 60;

/** Some 32-bit numbers, then a run of inputs for each player. */
export interface History {
  readonly numbers: readonly number[];
  readonly inputs: readonly [Uint32Array, Uint32Array];
}

export function encodeHistory(kind: number, key: number, { numbers, inputs }: History): Uint8Array {
  const inputBytes = mostBytesFor(inputs[0].length) + mostBytesFor(inputs[1].length);
  const cursor = { bytes: new Uint8Array(ENVELOPE_BYTES + 4 * (numbers.length + 2) + inputBytes), at: 0 };
  beginEnvelope(cursor, kind, key);
  for (const number of numbers) write32(cursor, number);
  for (const run of inputs) {
    write32(cursor, run.length);
    writeInputs(cursor, run, 0, run.length);
  }
  sealEnvelope(cursor, key, 0);
  return cursor.bytes.slice(0, cursor.at);
}

export function decodeHistory(
  bytes: Uint8Array,
  kind: number,
  key: number,
  numberCount: number,
  inputBits: number,
): History | "other-match" | "unreadable" {
  const cursor = { bytes, at: 0 };
  const foundKind = openEnvelope(cursor, key, 0);
  if (foundKind !== kind) return foundKind === OTHER_MATCH ? "other-match" : "unreadable";
  const numbers = Array.from({ length: numberCount }, () => read32(cursor));
  const first = readRun(cursor, inputBits);
  const second = first && readRun(cursor, inputBits);
  return first && second && bytesLeft(cursor) === 0 ? { numbers, inputs: [first, second] } : "unreadable";
}

function readRun(cursor: Cursor, inputBits: number): Uint32Array | undefined {
  const count = read32(cursor);
  if (count > MAX_HISTORY_FRAMES || fewestBytesFor(count) > bytesLeft(cursor)) return undefined;
  const run = new Uint32Array(count);
  return readInputs(cursor, run, count, inputBits) ? run : undefined;
}
