// Inputs seldom change, so only the bytes that do are written. Each four frames start with a byte of
// flags, two bits a frame: whether the low byte follows, and whether the high byte does.
import { type Cursor, read8, write8 } from "./cursor.ts";

const FRAMES_PER_GROUP = 4;

export function fewestBytesFor(count: number): number {
  return Math.ceil(count / FRAMES_PER_GROUP);
}

export function mostBytesFor(count: number): number {
  return fewestBytesFor(count) + 2 * count;
}

export function writeInputs(cursor: Cursor, inputs: Uint16Array, from: number, count: number): void {
  const end = from + count;
  let previous = 0;
  for (let frame = from; frame < end; ) {
    const flagsAt = cursor.at++;
    let flags = 0;
    for (let shift = 0; shift < 8 && frame < end; shift += 2) {
      const input = inputs[frame++];
      if ((input ^ previous) & 0x00ff) {
        flags |= 1 << shift;
        write8(cursor, input);
      }
      if ((input ^ previous) & 0xff00) {
        flags |= 2 << shift;
        write8(cursor, input >> 8);
      }
      previous = input;
    }
    cursor.bytes[flagsAt] = flags;
  }
}

export function readInputs(cursor: Cursor, into: Uint16Array, count: number): void {
  let input = 0;
  let flags = 0;
  for (let index = 0; index < count; index++) {
    flags = index % FRAMES_PER_GROUP === 0 ? read8(cursor) : flags >> 2;
    if (flags & 1) input = (input & 0xff00) | read8(cursor);
    if (flags & 2) input = (input & 0x00ff) | (read8(cursor) << 8);
    into[index] = input;
  }
}
