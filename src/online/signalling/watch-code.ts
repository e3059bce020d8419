// A room is called under its watch code, and a seat takes the room code as well. The one is a hash of
// the other, so a player can make a watch link, and a spectator cannot make an invitation.
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { readAcrossGaps, sharedLinkIn } from "../../parsing/link.ts";

/**
 * A room code has only 38 bits, so the hash is a slow one. None of this may ever change: two versions
 * have to meet to learn that they differ.
 */
const SALT = "maai watch code";
const HASHING = { c: 8192, dkLen: 8 };

/** Sixteen hex digits. */
export function watchCodeOf(roomCode: string): string {
  return bytesToHex(pbkdf2(sha256, roomCode, SALT, HASHING));
}

/** Finds the watch code in a link, or in what a chat program has left of its last part. */
export function readWatchCode(text: string): string | undefined {
  const link = sharedLinkIn(text);
  const delivered = link?.page === "watch" ? link.code : text;
  return readAcrossGaps(delivered, (code) => /^[\da-f]{16}(?![a-z\d])/i.exec(code)?.[0].toLowerCase());
}
