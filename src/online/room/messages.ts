// What a page and the room's keeper say to each other.
import * as v from "valibot";
import { CountSchema, listUpTo, TimeSchema } from "../../parsing/fields.ts";
import { SignedResultSchema } from "../match/result.ts";
import { messageSchema } from "../signalling/channel.ts";
import { DigestSchema, KeySchema, type Signable, SignatureSchema } from "../signalling/keys.ts";
import { RoomCodeSchema } from "../signalling/room-code.ts";
import { ActionSchema, RequestSchema, stampFields } from "./actions.ts";
import { MAX_RESULTS, SharedReplaySchema } from "./archive.ts";
import { MAX_MEMBERS } from "./bracket.ts";
import { CHAT_LINES_KEPT, ChatLineSchema } from "./chat.ts";
import { RoomStateSchema } from "./state.ts";

/** The keeper speaks every two seconds, and is answered. After this long without either, the line is dead. */
export const SILENT_AFTER_MS = 6000;

/** Why the keeper turns a page away. */
const RefusalSchema = v.picklist([
  "version",
  "full",
  "watchers-full",
  "locked",
  "removed",
  "renewed",
  "replaced",
]);
export type Refusal = v.InferOutput<typeof RefusalSchema>;

/** A proof fits one talk between these two, so it cannot be used again or passed on. */
export function proofToSign(
  speaker: "keeper" | "member",
  speakerKey: string,
  listenerKey: string,
  nonce: string,
): Signable {
  return ["proof", speaker, speakerKey, listenerKey, nonce];
}

/** One signature by the key of the room's address, and one by the speaker's own. */
const proofFields = { addressSignature: SignatureSchema, ownSignature: SignatureSchema };

const archiveIds = {
  results: listUpTo(MAX_RESULTS, DigestSchema),
  replays: listUpTo(MAX_RESULTS, DigestSchema),
};
const ArchivedSchema = messageSchema("archived", {
  results: listUpTo(MAX_RESULTS, SignedResultSchema),
  replays: listUpTo(MAX_RESULTS, SharedReplaySchema),
});
/** Its bytes are a batch from a spectator feed. The first of a feed starts at the match's first frame. */
const FramesSchema = messageSchema("frames", { first: v.optional(DigestSchema) });

export const ToKeeperSchema = v.variant("type", [
  // This and "bye" never change, so that any two versions can tell each other that they differ.
  messageSchema("hello", { version: v.string(), key: v.string(), nonce: v.optional(DigestSchema) }),
  /** A member adds their copy of the room, if it is later than the keeper's. */
  messageSchema("proof", { ...proofFields, state: v.optional(RoomStateSchema) }),
  messageSchema("request", { request: RequestSchema }),
  messageSchema("have", archiveIds),
  ArchivedSchema,
  messageSchema("chat", { line: ChatLineSchema }),
  /** Asks for the frames of a match, which its first player sends. */
  messageSchema("watch", { wanted: v.nullable(v.object({ match: DigestSchema, from: KeySchema })) }),
  FramesSchema,
  messageSchema("renew-link", {}),
  messageSchema("pong", { id: CountSchema }),
]);
export type ToKeeper = v.InferOutput<typeof ToKeeperSchema>;

export const FromKeeperSchema = v.variant("type", [
  messageSchema("bye", { reason: RefusalSchema }),
  messageSchema("challenge", {
    ...proofFields,
    key: KeySchema,
    addressKey: KeySchema,
    nonce: DigestSchema,
    stateVersion: CountSchema,
  }),
  /** For members only. */
  messageSchema("links", { code: RoomCodeSchema, watchSecret: DigestSchema }),
  messageSchema("state", { state: RoomStateSchema, at: TimeSchema }),
  messageSchema("action", { action: ActionSchema, ...stampFields }),
  messageSchema("want", archiveIds),
  ArchivedSchema,
  messageSchema("chat", { lines: listUpTo(CHAT_LINES_KEPT, ChatLineSchema) }),
  /** To a match's first player: somebody has begun to watch. */
  messageSchema("send-frames", { match: DigestSchema }),
  FramesSchema,
  /** Now and then it has each member's round trip to the keeper, in the order of the members. */
  messageSchema("ping", {
    id: CountSchema,
    pingsMs: v.optional(listUpTo(MAX_MEMBERS, v.nullable(CountSchema))),
  }),
]);
export type FromKeeper = v.InferOutput<typeof FromKeeperSchema>;

/** What a watcher's call says on a static host, where the keeper must let it in. `pass` is their secret. */
export const KnockSchema = v.object({ name: v.pipe(v.string(), v.maxLength(64)), pass: DigestSchema });
export type Knock = v.InferOutput<typeof KnockSchema>;

type Archived = v.InferOutput<typeof ArchivedSchema>;

/** About 250 kB of results, or up to 2 MB of replays: well within a message. */
const RESULTS_PER_MESSAGE = 500;
const REPLAYS_PER_MESSAGE = 30;

export function* archivedMessages({ results = [], replays = [] }: Partial<Archived>): Generator<Archived> {
  for (let start = 0; start < results.length; start += RESULTS_PER_MESSAGE)
    yield { type: "archived", results: results.slice(start, start + RESULTS_PER_MESSAGE), replays: [] };
  for (let start = 0; start < replays.length; start += REPLAYS_PER_MESSAGE)
    yield { type: "archived", results: [], replays: replays.slice(start, start + REPLAYS_PER_MESSAGE) };
}
