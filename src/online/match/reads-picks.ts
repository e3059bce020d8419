// One player's account of the picks. It is stored before anything is said, so after a reload a player
// takes nothing on the opponent's word, and neither side can take back a commitment.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { otherSide, ReadsMove, type Side } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { CountSchema, pairSchema } from "../../parsing/fields.ts";
import { SideSchema } from "./result.ts";

const SALT_BYTES = 16;

const hex = (bytes: number) => v.pipe(v.string(), v.length(2 * bytes), v.regex(/^[\da-f]*$/));

const MoveSchema = v.enum(ReadsMove);
/** Without the salt, trying the few moves would find the one behind a hash. */
const SecretSchema = v.object({ move: MoveSchema, salt: hex(SALT_BYTES) });
/** `checksum` is of the state that the pick was made in. */
const CommitmentSchema = v.object({ hash: hex(sha256.outputLen), checksum: CountSchema });

type Secret = Readonly<v.InferOutput<typeof SecretSchema>>;
type Commitment = Readonly<v.InferOutput<typeof CommitmentSchema>>;

function secretFor(move: ReadsMove): Secret {
  return { move, salt: bytesToHex(randomBytes(SALT_BYTES)) };
}

/** It fits one match, turn and player, so a hash that is copied or used again can never be opened. */
export function hashOf(sessionId: number, turn: number, side: Side, { move, salt }: Secret): string {
  return bytesToHex(sha256(utf8ToBytes(`maai reads ${sessionId} ${turn} ${side} ${move} ${salt}`)));
}

const MAX_STATEMENT_BYTES = 1024;

/** The only message of Reads. It says all that the opponent may know, so one that is lost or repeated does no harm. */
const StatementSchema = v.object({
  /** How many turns the sender has settled. */
  turn: CountSchema,
  /** The sender's secret of the turn before. */
  previous: v.optional(SecretSchema),
  commitment: v.optional(CommitmentSchema),
  secret: v.optional(SecretSchema),
});
const SentSchema = v.pipe(v.string(), v.parseJson(), StatementSchema);

export type Statement = Readonly<v.InferOutput<typeof StatementSchema>>;

export function encodeStatement(statement: Statement): Uint8Array {
  return utf8ToBytes(JSON.stringify(statement));
}

export function decodeStatement(bytes: Uint8Array): Statement {
  const text = bytes.length <= MAX_STATEMENT_BYTES ? new TextDecoder().decode(bytes) : undefined;
  const { success, output } = v.safeParse(SentSchema, text);
  if (!success) throw new BadInput("Reads got a message that it cannot read.");
  return output;
}

export const PicksSchema = v.object({
  sessionId: CountSchema,
  side: SideSchema,
  /** Both moves of each turn that is settled. The rest is about the turn after these. */
  turns: v.array(pairSchema<ReadsMove>(MoveSchema)),
  /** Our secret of the last settled turn, which the opponent may not have yet. */
  previous: v.optional(SecretSchema),
  ours: v.optional(v.object({ secret: SecretSchema, commitment: CommitmentSchema })),
  theirs: v.optional(CommitmentSchema),
  /** Since the turn opened, so that a reload wins no time. */
  spentMs: v.number(),
});

export type Picks = v.InferOutput<typeof PicksSchema>;

export function noPicks(sessionId: number, side: Side): Picks {
  return { sessionId, side, turns: [], spentMs: 0 };
}

export function commit(picks: Picks, move: ReadsMove, checksum: number): void {
  const secret = secretFor(move);
  const hash = hashOf(picks.sessionId, picks.turns.length, picks.side, secret);
  picks.ours ??= { secret, commitment: { hash, checksum } };
}

/** Whether the two picked in different states. */
export function isDesynced({ ours, theirs }: Picks): boolean {
  return ours !== undefined && theirs !== undefined && ours.commitment.checksum !== theirs.checksum;
}

/** Our secret is in it only once we hold their commitment. */
export function statementOf(picks: Picks): Statement {
  const { turns, previous, ours, theirs } = picks;
  const secret = theirs && !isDesynced(picks) ? ours?.secret : undefined;
  return { turn: turns.length, previous, commitment: ours?.commitment, secret };
}

function hearCommitment(picks: Picks, commitment: Commitment): void {
  picks.theirs ??= commitment;
  if (picks.theirs.hash !== commitment.hash) throw new BadInput("A pick was changed after it was committed.");
}

function hearSecret(picks: Picks, secret: Secret, isAllowed: (move: ReadsMove) => boolean): void {
  const { sessionId, side, turns, ours, theirs } = picks;
  if (!ours || !theirs) throw new BadInput("A pick was revealed before both were committed.");
  if (hashOf(sessionId, turns.length, otherSide(side), secret) !== theirs.hash) {
    throw new BadInput("The pick revealed is not the one committed.");
  }
  if (!isAllowed(secret.move)) throw new BadInput("The pick revealed is not a move of this turn.");
  turns.push(side === 0 ? [ours.secret.move, secret.move] : [secret.move, ours.secret.move]);
  Object.assign(picks, { previous: ours.secret, ours: undefined, theirs: undefined, spentMs: 0 });
}

/** Throws `BadInput` for what no honest game says. `isAllowed` knows the opponent's moves in the open turn. */
export function hear(picks: Picks, statement: Statement, isAllowed: (move: ReadsMove) => boolean): void {
  const { turn, previous, commitment, secret } = statement;
  if (isDesynced(picks)) return;
  if (turn === picks.turns.length + 1 && previous) hearSecret(picks, previous, isAllowed);
  if (turn > picks.turns.length) throw new BadInput("A turn was skipped.");
  if (turn < picks.turns.length) return;
  if (commitment) hearCommitment(picks, commitment);
  if (secret && !isDesynced(picks)) hearSecret(picks, secret, isAllowed);
}
