/** A place in a buffer of little-endian numbers. Reads past the end give 0, so check `at` after. */
export interface Cursor {
  bytes: Uint8Array;
  at: number;
}

export function write8(cursor: Cursor, value: number): void {
  cursor.bytes[cursor.at++] = value;
}

export function write16(cursor: Cursor, value: number): void {
  write8(cursor, value);
  write8(cursor, value >> 8);
}

export function write32(cursor: Cursor, value: number): void {
  write16(cursor, value);
  write16(cursor, value >> 16);
}

export function read8(cursor: Cursor): number {
  const at = cursor.at++;
  return at < cursor.bytes.length ? cursor.bytes[at] : 0;
}

export function read16(cursor: Cursor): number {
  return read8(cursor) | (read8(cursor) << 8);
}

export function read32(cursor: Cursor): number {
  return (read16(cursor) | (read16(cursor) << 16)) >>> 0;
}
