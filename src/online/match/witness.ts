// Two pages that hear nothing from each other cannot tell whose network failed. The server can: both report
// to its witness through a match, and it signs for one who has gone, if the other stayed all along.
import * as v from "valibot";
import type { Now } from "../../../netcode/index.ts";
import { otherSide, type Side } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { type Channel, messageSchema, openChannel } from "../signalling/channel.ts";
import { type Cryptography, type Identity, idOf, KeySchema, SignatureSchema } from "../signalling/keys.ts";
import { createRetry } from "../signalling/retry.ts";
import type { Pipe, World } from "../world.ts";
import {
  countersigned,
  isTrueProposal,
  type MatchHeader,
  MatchHeaderSchema,
  mandateToSign,
  type Proposal,
  ProposalSchema,
  resultToSign,
  SideSchema,
  type SignedResult,
  SignedResultSchema,
} from "./result.ts";

const ToWitnessSchema = v.variant("type", [
  messageSchema("attend", { match: MatchHeaderSchema, side: SideSchema, mandate: SignatureSchema }),
  messageSchema("here", { proposal: v.optional(ProposalSchema) }),
]);
const FromWitnessSchema = v.variant("type", [
  messageSchema("key", { key: KeySchema }),
  /** `theirs` is what the other player has signed. `hasOurs` says that the same is known of this one. */
  messageSchema("status", {
    wouldSign: v.boolean(),
    hasOurs: v.boolean(),
    theirs: v.optional(ProposalSchema),
  }),
  messageSchema("result", { signed: SignedResultSchema }),
]);
type ToWitness = v.InferOutput<typeof ToWitnessSchema>;
type FromWitness = v.InferOutput<typeof FromWitnessSchema>;

const REPORT_EVERY_MS = 1000;
/** A reload fits in it. After a longer gap a player has not stayed. */
const LONGEST_GAP_MS = 6000;
/** Less than the 30 s that a page waits, which it counts from a little earlier. */
const GONE_AFTER_MS = 25_000;
/** A claim that was offered stands this much longer, even if the other player returns just then. */
const OFFER_STANDS_MS = 6000;
/** A page offers a claim only on a status this fresh. */
const STATUS_FRESH_MS = 2500;
/** So long can a loser stay away, and still be told by the witness. */
const KEPT_MS = 3_600_000;
const MAX_MATCHES = 100_000;
const MESSAGES_PER_SECOND = 3;

interface Attendance {
  readonly mandate: string;
  /** The start and the end of this player's latest stay. */
  sinceMs: number;
  seenAtMs: number;
  offeredAtMs: number;
  /** The witness never signs for a player who has signed for themselves. */
  proposal?: Proposal;
}

interface WitnessedMatch {
  readonly players: (Attendance | undefined)[];
  signed?: SignedResult;
  touchedAtMs: number;
}

