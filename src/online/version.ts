import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { PROTOCOL_VERSION } from "../../netcode/index.ts";
import { BUILT_IN } from "../content/built-in.ts";
import { ENGINE_VERSION } from "../engine/index.ts";

/** Rises with any change to messages.ts, or to what a message means. */
const ROOM_VERSION = 1;
export const DIGEST_LENGTH = 16;

function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for equal JSON data, in whatever order its fields were written. It needs no secure context. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, withSortedKeys)))).slice(0, DIGEST_LENGTH);
}

const content = digestOf(Object.values(BUILT_IN).map((files) => [...files]));

/** Two pages can play each other only if theirs are equal. */
export const VERSION = [ROOM_VERSION, PROTOCOL_VERSION, ENGINE_VERSION, content].join(".");
