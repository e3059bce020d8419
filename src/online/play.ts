// A match in a room: starting it from its ticket, running it, and resuming it. Host and guest do this alike.

import type { Buttons, Side } from "../engine/index.ts";
import { BadInput } from "../parsing/bad-input.ts";
import type { Bout, Line } from "./bout.ts";
import type { Channel } from "./channel.ts";
import { endPlay } from "./ending.ts";
import { setupOf, type Ticket } from "./lobby.ts";
import type { Received } from "./messages.ts";
import { isPlaying, type Mark, ownSeat, type Play, type Room } from "./room.ts";
import { digestOf } from "./version.ts";

type Resume = Extract<Received, { type: "resume" }>;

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
  if (!play) return;
  const { matchId, bout, handover } = play;
  if (!bout && handover) channel?.send({ type: "resume", matchId, holds: "handover" }, handover);
  else channel?.send({ type: "resume", matchId, holds: bout ? "match" : "nothing" });
}

function hearResume(room: Room, play: Play, channel: Channel, { holds, bytes }: Resume): void {
  if (holds === "handover" && !play.bout) rejoin(room, play, bytes);
  if (holds === "match") play.bout?.reconnected?.();
  else if (play.bout) admit(channel, play.matchId, play.bout);
  else if (!play.handover) endPlay(room, "abandoned");
}

function admit(channel: Channel, matchId: number, bout: Bout): void {
  if (admitted.has(channel)) throw new BadInput("The match was asked for twice.");
  admitted.add(channel);
  channel.send({ type: "rejoin", matchId }, bout.admitRejoin());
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
  if (message.type === "resume") hearResume(room, play, channel, message);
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
