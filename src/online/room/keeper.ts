// One member keeps the room: it lets pages in, puts their requests in order, and passes everything on.
// Its own page talks to it like any other member.
import * as v from "valibot";
import type { Connection } from "../../../netcode/transports/peerjs.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import type { SignedResult } from "../match/result.ts";
import { type Address, memberAddress, watchAddress } from "../signalling/addresses.ts";
import { type Channel, encodeMessage, openChannel } from "../signalling/channel.ts";
import { KeySchema } from "../signalling/keys.ts";
import { createRateLimit, type RateLimit } from "../signalling/rate-limit.ts";
import { keepListening, type Listing } from "../signalling/retry.ts";
import { newRoomCode } from "../signalling/room-code.ts";
import type { Pipe, Transport } from "../world.ts";
import { type Action, applyAction, refusalOf } from "./actions.ts";
import type { Archives, SharedReplay } from "./archive.ts";
import { MAX_MEMBERS } from "./bracket.ts";
import { createChatLimit, isGenuineLine } from "./chat.ts";
import {
  archivedMessages,
  type FromKeeper,
  type Knock,
  KnockSchema,
  proofToSign,
  type Refusal,
  SILENT_AFTER_MS,
  type ToKeeper,
  ToKeeperSchema,
} from "./messages.ts";
import { isFighting, type Room, roomTime, transportToRoom } from "./room.ts";
import { hostOf, MAX_WATCHERS, memberOf, type RoomState } from "./state.ts";

const MESSAGES_PER_SECOND = 40;
const PING_EVERY_MS = 2000;
const PINGS_PER_REPORT = 3;
const TICK_EVERY_MS = 1000;
/**
 * Whoever is quickest takes a room over, and may have missed something. So for this long after the first
 * member finds them, they take a later copy from anybody. That is no more than the bringer could have had by
 * being quicker.
 */
const TAKES_LATER_COPY_MS = 20_000;
/** For members and for watchers, each by themselves, so that a posted watch link shuts no member out. */
const MAX_CALLERS = 2 * Math.max(MAX_MEMBERS, MAX_WATCHERS);
/** A copy from further ahead than this is no honest one. */
const MOST_CLOCK_DRIFT_MS = 24 * 3_600_000;
/** A watcher who waits to be let in calls again and again. One who has stopped is forgotten. */
const KNOCK_KEPT_MS = 20_000;

/** How a page reached the keeper. The keeper's own page has no connection. */
interface Arrival {
  readonly address: Address;
  readonly isWatcher: boolean;
  /** It came by the link from before the last renewal. */
  readonly isByOldLink?: boolean;
  readonly via?: { readonly transport: Transport; readonly connection: Connection };
}

interface Caller extends Arrival {
  readonly channel: Channel<FromKeeper>;
  /** When it came or, for a member, was last in the room. One who stays out of sight is hung up on. */
  cameAtMs: number;
  readonly nonce: string;
  readonly chatLimit: RateLimit;
  /** Each match that is asked for makes its player send it all again. */
  readonly watchLimit: RateLimit;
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
  watchDoor?: { readonly secret: string; readonly listing: Listing };
  oldLink?: Listing;
  /** Somebody has called with another version of the game. */
  hasMetOtherVersion: boolean;
  ping: { readonly id: number; readonly sentAtMs: number };
  tickedAtMs: number;
}

export function startKeeping(room: Room, state: RoomState, archives: Archives, isNew: boolean): Keeper {
  const never = Number.NEGATIVE_INFINITY;
  return {
    room,
    archives,
    state: applyAction(state, { type: "take-over" }, room.me.key, roomTime(room)),
    callers: [],
    takesLaterCopyUntilMs: isNew ? never : Number.POSITIVE_INFINITY,
    formerMembers: [state.founder, ...state.members.map(({ key }) => key)],
    news: { results: [], replays: [] },
    knocks: new Map(),
    passes: new Map(),
    hasMetOtherVersion: false,
    ping: { id: 0, sentAtMs: never },
    tickedAtMs: never,
  };
}

