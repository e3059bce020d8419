// One page's part in a room, and what its player can do there. open-room.ts keeps it up to date.
import * as v from "valibot";
import type { SpectatorFeed } from "../../../netcode/index.ts";
import { clamp, type Side } from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { LATEST_TIME } from "../../parsing/fields.ts";
import { hasEnded, type OnlineMatch, type SavedMatch } from "../match/online-match.ts";
import type { Opponent } from "../match/opponent.ts";
import { type SignedResult, SignedResultSchema } from "../match/result.ts";
import type { WatchedMatch } from "../match/spectator.ts";
import type { Channel } from "../signalling/channel.ts";
import { DigestSchema, type Identity } from "../signalling/keys.ts";
import type { RateLimit } from "../signalling/rate-limit.ts";
import { RoomCodeSchema } from "../signalling/room-code.ts";
import type { Transport, World } from "../world.ts";
import type { Request } from "./actions.ts";
import type { Archives } from "./archive.ts";
import { asOneLine, type ChatLine, isPhrase, lineToSign, MAX_CHAT_LENGTH } from "./chat.ts";
import type { Refusal, ToKeeper } from "./messages.ts";
import {
  hostOf,
  offerAt,
  type Profile,
  playersAt,
  type Ready,
  type RoomState,
  RoomStateSchema,
  type Table,
  tableOf,
} from "./state.ts";

/** What a browser keeps of a room, from which it can open the room again a moment or a week later. */
export const SavedRoomSchema = v.object({
  code: RoomCodeSchema,
  watchSecret: DigestSchema,
  isQuick: v.boolean(),
  state: RoomStateSchema,
  clockOffsetMs: v.number(),
  results: v.array(SignedResultSchema),
});
export type SavedRoom = v.InferOutput<typeof SavedRoomSchema>;

export interface RoomStorage {
  loadRoom(code: string): SavedRoom | undefined;
  saveRoom(room: SavedRoom): void;
  /** This player's latest match in that room. */
  loadMatch(roomId: string): SavedMatch | undefined;
  saveMatch(match: SavedMatch): void;
  /** Called once for each signed result that reaches this page, whoever played it. */
  noteResult(signed: SignedResult): void;
}

/** "nonsense": the keeper sent what no honest page sends. An error is a `TransportFailure`. */
export type ClosedBy = Refusal | "nonsense" | "we-left" | Error;

export interface Room {
  readonly world: World;
  readonly storage: RoomStorage;
  readonly me: Identity;
  /** Whether the other member is a stranger from quick match. Only this page's own knowledge says so. */
  readonly isQuick: boolean;
  /** A member knows the code, and learns the secret. Whoever came by the watch link has neither. */
  code?: string;
  watchSecret?: string;
  readonly watchCode?: string;

  /** At first it is the saved copy, if there is one. */
  state?: RoomState;
  archives?: Archives;
  /** From this machine's date to the room's clock. */
  clockOffsetMs: number;
  /** False until a keeper has first answered. */
  isEntered: boolean;
  /** To the keeper, once it has let this page in. */
  channel?: Channel<ToKeeper>;
  /** Why the last try to reach or keep the room failed, until one succeeds. */
  trouble?: Error;
  /** Why this page is out of the room for good. A match under way goes on. */
  closed?: ClosedBy;
  chat: readonly ChatLine[];
  readonly chatLimit: RateLimit;
  /** Each member's round trip to the keeper, by key. */
  pingsMs: ReadonlyMap<string, number>;

  /** Whether this member enters the room only to watch. */
  readonly comesToWatch?: boolean;
  /** These two are what this player wants. The state has them a round trip later. */
  profile: Profile;
  ready?: Ready;
  opponent?: Opponent;
  /** This player's match under way, or else their last one. */
  match?: OnlineMatch;
  /** That match's frames on their way to spectators. */
  feed?: { readonly match: OnlineMatch; readonly batches: SpectatorFeed; isFirst: boolean; sentAtMs: number };
  /** The set to watch, or "featured" for whichever is on. */
  watching?: string;
  watched?: WatchedMatch;
}

/** Dropped while the keeper is out of reach. What must not be lost is said again on connecting. */
export function request({ channel }: Room, asked: Request): void {
  channel?.send({ type: "request", request: asked });
}

/** The time by the room's clock, which only runs forward, whoever keeps it. */
export function roomTime({ world, clockOffsetMs, state }: Room): number {
  return clamp(Math.round(world.date() + clockOffsetMs), state?.at ?? 0, LATEST_TIME);
}

/** Undefined where the only way would give away an address that the player hides. */
export function transportToRoom({ world: { network }, profile }: Room): Transport | undefined {
  return network.relay ?? (profile.allowsDirect ? network.direct : network.turn);
}

export function isHost({ state, me }: Room): boolean {
  return state !== undefined && hostOf(state) === me.key;
}

export function ownTable({ state, me, isEntered }: Room): Table | undefined {
  return state && isEntered ? tableOf(state, me.key) : undefined;
}

export function ownSide({ me }: Room, { players }: Pick<Table, "players">): Side {
  return players[0] === me.key ? 0 : 1;
}

export function isFighting({ match }: Room): boolean {
  return match !== undefined && !hasEnded(match);
}

/** What this player would agree to by pressing Ready now. */
export function ownOffer(room: Room): string | undefined {
  const { state, me, profile } = room;
  const table = ownTable(room);
  if (!state || !table || table.ticket || isFighting(room)) return undefined;
  return offerAt(
    state,
    table,
    playersAt(state, table).map(({ key, pick }) => (key === me.key ? profile.pick : pick)),
  );
}

/** Give the offer that is on the screen, so that terms which changed in that instant start nothing. */
export function setReady(room: Room, offer: string | undefined): void {
  if (offer === room.ready?.offer || (offer !== undefined && offer !== ownOffer(room))) return;
  room.ready = offer === undefined ? undefined : { offer, nonce: room.world.randomToken() };
  request(room, { type: "ready", ready: room.ready ?? null });
}

export function changeProfile(room: Room, changes: Partial<Profile>): void {
  room.profile = { ...room.profile, ...changes };
  request(room, { type: "profile", profile: room.profile });
}

/** Only the host may. The old links stop working, and every member who is here is given the new ones. */
export function renewLink({ channel }: Room): void {
  channel?.send({ type: "renew-link" });
}

/** Throws `BadInput` if it cannot be sent, so that what was typed can be kept. */
export function say({ world, me, state, channel, chatLimit, isQuick }: Room, typed: string): void {
  const text = asOneLine(typed);
  if (text === "") return;
  if (text.length > MAX_CHAT_LENGTH)
    throw new BadInput(`A message holds up to ${MAX_CHAT_LENGTH} characters.`);
  if (isQuick && !isPhrase(text)) throw new BadInput("Strangers can send only the quick phrases.");
  if (!state || !channel) throw new BadInput("The room is out of reach. Send it again in a moment.");
  if (!chatLimit.spend(world.now())) throw new BadInput("That is too many messages at once. Wait a moment.");
  const said = { nonce: world.randomToken(), text };
  channel.send({
    type: "chat",
    line: { ...said, key: me.key, signature: me.sign(lineToSign(state.id, said)) },
  });
}
