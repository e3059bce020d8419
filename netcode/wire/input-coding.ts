// Inputs seldom change, so only the changes are written. Each eight frames start with a byte that says
// which of them differ from the frame before.
import { type Cursor, read8, write8 } from "./cursor.ts";

const FRAMES_PER_GROUP = 8;
const MOST_BYTES_PER_INPUT = 5;

export function fewestBytesFor(count: number): number {
  return Math.ceil(count / FRAMES_PER_GROUP);
}

export function mostBytesFor(count: number): number {
  return fewestBytesFor(count) + MOST_BYTES_PER_INPUT * count;
}

export function writeInputs(cursor: Cursor, inputs: Uint32Array, from: number, count: number): void {
  let flagsAt = 0;
  for (let index = 0; index < count; index++) {
    if (index % FRAMES_PER_GROUP === 0) {
      flagsAt = cursor.at;
      write8(cursor, 0);
    }
    const flipped = inputs[from + index] ^ (index === 0 ? 0 : inputs[from + index - 1]);
    if (flipped === 0) continue;
    cursor.bytes[flagsAt] |= 1 << (index % FRAMES_PER_GROUP);
    writeBits(cursor, flipped);
  }
}

/** Returns whether every input fits in `inputBits`. */
export function readInputs(cursor: Cursor, into: Uint32Array, count: number, inputBits: number): boolean {
  let input = 0;
  let flags = 0;
  let everSet = 0;
  for (let index = 0; index < count; index++) {
    flags = index % FRAMES_PER_GROUP === 0 ? read8(cursor) : flags >> 1;
    if (flags & 1) input ^= readBits(cursor);
    into[index] = input;
    everSet |= input;
  }
  return fitsIn(everSet, inputBits);
}

export function fitsIn(input: number, inputBits: number): boolean {
  return 32 - Math.clz32(input) <= inputBits;
}

/** Seven bits a byte, from the lowest. A byte's top bit says that another follows. */
export function writeBits(cursor: Cursor, bits: number): void {
  let left = bits;
  for (; left >>> 7 !== 0; left >>>= 7) write8(cursor, left | 0x80);
  write8(cursor, left);
}

export function readBits(cursor: Cursor): number {
  let bits = 0;
  for (let shift = 0, byte = 0x80; byte & 0x80 && shift < 32; shift += 7) {
    byte = read8(cursor);
    bits |= (byte & 0x7f) << shift;
  }
  return bits;
}