/** `isListed`: a keeper whom nobody can reach must not take their absence for their fault. */
export function updateKeeper(keeper: Keeper, isListed: boolean): void {
  const nowMs = keeper.room.world.now();
  dropSilentCallers(keeper, nowMs);
  listenForWatchers(keeper, isListed);
  keeper.oldLink?.need(true);
  passOnNews(keeper);
  if (nowMs - keeper.ping.sentAtMs >= PING_EVERY_MS) ping(keeper, nowMs);
  if (nowMs - keeper.tickedAtMs < TICK_EVERY_MS) return;
  keeper.tickedAtMs = nowMs;
  countResults(keeper);
  askForFrames(keeper);
  if (isListed) tick(keeper);
}

export function stopKeeping(keeper: Keeper): void {
  for (const { channel } of keeper.callers) channel.close();
  keeper.callers = [];
  keeper.watchDoor?.listing.need(false);
  keeper.oldLink?.need(false);
}

export function acceptCaller(keeper: Keeper, pipe: Pipe, arrival: Arrival): void {
  const { now, randomToken } = keeper.room.world;
  const channel = openChannel<ToKeeper, FromKeeper>(pipe, {
    now,
    schema: ToKeeperSchema,
    messagesPerSecond: MESSAGES_PER_SECOND,
    onMessage: (message, bytes) =>
      caller.isIn ? hear(keeper, caller, message, bytes) : greet(keeper, caller, message),
  });
  const caller: Caller = {
    ...arrival,
    channel,
    cameAtMs: now(),
    nonce: randomToken(),
    chatLimit: createChatLimit(5),
    watchLimit: createRateLimit(20, 0.25),
    isIn: false,
  };
  channel.listen();
  if (keeper.callers.filter(({ isWatcher }) => isWatcher === arrival.isWatcher).length >= MAX_CALLERS)
    channel.close();
  else keeper.callers = [...keeper.callers, caller];
}

function turnAway({ channel }: Caller, reason: Refusal): void {
  channel.send({ type: "bye", reason });
  channel.close();
}

/** The keeper proves itself first, so a caller tells an impostor nothing. */
function greet(keeper: Keeper, caller: Caller, message: ToKeeper): void {
  const { world, me } = keeper.room;
  const { address, channel, key } = caller;
  if (message.type === "hello" && message.version !== world.version) {
    keeper.hasMetOtherVersion ||= !caller.isWatcher;
    turnAway(caller, "version");
  } else if (message.type === "hello" && !key && message.nonce && v.is(KeySchema, message.key)) {
    caller.key = message.key;
    const proof = proofToSign("keeper", me.key, message.key, message.nonce);
    channel.send({
      type: "challenge",
      key: me.key,
      addressKey: address.identity.key,
      addressSignature: address.identity.sign(proof),
      ownSignature: me.sign(proof),
      nonce: caller.nonce,
      stateVersion: keeper.state.version,
    });
    if (caller.isWatcher) admitWatcher(keeper, caller);
  } else if (message.type === "proof" && key) {
    const proof = proofToSign("member", key, me.key, caller.nonce);
    const { isSignedBy } = world.cryptography;
    if (
      !isSignedBy(address.identity.key, proof, message.addressSignature) ||
      !isSignedBy(key, proof, message.ownSignature)
    ) {
      throw new BadInput("A member needs the room's code, and their own key.");
    }
    admitMember(keeper, caller, key, message.state);
  } else {
    throw new BadInput("A talk begins with a hello and a proof.");
  }
}

const present = ({ callers }: Keeper): Caller[] =>
  callers.filter(({ isIn, channel }) => isIn && channel.isOpen);
const members = (keeper: Keeper): Caller[] => present(keeper).filter(({ isWatcher }) => !isWatcher);

function admitWatcher(keeper: Keeper, caller: Caller): void {
  if (present(keeper).filter(({ isWatcher }) => isWatcher).length >= MAX_WATCHERS) {
    turnAway(caller, "watchers-full");
    return;
  }
  caller.isIn = true;
  sendState(keeper, [caller]);
}

