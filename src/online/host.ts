// The host keeps the lobby, seats the guest, admits spectators, and starts each match.
import type { Connection } from "../../netcode/transports/peerjs.ts";
import { BadInput } from "../parsing/bad-input.ts";
import { fromBase64Url } from "../parsing/link.ts";
import { freshSeed } from "../play/driver.ts";
import { type Channel, type Hangup, openChannel } from "./channel.ts";
import { endPlay } from "./ending.ts";
import { feedGallery, type Gallery, showPlay } from "./gallery.ts";
import { blankSeat, type Lobby, MAX_SPECTATORS, setupOf, type Ticket } from "./lobby.ts";
import type { Memory } from "./memory.ts";
import type { Bye, Received } from "./messages.ts";
import type { Parting } from "./partings.ts";
import { boutFor, hearPlay, markOf, offerToResume, playFor, updatePlay } from "./play.ts";
import {
  createRoom,
  isPlaying,
  isReady,
  type OpenRoom,
  putSeat,
  type Room,
  reviewSeat,
  setReady,
  type World,
} from "./room.ts";
import { digestOf } from "./version.ts";
import { countWait, mayCallOff, mayClaim } from "./waiting.ts";

type HostStart = Pick<Room, "lobby" | "rulebook"> &
  Pick<Memory, "code" | "key" | "theirKey" | "mark" | "handover">;

export interface HostedRoom extends OpenRoom {
  accept(connection: Connection): void;
}

interface Host {
  readonly room: Room;
  readonly start: HostStart;
  /** Connected, and yet to say hello, with when they came. */
  readonly callers: Map<Channel, number>;
  readonly gallery: Gallery;
  /** The rules that everyone present has been sent. */
  sentRules: unknown;
}

type Hello = Extract<Received, { type: "hello" }>;

const MESSAGES_PER_SECOND = 20;
/** How long a caller, a spectator, or a guest between matches may be silent and keep their place. */
const KEEP_PLACE_MS = 15_000;

/** Give it the lobby as it was before a reload, and the room goes on from there. */
export function openHost(world: World, start: HostStart): HostedRoom {
  const { lobby, rulebook, theirKey, mark, handover } = start;
  const room = createRoom({ world, side: 0, isEntered: true, lobby, rulebook, theirKey, publish });
  const host: Host = { room, start, callers: new Map(), gallery: new Map(), sentRules: rulebook.file };
  const play = lobby.ticket && playFor(room, lobby.ticket, mark);
  if (play) room.play = { ...play, handover: handover === undefined ? undefined : fromBase64Url(handover) };
  else room.lobby = { ...lobby, ticket: null };
  publish();

  function publish(): void {
    reviewSeat(room);
    startIfBothReady(room);
    broadcast(host);
  }

  return {
    room,
    accept: (connection) => accept(host, connection),
    update(nowMs, buttons) {
      if (!updatePlay(room, nowMs, buttons)) dismissGuest(room, "dropped", "broken");
      countWait(room);
      if (!isPlaying(room) && room.waitedMs >= KEEP_PLACE_MS) dismissGuest(room, "lost");
      feedGallery(host.gallery);
      keepInTouch(host);
    },
    claimWin() {
      if (mayClaim(room)) dismissGuest(room, "we-claimed", "claimed");
    },
    callOff() {
      if (mayCallOff(room)) dismissGuest(room, "we-called-off", "called-off");
    },
    leave() {
      for (const channel of [...audienceOf(host), ...host.callers.keys()]) channel.close("left");
      room.closed = "we-left";
      endPlay(room, "we-left");
    },
  };
}

/** Only the host may, and only between matches. */
export function changeTerms(room: Room, terms: Pick<Room, "rulebook"> & Pick<Lobby, "options">): void {
  if (room.side !== 0 || isPlaying(room)) return;
  room.rulebook = terms.rulebook;
  room.lobby = { ...room.lobby, options: terms.options };
  room.publish();
}

function startIfBothReady(room: Room): void {
  const [host, guest] = room.lobby.seats;
  if (!guest || !room.channel || isPlaying(room) || !isReady(room, 0) || !isReady(room, 1)) return;
  const [matchId, seed] = [freshSeed(), freshSeed()];
  const entrants = [host, guest].map(({ name, pick }) => ({ name, pick })) as Ticket["entrants"];
  const setup = setupOf({ seed, entrants }, room.lobby, room.rulebook);
  room.lobby = { ...room.lobby, ticket: { matchId, seed, entrants, digest: digestOf(setup) } };
  room.play = { matchId, setup };
  room.play.bout = boutFor(room, room.play);
}

function audienceOf({ room, gallery }: Host): Channel[] {
  return room.channel ? [room.channel, ...gallery.keys()] : [...gallery.keys()];
}

