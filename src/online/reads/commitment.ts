// How a pick stays secret, and cannot be changed. The hash is a library's, since a page on plain HTTP has
// no `crypto.subtle`.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { ReadsMove, type Side } from "../../engine/index.ts";
import { U32Schema } from "../lobby.ts";

const SALT_BYTES = 16;

const hex = (bytes: number) => v.pipe(v.string(), v.length(2 * bytes), v.regex(/^[\da-f]*$/));

export const MoveSchema = v.enum(ReadsMove);
/** Without the salt, trying the few moves would find the one behind a hash. */
export const SecretSchema = v.object({ move: MoveSchema, salt: hex(SALT_BYTES) });
/** `checksum` is of the state that the pick was made in. */
export const CommitmentSchema = v.object({ hash: hex(sha256.outputLen), checksum: U32Schema });

export type Secret = Readonly<v.InferOutput<typeof SecretSchema>>;
export type Commitment = Readonly<v.InferOutput<typeof CommitmentSchema>>;

export function secretFor(move: ReadsMove): Secret {
  return { move, salt: bytesToHex(randomBytes(SALT_BYTES)) };
}

/** It fits one match, turn and player, so a hash that is copied or used again can never be opened. */
export function hashOf(matchId: number, turn: number, side: Side, { move, salt }: Secret): string {
  return bytesToHex(sha256(utf8ToBytes(`maai reads ${matchId} ${turn} ${side} ${move} ${salt}`)));
}