function admitMember(keeper: Keeper, caller: Caller, key: string, theirCopy: RoomState | undefined): void {
  const { room } = keeper;
  const { now } = room.world;
  if (caller.via)
    keeper.takesLaterCopyUntilMs = Math.min(keeper.takesLaterCopyUntilMs, now() + TAKES_LATER_COPY_MS);
  if (theirCopy && now() < keeper.takesLaterCopyUntilMs && keeper.formerMembers.includes(key))
    takeLaterCopy(keeper, theirCopy);
  const isNewcomer = !memberOf(keeper.state, key);
  let refusal: Refusal | undefined = refusalOf({ ...keeper.state, at: roomTime(room) }, key);
  if (isNewcomer && caller.isByOldLink) refusal ??= "renewed";
  if (isNewcomer && room.isQuick && keeper.state.members.length >= 2) refusal ??= "full";
  if (refusal) {
    turnAway(caller, refusal);
    return;
  }
  for (const earlier of members(keeper)) if (earlier.key === key) turnAway(earlier, "replaced");
  // Its page has started afresh, and so has any feed of frames from it.
  for (const { watches } of keeper.callers) if (watches?.from === key) watches.isFed = false;
  caller.isIn = true;
  sendState(keeper, [caller]);
}

/** Secrets and chat go only to those whom everybody can see in the room, and the host can remove. */
const isInSight = ({ state }: Keeper, { key = "" }: Caller): boolean =>
  memberOf(state, key)?.awaySince === null;
const membersInSight = (keeper: Keeper): Caller[] =>
  members(keeper).filter((caller) => isInSight(keeper, caller));

function welcome({ room }: Keeper, caller: Caller): void {
  caller.hasJoined = true;
  caller.channel.send({ type: "links", code: room.code as string, watchSecret: room.watchSecret as string });
  caller.channel.send({ type: "chat", lines: [...room.chat] });
}

function takeLaterCopy(keeper: Keeper, copy: RoomState): void {
  const { state, room } = keeper;
  const isLater = copy.id === state.id && copy.founder === state.founder && copy.version > state.version;
  if (!isLater || copy.at > roomTime(room) + MOST_CLOCK_DRIFT_MS || copy.removed.includes(room.me.key))
    return;
  keeper.state = applyAction(copy, { type: "take-over" }, room.me.key, roomTime(room));
  sendState(keeper, present(keeper));
}

function sendState(keeper: Keeper, callers: readonly Caller[]): void {
  sendTo(callers, {
    type: "state",
    state: keeper.state,
    at: Math.max(keeper.state.at, roomTime(keeper.room)),
  });
}

function sendTo(callers: readonly Caller[], message: FromKeeper, bytes?: Uint8Array): void {
  const byTransport = new Map<Transport, Connection[]>();
  for (const { via, channel } of callers) {
    if (via) byTransport.set(via.transport, [...(byTransport.get(via.transport) ?? []), via.connection]);
    else channel.send(message, bytes);
  }
  const whole = encodeMessage(message, bytes);
  for (const [transport, connections] of byTransport) transport.sendToMany(connections, whole);
}

function apply(keeper: Keeper, action: Action, by = keeper.room.me.key): void {
  const at = roomTime(keeper.room);
  keeper.state = applyAction(keeper.state, action, by, at);
  sendTo(present(keeper), { type: "action", action, by, at });
}

function hear(keeper: Keeper, caller: Caller, message: ToKeeper, bytes: Uint8Array): void {
  const { results, replays } = keeper.archives;
  if (message.type === "pong") {
    if (message.id === keeper.ping.id)
      caller.pingMs = Math.round(keeper.room.world.now() - keeper.ping.sentAtMs);
  } else if (message.type === "watch") {
    if (!caller.watchLimit.spend(keeper.room.world.now(), message.wanted ? 1 : 0))
      throw new BadInput("Too many matches are asked for.");
    caller.watches = message.wanted ? { ...message.wanted, isFed: false } : undefined;
  } else if (message.type === "have") {
    const [forResults, forReplays] = [results.compare(message.results), replays.compare(message.replays)];
    const lacking = { results: forResults.theyLack, replays: caller.isWatcher ? [] : forReplays.theyLack };
    for (const archived of archivedMessages(lacking)) caller.channel.send(archived);
    if (!caller.isWatcher)
      caller.channel.send({ type: "want", results: forResults.weLack, replays: forReplays.weLack });
  } else if (caller.isWatcher) {
    throw new BadInput("A watcher has no say.");
  } else {
    hearMember(keeper, caller, caller.key as string, message, bytes);
  }
}