function sendRules({ rulebook }: Room, channel: Channel): void {
  channel.send({ type: "rules" }, new TextEncoder().encode(JSON.stringify(rulebook.file)));
}

function broadcast(host: Host): void {
  const { room, gallery } = host;
  room.lobby = { ...room.lobby, spectators: gallery.size };
  for (const channel of audienceOf(host)) {
    if (host.sentRules !== room.rulebook.file) sendRules(room, channel);
    channel.send({ type: "lobby", lobby: room.lobby });
  }
  host.sentRules = room.rulebook.file;
  if (room.play && isPlaying(room)) showPlay(gallery, room.play);
}

function accept(host: Host, connection: Connection): void {
  const { now } = host.room.world;
  const channel = openChannel(connection, {
    now,
    messagesPerSecond: MESSAGES_PER_SECOND,
    onMessage: (message) => hear(host, channel, message),
    onHangup: (hangup) => part(host, channel, hangup),
  });
  if (host.room.closed) channel.close("left");
  else host.callers.set(channel, now());
  channel.listen();
}

function hear(host: Host, channel: Channel, message: Received): void {
  const { room } = host;
  if (message.type === "hello" && host.callers.delete(channel)) greet(host, channel, message);
  else if (channel !== room.channel) throw new BadInput("Only the guest has a say.");
  else if (message.type === "decline") cancelMatch(room, message.matchId);
  else if (message.type !== "seat") hearPlay(room, message, channel);
  else {
    putSeat(room, 1, message.seat);
    room.publish();
  }
}

function greet(host: Host, channel: Channel, { version, key, code }: Hello): void {
  const { room, start } = host;
  if (version !== room.world.version) {
    channel.close("version");
    if (key === room.theirKey) dismissGuest(room, "version");
    room.news = "version";
  } else if (code === undefined) admitSpectator(host, channel, key);
  else if (code !== start.code) throw new BadInput("A seat takes the room's code.");
  else if (room.lobby.seats[1] && key !== room.theirKey) channel.close("full");
  else seatGuest(host, channel, key);
}

function seatGuest({ room, start }: Host, channel: Channel, guestKey: string): void {
  room.channel?.close("replaced");
  if (guestKey !== room.theirKey) room.lobby = { ...room.lobby, score: [0, 0], played: 0 };
  putSeat(room, 1, { ...(room.lobby.seats[1] ?? blankSeat("Guest")), readyFor: null });
  room.channel = channel;
  room.theirKey = guestKey;
  room.news = undefined;
  channel.send({ type: "welcome", key: start.key });
  sendRules(room, channel);
  room.publish();
  if (isPlaying(room)) offerToResume(room);
}

function admitSpectator({ room, gallery }: Host, channel: Channel, key: string): void {
  for (const [earlier, watcher] of gallery) {
    if (watcher.key === key && gallery.delete(earlier)) earlier.close("replaced");
  }
  if (gallery.size >= MAX_SPECTATORS) {
    channel.close("gallery-full");
    return;
  }
  gallery.set(channel, { key });
  channel.send({ type: "welcome" });
  sendRules(room, channel);
  room.publish();
}

function cancelMatch(room: Room, matchId: number): void {
  const guest = room.lobby.seats[1];
  if (!guest || room.lobby.ticket?.matchId !== matchId || !room.play) return;
  if (markOf(room.play).frame > 0) throw new BadInput("A match that has begun cannot be declined.");
  room.play = undefined;
  room.lobby = { ...room.lobby, ticket: null };
  putSeat(room, 1, { ...guest, readyFor: null });
  // The host's ready goes too, or a guest could start and cancel matches without end.
  setReady(room, false);
}

function part({ room, callers, gallery }: Host, channel: Channel, hangup: Hangup): void {
  callers.delete(channel);
  if (gallery.delete(channel)) room.publish();
  if (channel !== room.channel) return;
  room.channel = undefined;
  if (hangup !== "lost") dismissGuest(room, hangup);
}

function dismissGuest(room: Room, parting: Parting, bye?: Bye): void {
  room.channel?.close(bye);
  room.channel = undefined;
  room.news = parting;
  room.waitedMs = 0;
  room.lobby = { ...room.lobby, seats: [room.lobby.seats[0], null] };
  endPlay(room, parting);
  room.publish();
}

function keepInTouch(host: Host): void {
  const { room, callers, gallery } = host;
  room.channel?.update();
  for (const channel of gallery.keys()) {
    channel.update();
    if (channel.silentMs >= KEEP_PLACE_MS) turnAway(host, channel);
  }
  for (const [channel, cameAtMs] of callers) {
    if (room.world.now() - cameAtMs >= KEEP_PLACE_MS) turnAway(host, channel);
  }
}

function turnAway(host: Host, channel: Channel): void {
  channel.close();
  part(host, channel, "lost");
}
