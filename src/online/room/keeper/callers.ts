import type { Connection } from "../../../../netcode/transports/peerjs.ts";
import type { SignedResult } from "../../match/result.ts";
import type { Address } from "../../signalling/addresses.ts";
import { type Channel, encodeMessage } from "../../signalling/channel.ts";
import type { RateLimit } from "../../signalling/rate-limit.ts";
import type { Listener } from "../../signalling/retry.ts";
import type { Transport } from "../../world.ts";
import { type Action, applyAction } from "../actions.ts";
import type { Archives, SharedReplay } from "../archive.ts";
import type { FromKeeper, Knock, Refusal } from "../messages.ts";
import { type Room, roomTime } from "../room.ts";
import type { RoomState } from "../state.ts";

/** How a page reached the keeper. The keeper's own page has no connection. */
export interface Arrival {
  readonly address: Address;
  readonly isWatcher: boolean;
  /** It came by the link from before the last renewal. */
  readonly isByOldLink?: boolean;
  readonly via?: { readonly transport: Transport; readonly connection: Connection };
}

export interface Caller extends Arrival {
  readonly channel: Channel<FromKeeper>;
  /** When it came or, for a member, was last among those present. */
  cameAtMs: number;
  readonly nonce: string;
  readonly chatLimit: RateLimit;
  /** Each match that is asked for makes its player send it all again. */
  readonly watchLimit: RateLimit;
  /** Whether it has been sent the links and the chat. */
  hasJoined?: boolean;
  /** From its hello. A member's is proved by the time that it `isIn`. */
  key?: string;
  isIn: boolean;
  pingMs?: number;
  /** The match whose frames it wants. It gets none until a feed starts from the first. */
  watches?: { readonly match: string; readonly from: string; isFed: boolean };
}

export interface Keeper {
  readonly room: Room;
  readonly archives: Archives;
  state: RoomState;
  callers: readonly Caller[];
  takesLaterCopyUntilMs: number;
  /** Only they may bring one: those who were in the room as this page last knew it. */
  readonly formerMembers: readonly string[];
  /** What has joined the archives, and is yet to be passed on. */
  readonly news: { results: SignedResult[]; replays: SharedReplay[] };
  /** Watchers who wait to be let in, by their pass, on a host with no relay. */
  readonly knocks: Map<string, Knock & { readonly atMs: number }>;
  /** Whether each pass that was decided on may come in. */
  readonly passes: Map<string, boolean>;
  watchLink?: { readonly secret: string; readonly listener: Listener };
  /** From before the last renewal. */
  oldLink?: { readonly code: string; listener?: Listener };
  /** The results, and the tables' scores, as they were when last compared. */
  compared?: { readonly results: readonly SignedResult[]; readonly tables: string };
  /** Somebody has called with another version of the game. */
  hasMetOtherVersion: boolean;
  ping: { readonly id: number; readonly sentAtMs: number };
  tickedAtMs: number;
}

export const admitted = ({ callers }: Keeper): Caller[] =>
  callers.filter(({ isIn, channel }) => isIn && channel.isOpen);
export const members = (keeper: Keeper): Caller[] => admitted(keeper).filter(({ isWatcher }) => !isWatcher);
export const watchers = (keeper: Keeper): Caller[] => admitted(keeper).filter(({ isWatcher }) => isWatcher);

export function sendTo(callers: readonly Caller[], message: FromKeeper, bytes?: Uint8Array): void {
  const byTransport = new Map<Transport, Connection[]>();
  for (const { via, channel } of callers) {
    if (via) byTransport.set(via.transport, [...(byTransport.get(via.transport) ?? []), via.connection]);
    else channel.send(message, bytes);
  }
  const whole = encodeMessage(message, bytes);
  for (const [transport, connections] of byTransport) transport.sendToMany(connections, whole);
}

/** Puts an action next in order, for the keeper and for everybody else. */
export function apply(keeper: Keeper, action: Action, by = keeper.room.me.key): void {
  const at = roomTime(keeper.room);
  keeper.state = applyAction(keeper.state, action, by, at);
  sendTo(admitted(keeper), { type: "action", action, by, at });
}

export function turnAway({ channel }: Caller, reason: Refusal): void {
  channel.send({ type: "bye", reason });
  channel.close();
}