function hearMember(keeper: Keeper, caller: Caller, key: string, message: ToKeeper, bytes: Uint8Array): void {
  const { room, archives } = keeper;
  const { now, cryptography } = room.world;
  if (message.type === "request") {
    apply(keeper, message.request, key);
    if (!caller.hasJoined && isInSight(keeper, caller)) welcome(keeper, caller);
    // Two may have been let in for the last place, and a removal ends a stay.
    for (const member of members(keeper)) {
      const isAffected =
        member === caller ? message.request.type === "join" : message.request.type === "remove";
      const refusal = isAffected && refusalOf(keeper.state, member.key as string);
      if (refusal) turnAway(member, refusal);
    }
  } else if (message.type === "archived") {
    archives.results.offer(message.results, caller.channel.close);
    archives.replays.offer(message.replays, caller.channel.close);
  } else if (message.type === "chat") {
    if (!caller.chatLimit.spend(now()) || !isInSight(keeper, caller)) return;
    const { line } = message;
    if (line.key !== key || !isGenuineLine(cryptography, keeper.state.id, line))
      throw new BadInput("That is not their line.");
    sendTo(membersInSight(keeper), { type: "chat", lines: [line] });
  } else if (message.type === "frames") {
    const watchers = present(keeper).filter(({ watches }) => watches?.from === key);
    for (const { watches } of watchers)
      if (watches && message.first) watches.isFed = watches.match === message.first;
    sendTo(
      watchers.filter(({ watches }) => watches?.isFed),
      { type: "frames" },
      bytes,
    );
  } else if (message.type === "renew-link") {
    if (key === hostOf(keeper.state)) renewLinks(keeper);
  } else {
    throw new BadInput(`"${message.type}" is out of place.`);
  }
}

/** The old id is kept. Otherwise a member who was away would find it free, and open a second room under it. */
function renewLinks(keeper: Keeper): void {
  const { room } = keeper;
  const { world } = room;
  const address = memberAddress(world.cryptography, room.code as string);
  const transport = transportToRoom(room);
  keeper.oldLink?.need(false);
  keeper.oldLink =
    transport &&
    keepListening(world, transport, address.id, {
      onConnection: (connection) =>
        acceptCaller(keeper, connection, {
          address,
          isWatcher: false,
          isByOldLink: true,
          via: { transport, connection },
        }),
    });
  sendTo(membersInSight(keeper), { type: "links", code: newRoomCode(), watchSecret: world.randomToken() });
}

function dropSilentCallers(keeper: Keeper, nowMs: number): void {
  for (const caller of keeper.callers) {
    if (caller.isIn && (caller.isWatcher || isInSight(keeper, caller))) caller.cameAtMs = nowMs;
    if (Math.max(caller.channel.silentMs, nowMs - caller.cameAtMs) >= SILENT_AFTER_MS) caller.channel.close();
  }
  const gone = keeper.callers.filter(({ channel }) => !channel.isOpen);
  if (gone.length > 0) keeper.callers = keeper.callers.filter(({ channel }) => channel.isOpen);
  for (const { key = "", isIn, isWatcher } of gone) {
    const isStillHere = members(keeper).some((member) => member.key === key);
    if (isIn && !isWatcher && !isStillHere && memberOf(keeper.state, key))
      apply(keeper, { type: "away", key });
  }
}

