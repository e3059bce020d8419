// What surrounds every message: its kind, whose match it belongs to, and a seal against damage.
import { type Cursor, read8, read16, write8, write16, write32 } from "./cursor.ts";

/** Peers must run the same version. It goes up with any change to netcode/wire/README.md. */
export const PROTOCOL_VERSION = 2;

export const INPUTS = 0;
export const DESYNC = 1;
export const GOODBYE = 2;
export const REJOIN = 3;
export const BATCH = 4;
export const HINT = 5;
/** Not kinds, but what `openEnvelope` gives in place of one. */
export const OTHER_MATCH = -1;
export const UNREADABLE = -2;

const SEAL_BYTES = 4;
export const ENVELOPE_BYTES = 3 + SEAL_BYTES;

/** Tells apart matches, and within a match the times before and after each rejoin. */
export function matchKey(matchId: number, rejoins: number): number {
  return (matchId + Math.imul(rejoins, 0x9e37_79b1)) | 0;
}

/** Joins the sender in the seal, so that peers whose options differ never start. The defaults give 0. */
export function termsOf(framesPerSecond: number, inputBits: number, saveEvery: number): number {
  return ((Math.round(framesPerSecond) ^ 60) << 13) | ((inputBits ^ 16) << 7) | ((saveEvery ^ 1) << 1);
}

export function beginEnvelope(cursor: Cursor, kind: number, key: number): void {
  cursor.at = 0;
  write8(cursor, (PROTOCOL_VERSION << 4) | kind);
  write16(cursor, tagOf(key));
}

/** The sender is part of the seal, so that our own packets, reflected, are not taken for theirs. */
export function sealEnvelope(cursor: Cursor, key: number, sender: number): void {
  write32(cursor, sealOf(cursor.bytes, cursor.at, key, sender));
}

/** Gives the message's kind, and leaves the cursor at its body. */
export function openEnvelope(cursor: Cursor, key: number, sender: number): number {
  const { bytes } = cursor;
  cursor.at = 0;
  const first = read8(cursor);
  if (bytes.length < ENVELOPE_BYTES || first >> 4 !== PROTOCOL_VERSION) return UNREADABLE;
  if (read16(cursor) !== tagOf(key)) return OTHER_MATCH;
  const end = bytes.length - SEAL_BYTES;
  const seal = bytes[end] | (bytes[end + 1] << 8) | (bytes[end + 2] << 16) | (bytes[end + 3] << 24);
  return seal === sealOf(bytes, end, key, sender) ? first & 0x0f : UNREADABLE;
}

/** Bytes of the body still to read. Negative after reading too far. */
export function bytesLeft(cursor: Cursor): number {
  return cursor.bytes.length - SEAL_BYTES - cursor.at;
}

function tagOf(key: number): number {
  return (key ^ (key >>> 16)) & 0xffff;
}

/** FNV-1a. It catches accidents; a hostile peer can compute it, and meets the checks that follow. */
function sealOf(bytes: Uint8Array, end: number, key: number, sender: number): number {
  let hash = Math.imul(0x811c_9dc5 ^ key ^ sender, 0x0100_0193);
  for (let at = 0; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x0100_0193);
  return hash;
}
