import { BadInput } from "../../../parsing/bad-input.ts";
import { newRoomCode } from "../../signalling/room-code.ts";
import { type Request, refusalOf } from "../actions.ts";
import { isGenuineLine } from "../chat.ts";
import { archivedMessages, type FromKeeper, type ToKeeper } from "../messages.ts";
import { hostOf, isPresent } from "../state.ts";
import { admitted, apply, type Caller, type Keeper, members, sendTo, turnAway } from "./callers.ts";

/** Throws `BadInput` for what no honest page sends. */
export function hear(keeper: Keeper, caller: Caller, message: ToKeeper, bytes: Uint8Array): void {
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
    hearRequest(keeper, caller, key, message.request);
  } else if (message.type === "archived") {
    archives.results.offer(message.results, caller.channel.close);
    archives.replays.offer(message.replays, caller.channel.close);
  } else if (message.type === "chat") {
    if (!caller.chatLimit.spend(now()) || !isPresent(keeper.state, key)) return;
    const { line } = message;
    if (line.key !== key || !isGenuineLine(cryptography, keeper.state.id, line))
      throw new BadInput("That is not their line.");
    sendToPresent(keeper, { type: "chat", lines: [line] });
  } else if (message.type === "frames") {
    forwardFrames(keeper, key, message.first, bytes);
  } else if (message.type === "renew-link") {
    if (key === hostOf(keeper.state)) renewLinks(keeper);
  } else {
    throw new BadInput(`"${message.type}" is out of place.`);
  }
}

function hearRequest(keeper: Keeper, caller: Caller, key: string, request: Request): void {
  const { code = "", watchSecret = "", chat } = keeper.room;
  apply(keeper, request, key);
  if (!caller.hasJoined && isPresent(keeper.state, key)) {
    caller.hasJoined = true;
    caller.channel.send({ type: "links", code, watchSecret });
    caller.channel.send({ type: "chat", lines: [...chat] });
  }
  // Two may have been let in for the last place, and a removal ends a stay.
  for (const member of members(keeper)) {
    const isAffected = request.type === (member === caller ? "join" : "remove");
    const refusal = isAffected && refusalOf(keeper.state, member.key as string);
    if (refusal) turnAway(member, refusal);
  }
}

/** `first` is set on the batch that begins a match's feed. */
function forwardFrames(keeper: Keeper, from: string, first: string | undefined, bytes: Uint8Array): void {
  const spectators = admitted(keeper).filter(({ watches }) => watches?.from === from);
  for (const { watches } of spectators) if (watches && first) watches.isFed = watches.match === first;
  const fed = spectators.filter(({ watches }) => watches?.isFed);
  sendTo(fed, { type: "frames" }, bytes);
}

function renewLinks(keeper: Keeper): void {
  const { code = "", world } = keeper.room;
  keeper.oldLink?.listener?.need(false);
  keeper.oldLink = { code };
  sendToPresent(keeper, { type: "links", code: newRoomCode(), watchSecret: world.randomToken() });
}

/** Secrets and chat go only to members whom everybody can see in the room, and the host can remove. */
function sendToPresent(keeper: Keeper, message: FromKeeper): void {
  const present = members(keeper).filter(({ key }) => isPresent(keeper.state, key));
  sendTo(present, message);
}
