// A player is a key pair. It is all done by libraries, since a page on plain HTTP has no `crypto.subtle`.
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { orUndefined } from "../../parsing/bad-input.ts";
import { fromBase64Url, toBase64Url } from "../../parsing/link.ts";

export const KeySchema = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
export const SignatureSchema = v.pipe(v.string(), v.regex(/^[\w-]{86}$/));
export const DigestSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

/** What is signed: what it is for, so that no signature serves for anything else, and then JSON data. */
export type Signable = readonly [purpose: string, ...data: unknown[]];

export interface Identity {
  /** The public key, by which everybody knows its owner. */
  readonly key: string;
  sign(value: Signable): string;
  /** A secret that only this identity and the owner of `key` can work out. */
  secretWith(key: string): string;
}

/** An interface, because the simulator signs millions of times and needs something quicker. */
export interface Cryptography {
  identityFrom(secret: string): Identity;
  isSignedBy(key: string, value: Signable, signature: string): boolean;
  /** A slow hash, for a secret as short as a room's code. 64 hex digits. */
  stretch(code: string): string;
}

function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

const hashOf = (value: unknown): Uint8Array => sha256(utf8ToBytes(JSON.stringify(value, withSortedKeys)));

/** Equal for equal JSON data, in whatever order its fields were written. */
export function digestOf(value: unknown): string {
  return bytesToHex(hashOf(value).subarray(0, 16));
}

const ids = new WeakMap<object, string>();

/** The digest of an object that never changes. It is worked out once. */
export function idOf(value: object): string {
  const id = ids.get(value) ?? digestOf(value);
  ids.set(value, id);
  return id;
}

export const ED25519: Cryptography = {
  identityFrom(secret) {
    const secretKey = hashOf(["identity", secret]);
    return {
      key: toBase64Url(ed25519.getPublicKey(secretKey)),
      sign: (value) => toBase64Url(ed25519.sign(hashOf(value), secretKey)),
      secretWith(key) {
        const { toMontgomery, toMontgomerySecret } = ed25519.utils;
        const shared = orUndefined(() =>
          x25519.getSharedSecret(toMontgomerySecret(secretKey), toMontgomery(fromBase64Url(key))),
        );
        // Nobody owns a key that is not on the curve, so nobody shares a secret with it.
        return bytesToHex(sha256(shared ?? secretKey));
      },
    };
  },
  isSignedBy: (key, value, signature) =>
    orUndefined(() =>
      ed25519.verify(fromBase64Url(signature), hashOf(value), fromBase64Url(key), { zip215: false }),
    ) ?? false,
  // These figures never change: two versions have to meet to learn that they differ.
  stretch: (code) => bytesToHex(pbkdf2(sha256, code, "maai watch code", { c: 8192, dkLen: 32 })),
};
