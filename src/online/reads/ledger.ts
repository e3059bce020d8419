// One player's account of the picks. It is stored before anything is said, so after a reload a player
// takes nothing on the opponent's word, and neither side can take back a commitment.
import * as v from "valibot";
import { otherSide, type ReadsMove, type Side } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { U32Schema } from "../lobby.ts";
import {
  type Commitment,
  CommitmentSchema,
  hashOf,
  MoveSchema,
  type Secret,
  SecretSchema,
  secretFor,
} from "./commitment.ts";
import type { Statement } from "./statement.ts";

const LedgerSchema = v.object({
  version: v.literal(1),
  matchId: U32Schema,
  side: v.picklist([0, 1]),
  /** Both moves of each turn that is settled. The rest is about the turn after these. */
  turns: v.array(v.strictTuple([MoveSchema, MoveSchema])),
  /** Our secret of the last settled turn, which the opponent may not have yet. */
  previous: v.optional(SecretSchema),
  ours: v.optional(v.object({ secret: SecretSchema, commitment: CommitmentSchema })),
  theirs: v.optional(CommitmentSchema),
  /** Since the turn opened, so that a reload wins no time. */
  spentMs: v.number(),
});
const StoredSchema = v.pipe(v.string(), v.parseJson(), LedgerSchema);

export type Ledger = v.InferOutput<typeof LedgerSchema>;

/** Keeps one text through a reload of the page, where no other page can read it. */
export interface Vault {
  read(): string | null | undefined;
  write(text: string): void;
}

export function openLedger(matchId: number, side: Side, vault?: Vault): Ledger {
  const { success, output } = v.safeParse(StoredSchema, vault?.read());
  if (success && output.matchId === matchId && output.side === side) return output;
  return { version: 1, matchId, side, turns: [], spentMs: 0 };
}

export function commit(ledger: Ledger, move: ReadsMove, checksum: number): void {
  const secret = secretFor(move);
  const hash = hashOf(ledger.matchId, ledger.turns.length, ledger.side, secret);
  ledger.ours ??= { secret, commitment: { hash, checksum } };
}

/** Whether the two picked in different states. */
export function isDesynced({ ours, theirs }: Ledger): boolean {
  return ours !== undefined && theirs !== undefined && ours.commitment.checksum !== theirs.checksum;
}

/** Our secret is in it only once we hold their commitment. */
export function statementOf(ledger: Ledger): Statement {
  const { turns, previous, ours, theirs } = ledger;
  const secret = theirs && !isDesynced(ledger) ? ours?.secret : undefined;
  return { turn: turns.length, previous, commitment: ours?.commitment, secret };
}

function hearCommitment(ledger: Ledger, commitment: Commitment): void {
  ledger.theirs ??= commitment;
  if (ledger.theirs.hash !== commitment.hash)
    throw new BadInput("A pick was changed after it was committed.");
}

function hearSecret(ledger: Ledger, secret: Secret, isAllowed: (move: ReadsMove) => boolean): void {
  const { matchId, side, turns, ours, theirs } = ledger;
  if (!ours || !theirs) throw new BadInput("A pick was revealed before both were committed.");
  if (hashOf(matchId, turns.length, otherSide(side), secret) !== theirs.hash) {
    throw new BadInput("The pick revealed is not the one committed.");
  }
  if (!isAllowed(secret.move)) throw new BadInput("The pick revealed is not a move of this turn.");
  turns.push(side === 0 ? [ours.secret.move, secret.move] : [secret.move, ours.secret.move]);
  Object.assign(ledger, { previous: ours.secret, ours: undefined, theirs: undefined, spentMs: 0 });
}

/** Throws `BadInput` for what no honest game says. `isAllowed` knows the opponent's moves in the open turn. */
export function hear(ledger: Ledger, statement: Statement, isAllowed: (move: ReadsMove) => boolean): void {
  const { turn, previous, commitment, secret } = statement;
  if (isDesynced(ledger)) return;
  if (turn === ledger.turns.length + 1 && previous) hearSecret(ledger, previous, isAllowed);
  if (turn > ledger.turns.length) throw new BadInput("A turn was skipped.");
  if (turn < ledger.turns.length) return;
  if (commitment) hearCommitment(ledger, commitment);
  if (secret && !isDesynced(ledger)) hearSecret(ledger, secret, isAllowed);
}
