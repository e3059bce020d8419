// The guest and the spectators call the host, and follow the lobby that it sends.
import type { Connection } from "../../netcode/transports/peerjs.ts";
import { builtInRulebook, type Rulebook, rulebookFrom } from "../content/rulebook.ts";
import { NOBODY } from "../engine/index.ts";
import { BadInput } from "../parsing/bad-input.ts";
import { readJson } from "../parsing/json.ts";
import { placeIn } from "../parsing/place.ts";
import { createCaller, type Dial } from "./caller.ts";
import { type Channel, openChannel } from "./channel.ts";
import { endPlay } from "./ending.ts";
import { blankSeat, checkTerms, emptyLobby, type Lobby, offerOf, type Seat, type Ticket } from "./lobby.ts";
import type { Memory } from "./memory.ts";
import type { Bye, Received } from "./messages.ts";
import type { Parting } from "./partings.ts";
import { boutFor, hearPlay, offerToResume, playFor, updatePlay } from "./play.ts";
import {
  createRoom,
  isPlaying,
  type OpenRoom,
  ownSeat,
  putSeat,
  type Room,
  reviewSeat,
  type World,
} from "./room.ts";
import { AWAY_AFTER_MS, CLAIM_AFTER_MS, countWait, mayCallOff, mayClaim } from "./waiting.ts";
import { watchBout } from "./watched-bout.ts";

interface VisitorStart extends Pick<Memory, "code" | "key" | "theirKey" | "mark"> {
  readonly dial: Dial;
  /** Null for a spectator. */
  readonly seat: Seat | null;
}

interface Visitor {
  readonly room: Room;
  readonly start: VisitorStart;
  /** Rules take effect with the lobby that follows them, whose options may name their stages. */
  nextRulebook: Rulebook;
  /** How far the present connection has come. */
  stage: "calling" | "welcomed" | "following";
  declinedId?: number;
}

/** The host echoes each of its guest's changes, and a spectator catches up at a batch a frame. */
const MESSAGES_PER_SECOND = 200;
/** A match that the host has closed gets this long to deliver its last frames. */
const LAST_FRAMES_MS = 1000;
const HOST_RULES = "The host's rules";

export function openVisitor(world: World, start: VisitorStart): OpenRoom {
  const { seat, theirKey, dial } = start;
  const rulebook = builtInRulebook();
  const lobby = emptyLobby(blankSeat("Host"));
  const side = seat ? 1 : NOBODY;
  const room = createRoom({ world, side, isEntered: false, lobby, rulebook, theirKey, publish });
  const visitor: Visitor = { room, start, nextRulebook: rulebook, stage: "calling" };
  const caller = createCaller({
    now: world.now,
    dial,
    onConnection: (connection) => (room.closed ? connection.close() : connect(visitor, connection)),
    onFailure(failure) {
      // Whoever has been in this room knows that it exists, so the host may only be reloading.
      if (!room.isEntered && !room.theirKey) close(room, failure);
    },
  });
  if (seat) putSeat(room, 1, seat);

  function publish(): void {
    const seat = ownSeat(room);
    if (seat) room.channel?.send({ type: "seat", seat });
  }

  return {
    room,
    update(nowMs, buttons) {
      if (!updatePlay(room, nowMs, buttons)) close(room, "dropped", "broken");
      countWait(room);
      stopWaiting(room);
      room.channel?.update();
      caller.need(!room.closed && isHostAway(room));
    },
    claimWin() {
      if (mayClaim(room)) close(room, "we-claimed", "claimed");
    },
    callOff() {
      if (mayCallOff(room)) close(room, "we-called-off", "called-off");
    },
    leave() {
      close(room, "we-left", "left");
      caller.need(false);
    },
  };
}

function close(room: Room, cause: Parting | Error, bye?: Bye): void {
  room.channel?.close(bye);
  room.channel = undefined;
  room.closed ??= cause;
  endPlay(room, cause instanceof Error ? "lost" : cause);
}