/** The server's side. Gives a function that serves one player's connection. */
export function createWitness(now: Now, cryptography: Cryptography, witness: Identity): (pipe: Pipe) => void {
  /** The one touched longest ago comes first. */
  const matches = new Map<string, WitnessedMatch>();

  function touch(header: MatchHeader): WitnessedMatch {
    const match = matches.get(idOf(header)) ?? { players: [], touchedAtMs: 0 };
    matches.delete(idOf(header));
    for (const [id, { touchedAtMs }] of matches) {
      if (matches.size < MAX_MATCHES && now() - touchedAtMs < KEPT_MS) break;
      matches.delete(id);
    }
    matches.set(idOf(header), match);
    match.touchedAtMs = now();
    return match;
  }

  function answer(header: MatchHeader, side: Side, mandate: string, proposal?: Proposal): FromWitness {
    const match = touch(header);
    match.players[side] ??= {
      mandate,
      sinceMs: now(),
      seenAtMs: now(),
      offeredAtMs: Number.NEGATIVE_INFINITY,
    };
    const [own, other] = [match.players[side], match.players[otherSide(side)]];
    if (now() - own.seenAtMs > LONGEST_GAP_MS) own.sinceMs = now();
    own.seenAtMs = now();
    // Both may begin to report at slightly different times, hence the allowance.
    const hasOutstayed = other && own.sinceMs <= other.seenAtMs + REPORT_EVERY_MS;
    const wouldSign = Boolean(hasOutstayed && !other.proposal && now() - other.seenAtMs >= GONE_AFTER_MS);
    if (wouldSign) own.offeredAtMs = now();
    if (proposal && proposal.signature !== own.proposal?.signature) {
      const isTheirs = proposal.side === side && idOf(proposal.result.match) === idOf(header);
      if (!isTheirs || !isTrueProposal(cryptography, proposal))
        throw new BadInput("That is not their result.");
      own.proposal = proposal;
    }
    if (
      own.proposal &&
      other &&
      !other.proposal &&
      !match.signed &&
      now() - own.offeredAtMs <= OFFER_STANDS_MS
    ) {
      const signature = witness.sign(resultToSign(own.proposal.result));
      match.signed = countersigned(own.proposal, { witness: witness.key, mandate: other.mandate, signature });
    }
    if (match.signed) return { type: "result", signed: match.signed };
    return { type: "status", wouldSign, hasOurs: own.proposal !== undefined, theirs: other?.proposal };
  }

  return (pipe) => {
    let player: Extract<ToWitness, { type: "attend" }> | undefined;
    const channel = openChannel<ToWitness, FromWitness>(pipe, {
      now,
      schema: ToWitnessSchema,
      messagesPerSecond: MESSAGES_PER_SECOND,
      onMessage(message) {
        if (message.type === "attend") {
          const { match, side, mandate } = message;
          const isPlayer =
            !player &&
            cryptography.isSignedBy(match.players[side], mandateToSign(match, witness.key), mandate);
          player = isPlayer ? message : undefined;
        }
        if (!player) throw new BadInput("Only a player of the match may report.");
        const proposal = message.type === "here" ? message.proposal : undefined;
        channel.send(answer(player.match, player.side, player.mandate, proposal));
      },
    });
    channel.listen();
    channel.send({ type: "key", key: witness.key });
  };
}

export interface WitnessClient {
  /** Whether the server answers, so that any trouble is not at this end. */
  readonly isReachable: boolean;
  /** Whether it would now sign for the opponent. */
  readonly wouldSign: boolean;
  /** Whether it is sure never to sign for this player from now on. Until then the page must go on reporting. */
  readonly isDone: boolean;
  /** Reports that this page is here, with the result that it has signed, if any. */
  update(proposal: Proposal | undefined): void;
  close(): void;
}

/** A player's side. Undefined where the site has no witness. */
export function reportToWitness(
  world: World,
  { me, side, match }: { readonly me: Identity; readonly side: Side; readonly match: MatchHeader },
  hear: { signedResult(signed: SignedResult): void; proposal(theirs: Proposal): void },
): WitnessClient | undefined {
  const { now, network } = world;
  const { callWitness } = network;
  if (!callWitness) return undefined;
  let channel: Channel<ToWitness> | undefined;
  let reported: { readonly atMs: number; readonly proposal?: Proposal } | undefined;
  let wouldSign = false;
  let isDone = false;

  function onMessage(message: FromWitness): void {
    wouldSign = message.type === "status" && message.wouldSign;
    isDone = message.type === "result" || (message.type === "status" && message.hasOurs);
    if (message.type === "result") hear.signedResult(message.signed);
    if (message.type === "status" && message.theirs) hear.proposal(message.theirs);
    if (message.type !== "key") return;
    channel?.send({ type: "attend", match, side, mandate: me.sign(mandateToSign(match, message.key)) });
    reported = { atMs: now() };
  }
  const calls = createRetry(world, {
    attempt: (signal) => callWitness(match.id, signal),
    onSuccess(pipe: Pipe) {
      [reported, wouldSign] = [undefined, false];
      channel = openChannel(pipe, {
        now,
        schema: FromWitnessSchema,
        messagesPerSecond: MESSAGES_PER_SECOND,
        onMessage,
      });
      channel.listen();
    },
  });

  const client: WitnessClient = {
    get isReachable() {
      return channel?.isOpen === true && channel.silentMs < STATUS_FRESH_MS;
    },
    get isDone() {
      return isDone;
    },
    get wouldSign() {
      return wouldSign && client.isReachable;
    },
    update(proposal) {
      if (channel && channel.silentMs >= LONGEST_GAP_MS) channel.close();
      calls.need(!channel?.isOpen);
      if (!reported || (now() - reported.atMs < REPORT_EVERY_MS && proposal === reported.proposal)) return;
      reported = { atMs: now(), proposal };
      channel?.send({ type: "here", proposal });
    },
    close() {
      calls.need(false);
      channel?.close();
    },
  };
  return client;
}
