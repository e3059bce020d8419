// A match in a room, from its ticket to its ending. Host and guest do all of this alike.
import { BadInput } from "../content/bad-input.ts";
import type { Buttons } from "../core/buttons.ts";
import { NOBODY, otherSide, type Side, type SideOrNobody } from "../core/sides.ts";
import type { Bout, Line } from "./bout.ts";
import type { Channel } from "./channel.ts";
import { afterMatch, setupOf, type Ticket } from "./lobby.ts";
import type { Received } from "./messages.ts";
import { type Ending, isPlaying, type Mark, ownSeat, type Play, type Room, reviewSeat } from "./room.ts";
import { digestOf } from "./version.ts";

const INTERRUPTED_AFTER_MS = 500;
/** Outside a match only pings are heard, and one that is lost is resent late. */
export const AWAY_AFTER_MS = 4000;
/** A page that was frozen was not the one that waited. */
const LONGEST_TICK_MS = 1000;

/** Endings that we find ourselves, or that give us the win already. */
const OWN_FINDINGS: readonly Ending["reason"][] = ["we-left", "we-claimed", "left"];

/** Sending the whole match is work, and one connection never needs it twice. */
const admitted = new WeakSet<Channel>();

/** Undefined if the ticket resolves to another setup here than it did for the host. */
export function playFor(room: Room, ticket: Ticket, mark?: Mark): Play | undefined {
  const setup = setupOf(ticket, room.lobby, room.rulebook);
  return digestOf(setup) === ticket.digest ? { matchId: ticket.matchId, setup, mark } : undefined;
}

function lineOf(room: Room, matchId: number): Line {
  return {
    link: {
      send: (packet) => room.channel?.link.send(packet),
      receive: () => room.channel?.link.receive(),
    },
    send: (bytes) => room.channel?.send({ type: "bout", matchId }, bytes),
    get silentMs() {
      return room.channel?.silentMs ?? Number.POSITIVE_INFINITY;
    },
    get pingMs() {
      return room.channel?.pingMs ?? 0;
    },
  };
}

export function boutFor(room: Room, { setup, matchId }: Play, rejoin?: Uint8Array): Bout {
  const delay = () => ownSeat(room)?.delay ?? "auto";
  const side = room.side as Side;
  return room.world.startBout({ setup, matchId, side, line: lineOf(room, matchId), delay, rejoin });
}

export function markOf({ matchId, bout, mark }: Play): Mark {
  if (!bout) return mark ?? { matchId, frame: 0, checksum: 0 };
  return { matchId, frame: bout.agreedFrame, checksum: bout.confirmed.checksum(bout.agreedFrame) };
}

export function offerToResume({ play, channel }: Room): void {
  if (play) channel?.send({ type: "resume", matchId: play.matchId, holdsMatch: play.bout !== undefined });
}

function hearResume(room: Room, { matchId, bout }: Play, channel: Channel, theyHoldIt: boolean): void {
  if (theyHoldIt) bout?.reconnected?.();
  else if (!bout) endPlay(room, "abandoned");
  else if (admitted.has(channel)) throw new BadInput("The match was asked for twice.");
  else {
    admitted.add(channel);
    channel.send({ type: "rejoin", matchId }, bout.admitRejoin());
  }
}

function rejoin(room: Room, play: Play, bytes: Uint8Array): void {
  if (play.bout) throw new BadInput("A match that we hold cannot be replaced.");
  const bout = boutFor(room, play, bytes);
  const { frame, checksum } = markOf(play);
  const { confirmed } = bout;
  const isOurPast = frame === 0 || (confirmed.length >= frame && confirmed.checksum(frame) === checksum);
  if (!isOurPast) throw new BadInput("This is not the match that was played.");
  play.bout = bout;
}

/** Takes what players say about a match. Throws `BadInput` for any other message. */
export function hearPlay(room: Room, message: Received, channel: Channel): void {
  if (message.type !== "resume" && message.type !== "rejoin" && message.type !== "bout") {
    throw new BadInput(`"${message.type}" is out of place.`);
  }
  const { play } = room;
  if (play?.matchId !== message.matchId) return;
  if (message.type === "resume") hearResume(room, play, channel, message.holdsMatch);
  else if (message.type === "rejoin") rejoin(room, play, message.bytes);
  else play.bout?.receive(message.bytes);
}

/** Returns false if the other side has broken the match's rules, and must be dropped. */
export function updatePlay(room: Room, nowMs: number, buttons: Buttons): boolean {
  const { bout, ending } = room.play ?? {};
  // A bout that ended by itself still owes the other side its last packets. One that was cut short must
  // not play on with an opponent who comes back.
  if (ending && bout?.status === "playing") return true;
  bout?.update(nowMs, buttons);
  if (bout?.status === "finished") endPlay(room, "finished");
  if (bout?.status === "desynced") endPlay(room, "desync");
  return !(isPlaying(room) && bout?.status === "broken");
}

export function countWait(room: Room, elapsedMs: number): void {
  const { channel, play } = room;
  const isHeldUp = isPlaying(room)
    ? !play?.bout || play.bout.silentMs >= INTERRUPTED_AFTER_MS
    : channel && channel.silentMs >= AWAY_AFTER_MS;
  const isExpected = room.side !== 0 || room.lobby.seats[1] !== null;
  const isWaiting = isExpected && (isHeldUp || !channel);
  room.waitedMs = isWaiting ? room.waitedMs + Math.min(elapsedMs, LONGEST_TICK_MS) : 0;
}

function winnerBy(reason: Ending["reason"], side: SideOrNobody): SideOrNobody {
  if (side === NOBODY) return NOBODY;
  if (reason === "left" || reason === "dropped" || reason === "we-claimed") return side;
  return reason === "claimed" || reason === "we-left" ? otherSide(side) : NOBODY;
}

/** Once the last blow is confirmed the result stands, whoever walks out on the bow. */
function endingOf({ bout }: Play, reason: Ending["reason"], side: SideOrNobody): Ending {
  const last = bout?.journal.findLast(({ type }) => type === "matchEnd");
  const isDecided = bout && last && last.frame < bout.confirmedFrame && reason !== "desync";
  return isDecided ? { reason: "finished", winner: last.side } : { reason, winner: winnerBy(reason, side) };
}

/** Hanging up with an excuse, over a line that works, is one more way to withhold a reveal. */
function isExcuse({ play, waitedMs }: Room, reason: Ending["reason"]): boolean {
  return Boolean(play?.bout?.isOwedReveal) && waitedMs === 0 && !OWN_FINDINGS.includes(reason);
}

/** Does nothing unless a match is under way. */
export function endPlay(room: Room, reason: Ending["reason"]): void {
  const { play, lobby } = room;
  if (!play || play.ending) return;
  play.ending = endingOf(play, isExcuse(room, reason) ? "dropped" : reason, room.side);
  room.waitedMs = 0;
  // A visitor counts it too, since the host may be gone. Otherwise the host's count follows.
  if (lobby.ticket?.matchId === play.matchId) room.lobby = afterMatch(lobby, play.ending.winner);
  reviewSeat(room);
  room.publish();
}
