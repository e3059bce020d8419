// How a match ended. An honest page signs for one winner of a match and never another, and a result counts
// only with a signature for each player. So no match has two.
import * as v from "valibot";
import { PlayerNameSchema } from "../../content/setup.ts";
import { NOBODY, SIDES, type Side } from "../../engine/index.ts";
import { pairSchema, TimeSchema } from "../../parsing/fields.ts";
import {
  type Cryptography,
  DigestSchema,
  type Identity,
  KeySchema,
  type Signable,
  SignatureSchema,
} from "../signalling/keys.ts";

export const SideSchema = v.picklist(SIDES);
export const WinnerSchema = v.picklist([NOBODY, ...SIDES]);
export const SetIdSchema = v.pipe(v.string(), v.maxLength(64));

/** Which match a result is about. Both players make it from the ticket. */
export const MatchHeaderSchema = v.strictObject({
  id: DigestSchema,
  room: DigestSchema,
  set: SetIdSchema,
  at: TimeSchema,
  players: pairSchema(KeySchema),
  names: pairSchema(PlayerNameSchema),
  fighters: pairSchema(PlayerNameSchema),
});
export type MatchHeader = v.InferOutput<typeof MatchHeaderSchema>;

/** Only the first three can have a winner. */
const REASONS = ["finished", "gave-up", "claimed", "called-off", "desync", "nonsense", "abandoned"] as const;

export const ResultSchema = v.strictObject({
  match: MatchHeaderSchema,
  winner: WinnerSchema,
  reason: v.picklist(REASONS),
});
export type Result = v.InferOutput<typeof ResultSchema>;

/** A result that one player has signed, and that waits for the other's signature. */
export const ProposalSchema = v.strictObject({
  result: ResultSchema,
  side: SideSchema,
  signature: SignatureSchema,
});
export type Proposal = v.InferOutput<typeof ProposalSchema>;

/** The server's witness signs for a player who is away. `mandate` is that player's signed consent to that. */
const WitnessedSchema = v.strictObject({
  witness: KeySchema,
  mandate: SignatureSchema,
  signature: SignatureSchema,
});
type Countersignature = string | v.InferOutput<typeof WitnessedSchema>;

export const SignedResultSchema = v.strictObject({
  result: ResultSchema,
  signatures: pairSchema<Countersignature>(v.union([SignatureSchema, WitnessedSchema])),
});
export type SignedResult = v.InferOutput<typeof SignedResultSchema>;

export const resultToSign = (result: Result): Signable => ["result", result];
export const mandateToSign = (match: MatchHeader, witness: string): Signable => ["mandate", match, witness];

export function propose(me: Identity, side: Side, result: Result): Proposal {
  return { result, side, signature: me.sign(resultToSign(result)) };
}

export function countersigned({ result, side, signature }: Proposal, other: Countersignature): SignedResult {
  return { result, signatures: side === 0 ? [signature, other] : [other, signature] };
}

export function isTrueProposal({ isSignedBy }: Cryptography, { result, side, signature }: Proposal): boolean {
  return isSignedBy(result.match.players[side], resultToSign(result), signature);
}

export function isSignedByBoth({ isSignedBy }: Cryptography, { result, signatures }: SignedResult): boolean {
  const { players } = result.match;
  const hasSigned = (side: Side): boolean => {
    const signed = signatures[side];
    if (typeof signed === "string") return isSignedBy(players[side], resultToSign(result), signed);
    return (
      isSignedBy(players[side], mandateToSign(result.match, signed.witness), signed.mandate) &&
      isSignedBy(signed.witness, resultToSign(result), signed.signature)
    );
  };
  return players[0] !== players[1] && SIDES.every(hasSigned);
}
