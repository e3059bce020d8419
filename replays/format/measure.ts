// Walks msgpack's headers without building anything, so that a hostile file is refused before a decoder
// spends memory or stack on it.

export const MAX_DEPTH = 16;
/** Lists, maps, texts and byte strings. Each costs a decoder far more memory than it costs the file. */
export const MAX_OBJECTS = 20_000;

export type Obstacle = "cut" | "too-deep" | "too-many" | "unknown-type";

interface Header {
  /** Where the first item begins, or else the next value. */
  readonly end: number;
  /** Values inside it. A map's names count. */
  readonly items: number;
}

/** Bytes after the first, for nil, booleans and numbers from 0xc0 on. */
const SCALAR_BYTES: Readonly<Record<number, number>> = {
  192: 0,
  194: 0,
  195: 0,
  202: 4,
  203: 8,
  204: 1,
  205: 2,
  206: 4,
  207: 8,
  208: 1,
  209: 2,
  210: 4,
  211: 8,
};

/** By first byte: the bytes that hold its length, and the values in each unit of length (0 for bytes). */
const LONG_FORMS: Readonly<Record<number, readonly [number, number]>> = {
  196: [1, 0],
  197: [2, 0],
  198: [4, 0],
  217: [1, 0],
  218: [2, 0],
  219: [4, 0],
  220: [2, 1],
  221: [4, 1],
  222: [2, 2],
  223: [4, 2],
};

/** Reads the header of a list, map, text or byte string. Extensions have no place in a replay. */
export function headerAt(bytes: Uint8Array, offset: number): Header | undefined {
  const first = bytes[offset];
  if (first >= 0x80 && first < 0x90) return { end: offset + 1, items: 2 * (first - 0x80) };
  if (first >= 0x90 && first < 0xa0) return { end: offset + 1, items: first - 0x90 };
  if (first >= 0xa0 && first < 0xc0) return { end: offset + 1 + first - 0xa0, items: 0 };
  if (!(first in LONG_FORMS)) return undefined;
  const [lengthBytes, itemsEach] = LONG_FORMS[first];
  const end = offset + 1 + lengthBytes;
  const length = bytes.subarray(offset + 1, end).reduce((sum, byte) => sum * 256 + byte, 0);
  return itemsEach === 0 ? { end: end + length, items: 0 } : { end, items: length * itemsEach };
}

/** Where the value that begins at `start` ends, or what is in the way. */
export function measureValue(bytes: Uint8Array, start: number): number | Obstacle {
  const outer: number[] = [];
  let left = 1;
  let objects = 0;
  let offset = start;
  while (left > 0) {
    if (offset >= bytes.length) return "cut";
    const first = bytes[offset];
    left--;
    if (first < 0x80 || first >= 0xe0) {
      offset++;
    } else if (first in SCALAR_BYTES) {
      offset += 1 + SCALAR_BYTES[first];
    } else {
      const header = headerAt(bytes, offset);
      if (!header) return "unknown-type";
      // A map's names become strings, whatever they are in the file.
      const isMap = first < 0x90 || first >= 0xde;
      objects += isMap ? 1 + header.items / 2 : 1;
      if (objects > MAX_OBJECTS) return "too-many";
      offset = header.end;
      if (header.items > 0) {
        if (outer.push(left) > MAX_DEPTH) return "too-deep";
        left = header.items;
      }
    }
    while (left === 0 && outer.length > 0) left = outer.pop() ?? 0;
  }
  return offset > bytes.length ? "cut" : offset;
}
