// Letting a page in: each side proves that it belongs to the room, and then the caller is given its state.
import * as v from "valibot";
import { BadInput } from "../../../parsing/bad-input.ts";
import { openChannel } from "../../signalling/channel.ts";
import { KeySchema } from "../../signalling/keys.ts";
import { createRateLimit } from "../../signalling/rate-limit.ts";
import type { Pipe } from "../../world.ts";
import { applyAction, refusalOf } from "../actions.ts";
import { MAX_MEMBERS } from "../bracket.ts";
import { createChatLimit } from "../chat.ts";
import { type FromKeeper, proofToSign, type Refusal, type ToKeeper, ToKeeperSchema } from "../messages.ts";
import { roomTime } from "../room.ts";
import { MAX_WATCHERS, memberOf, type RoomState } from "../state.ts";
import {
  type Arrival,
  admitted,
  type Caller,
  type Keeper,
  members,
  sendTo,
  turnAway,
  watchers,
} from "./callers.ts";
import { hear } from "./forwarding.ts";

const MESSAGES_PER_SECOND = 40;
/**
 * Whoever is quickest takes a room over, and may have missed something. So for this long after the first
 * member finds them, they take a later copy from anybody. That gives a cheat no power that they would not
 * have had by taking over first.
 */
const TAKES_LATER_COPY_MS = 20_000;
/** For members and for watchers, each by themselves, so that a posted watch link shuts no member out. */
const MAX_CALLERS = 2 * Math.max(MAX_MEMBERS, MAX_WATCHERS);
/** A copy from further ahead than this is no honest one. */
const MOST_CLOCK_DRIFT_MS = 24 * 3_600_000;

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

function admitWatcher(keeper: Keeper, caller: Caller): void {
  if (watchers(keeper).length >= MAX_WATCHERS) {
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

function takeLaterCopy(keeper: Keeper, copy: RoomState): void {
  const { state, room } = keeper;
  const isLater = copy.id === state.id && copy.founder === state.founder && copy.version > state.version;
  if (!isLater || copy.at > roomTime(room) + MOST_CLOCK_DRIFT_MS || copy.removed.includes(room.me.key))
    return;
  keeper.state = applyAction(copy, { type: "take-over" }, room.me.key, roomTime(room));
  sendState(keeper, admitted(keeper));
}

function sendState(keeper: Keeper, callers: readonly Caller[]): void {
  sendTo(callers, {
    type: "state",
    state: keeper.state,
    at: Math.max(keeper.state.at, roomTime(keeper.room)),
  });
}
