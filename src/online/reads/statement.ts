// The only message of Reads. It says all that the opponent may know, so a lost one is made good by the
// next, and one that comes twice does no harm.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { BadInput } from "../../parsing/bad-input.ts";
import { U32Schema } from "../lobby.ts";
import { CommitmentSchema, SecretSchema } from "./commitment.ts";

const MAX_STATEMENT_BYTES = 1024;

const StatementSchema = v.object({
  /** How many turns the sender has settled. */
  turn: U32Schema,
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