/** A watcher comes through a relay. Where there is none, this page's address waits for its player's leave. */
function listenForWatchers(keeper: Keeper, isListed: boolean): void {
  const { world, watchSecret: secret, isQuick, profile } = keeper.room;
  const { relay, turn, direct } = world.network;
  const transport = relay ?? turn ?? (profile.allowsDirect ? direct : undefined);
  if (secret && transport && !isQuick && keeper.watchDoor?.secret !== secret) {
    keeper.watchDoor?.listing.need(false);
    for (const { isWatcher, channel } of keeper.callers) if (isWatcher) channel.close();
    const address = watchAddress(world.cryptography, secret);
    const listing = keepListening(world, transport, address.id, {
      admits: transport === direct ? (greeting) => hearKnock(keeper, greeting) : undefined,
      onConnection: (connection) =>
        acceptCaller(keeper, connection, { address, isWatcher: true, via: { transport, connection } }),
    });
    keeper.watchDoor = { secret, listing };
  }
  keeper.watchDoor?.listing.need(isListed && transport !== undefined);
}

function hearKnock({ knocks, passes, room }: Keeper, greeting: unknown): boolean {
  const { success, output: knock } = v.safeParse(KnockSchema, greeting);
  if (!success) return false;
  const isUndecided = !passes.has(knock.pass) && (knocks.has(knock.pass) || knocks.size < MAX_WATCHERS);
  if (isUndecided) knocks.set(knock.pass, { ...knock, atMs: room.world.now() });
  return passes.get(knock.pass) === true;
}

export function answerKnock({ knocks, passes }: Keeper, pass: string, mayComeIn: boolean): void {
  knocks.delete(pass);
  passes.set(pass, mayComeIn);
}

/** Without a relay each copy of a message is an upload of its own, so in a match what can wait does. */
const sparesUpload = (room: Room): boolean => !room.world.network.relay && isFighting(room);

function passOnNews(keeper: Keeper): void {
  const { news, room } = keeper;
  if (news.results.length + news.replays.length === 0) return;
  countResults(keeper);
  if (sparesUpload(room)) return;
  for (const message of archivedMessages({ results: news.results.splice(0), replays: [] }))
    sendTo(present(keeper), message);
  for (const message of archivedMessages({ results: [], replays: news.replays.splice(0) }))
    sendTo(members(keeper), message);
}

/** It looks through all results, since a set that was played while the room was split may be called again. */
function countResults(keeper: Keeper): void {
  for (const { result } of keeper.archives.results.items) {
    const { id, set, players } = result.match;
    const table = keeper.state.tables.find((each) => each.set === set);
    const isUncounted =
      table && !table.counted.includes(id) && players.every((key) => table.players.includes(key));
    if (isUncounted) apply(keeper, { type: "count", set, match: id, players, winner: result.winner });
  }
}

function askForFrames(keeper: Keeper): void {
  for (const { key, channel } of members(keeper)) {
    const unfed = keeper.callers.filter(({ watches }) => watches?.isFed === false && watches.from === key);
    for (const match of new Set(unfed.map(({ watches }) => watches?.match as string)))
      channel.send({ type: "send-frames", match });
  }
}

function ping(keeper: Keeper, nowMs: number): void {
  const id = keeper.ping.id + 1;
  keeper.ping = { id, sentAtMs: nowMs };
  const pingOf = (key: string): number | null =>
    members(keeper).find((caller) => caller.key === key)?.pingMs ?? null;
  const pingsMs =
    id % PINGS_PER_REPORT === 0 && !sparesUpload(keeper.room)
      ? keeper.state.members.map(({ key }) => pingOf(key))
      : undefined;
  sendTo(present(keeper), { type: "ping", id, pingsMs });
}

function tick(keeper: Keeper): void {
  const { state, room, knocks } = keeper;
  for (const [pass, { atMs }] of knocks) if (room.world.now() - atMs >= KNOCK_KEPT_MS) knocks.delete(pass);
  const count = present(keeper).length - members(keeper).length;
  const later = applyAction(state, { type: "tick" }, room.me.key, roomTime(room));
  const whatTimeChanges = (each: RoomState): string =>
    JSON.stringify([hostOf(each), each.tables.map(({ set, played }) => [set, played])]);
  if (count !== state.watchers) apply(keeper, { type: "watchers", count });
  else if (whatTimeChanges(later) !== whatTimeChanges(state)) apply(keeper, { type: "tick" });
}
