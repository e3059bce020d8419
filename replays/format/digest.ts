import { sha256 } from "@noble/hashes/sha2.js";
import { pack } from "./msgpack.ts";

export const DIGEST_BYTES = 8;

/** It guards against accidents. Anyone who edits a file on purpose can seal it again. */
export function digestOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).slice(0, DIGEST_BYTES);
}

/** Packs a map with one more field, last: the digest of every byte before its own. */
export function packSealed(fields: object): Uint8Array {
  const bytes = pack({ ...fields, digest: new Uint8Array(DIGEST_BYTES) });
  bytes.set(digestOf(bytes.subarray(0, -DIGEST_BYTES)), bytes.length - DIGEST_BYTES);
  return bytes;
}

export function holdsAt(bytes: Uint8Array, offset: number, expected: Uint8Array): boolean {
  return expected.every((byte, index) => bytes[offset + index] === byte);
}

export function isSealed(bytes: Uint8Array): boolean {
  return holdsAt(bytes, bytes.length - DIGEST_BYTES, digestOf(bytes.subarray(0, -DIGEST_BYTES)));
}

/** The field's name and the header of its value. */
const DIGEST_LABEL = packSealed({}).subarray(1, -DIGEST_BYTES);

/** Whether the file's end is there, right or wrong. It tells a damaged length from a cut. */
export function endsWithDigest(bytes: Uint8Array): boolean {
  return holdsAt(bytes, bytes.length - DIGEST_BYTES - DIGEST_LABEL.length, DIGEST_LABEL);
}