function isHostAway({ channel }: Room): boolean {
  return !channel || channel.silentMs >= AWAY_AFTER_MS;
}

/** In a match that still stands it is for the player to stop waiting, by claiming the win. */
function stopWaiting(room: Room): void {
  const isUnderWay = isPlaying(room);
  const stands = room.lobby.ticket?.matchId === room.play?.matchId;
  if (isUnderWay && !stands && room.waitedMs >= LAST_FRAMES_MS) endPlay(room, "abandoned");
  const mayGiveUp = !isUnderWay || room.side === NOBODY;
  if (mayGiveUp && isHostAway(room) && room.waitedMs >= CLAIM_AFTER_MS) close(room, "lost");
}

function connect(visitor: Visitor, connection: Connection): void {
  const { room, start } = visitor;
  room.channel?.close();
  room.channel = openChannel(connection, {
    now: room.world.now,
    messagesPerSecond: MESSAGES_PER_SECOND,
    onMessage: (message, channel) => hear(visitor, message, channel),
    onHangup(hangup) {
      room.channel = undefined;
      if (hangup !== "lost") close(room, hangup);
    },
  });
  visitor.stage = "calling";
  visitor.declinedId = undefined;
  room.channel.send({ type: "hello", version: room.world.version, key: start.key, code: start.code });
  room.publish();
  room.channel.listen();
}

function hear(visitor: Visitor, message: Received, channel: Channel): void {
  const { room } = visitor;
  if (visitor.stage === "calling") {
    if (message.type !== "welcome") throw new BadInput("A host begins with a welcome.");
    if (room.theirKey && message.key !== room.theirKey) throw new BadInput("This is another host.");
    room.theirKey = message.key;
    visitor.stage = "welcomed";
  } else if (message.type === "rules") {
    visitor.nextRulebook = rulebookFrom(readJson(message.bytes, HOST_RULES), placeIn(HOST_RULES));
  } else if (message.type === "lobby") {
    followLobby(visitor, message.lobby);
  } else if (room.side !== NOBODY || message.type === "bout") {
    hearPlay(room, message, channel);
  } else {
    throw new BadInput("A spectator has no part in that.");
  }
}

function followLobby(visitor: Visitor, lobby: Lobby): void {
  const { room, nextRulebook } = visitor;
  checkTerms(lobby, nextRulebook);
  const seat = ownSeat(room);
  room.lobby = lobby;
  room.rulebook = nextRulebook;
  room.isEntered = true;
  // The host's copy of our seat may be a round trip old.
  if (seat) putSeat(room, 1, seat);
  if (reviewSeat(room)) room.publish();
  if (lobby.ticket && lobby.ticket.matchId !== room.play?.matchId) takeTicket(visitor, lobby.ticket);
  const isInMatch = seat && lobby.ticket && lobby.ticket.matchId === room.play?.matchId;
  if (visitor.stage === "welcomed" && isInMatch) offerToResume(room);
  visitor.stage = "following";
}

function takeTicket(visitor: Visitor, ticket: Ticket): void {
  const { room, start } = visitor;
  const { matchId, entrants } = ticket;
  if (visitor.declinedId === matchId) return;
  const seat = ownSeat(room);
  const mark = start.mark?.matchId === matchId ? start.mark : undefined;
  if (seat && !mark && seat.readyFor !== offerOf(room.lobby, room.rulebook, entrants)) {
    visitor.declinedId = matchId;
    room.channel?.send({ type: "decline", matchId });
    return;
  }
  if (seat && isPlaying(room)) throw new BadInput("One match is under way already.");
  const play = playFor(room, ticket, mark);
  if (!play) {
    close(room, "version", "version");
    return;
  }
  endPlay(room, "abandoned");
  room.play = play;
  if (!mark) play.bout = seat ? boutFor(room, play) : watchBout(play.setup, matchId);
}
