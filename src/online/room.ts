// One page's view of a room. host.ts and visitor.ts keep it up to date, and screens only read it.
import type { Now } from "../../netcode/index.ts";
import type { Rulebook } from "../content/rulebook.ts";
import { type MatchSetup, playablePick } from "../content/setup.ts";
import { type Buttons, NOBODY, otherSide, type Side, type SideOrNobody } from "../engine/index.ts";
import type { Bout, BoutStart } from "./bout.ts";
import type { Channel } from "./channel.ts";
import { type Lobby, offerOf, type Seat } from "./lobby.ts";
import type { Parting } from "./partings.ts";

/** What a room needs from outside. */
export interface World {
  readonly now: Now;
  readonly version: string;
  readonly startBout: (start: BoutStart) => Bout;
}

/** A confirmed frame. After a reload, the opponent's account of the match must pass through it. */
export interface Mark {
  readonly matchId: number;
  readonly frame: number;
  readonly checksum: number;
}

export interface Ending {
  /** "finished": played to the last breath. "abandoned": nobody can go on with it. */
  readonly reason: "finished" | "desync" | "abandoned" | Parting;
  readonly winner: SideOrNobody;
}

/** The match under way, or else the last one. */
export interface Play {
  readonly matchId: number;
  readonly setup: MatchSetup;
  /** Missing after a reload, until the opponent has sent the match so far. */
  bout?: Bout;
  ending?: Ending;
  /** These two are from before a reload. The handover is what the host's bout gave for the guest. */
  readonly mark?: Mark;
  readonly handover?: Uint8Array;
  /** Time lost to outages and slow play, counted up to a confirmed frame. */
  lost?: { readonly ms: number; readonly frame: number };
}

export interface Room {
  readonly world: World;
  /** 0 for the host, 1 for the guest, and nobody for a spectator. */
  readonly side: SideOrNobody;
  /** False until the host has answered. */
  isEntered: boolean;
  lobby: Lobby;
  rulebook: Rulebook;
  play?: Play;
  /** To the opponent, or from a spectator to the host. */
  channel?: Channel;
  /** The other player's secret, from the first meeting on. */
  theirKey?: string;
  /** How long we have waited for the other side, or 0 while all is well. */
  waitedMs: number;
  countedAtMs: number;
  /** What last became of a visitor, for the host to read. */
  news?: Parting;
  /** Why this page is out of the room for good. */
  closed?: Parting | Error;
  /** Tells the others what this page has changed. */
  publish(): void;
}

/** What can be done with a room, besides the functions below. */
export interface OpenRoom {
  readonly room: Room;
  /** Call it about 60 times a second. */
  update(nowMs: number, buttons: Buttons): void;
  /** Ends a match whose opponent has stayed away, once `mayClaim`. */
  claimWin(): void;
  /** Ends a match for nobody, once `mayCallOff`. */
  callOff(): void;
  leave(): void;
}

export function createRoom(start: Omit<Room, "waitedMs" | "countedAtMs">): Room {
  return { ...start, waitedMs: 0, countedAtMs: start.world.now() };
}

export function isPlaying({ play }: Room): boolean {
  return play !== undefined && play.ending === undefined;
}

/** Playing in a match, and not only watching it. */
export function isFighting(room: Room): boolean {
  return ownSeat(room) !== null && isPlaying(room);
}

export function ownSeat({ side, lobby }: Room): Seat | null {
  return lobby.seats[side as Side] ?? null;
}

export function isReady({ lobby, rulebook }: Room, side: Side): boolean {
  return lobby.seats[side]?.readyFor === offerOf(lobby, rulebook);
}

export function putSeat(room: Room, side: SideOrNobody, seat: Seat): void {
  const [host, guest] = room.lobby.seats;
  room.lobby = { ...room.lobby, seats: [side === 0 ? seat : host, side === 1 ? seat : guest] };
}

/**
 * Follows a change of the offer: takes back our ready, so that undoing the change does not revive it,
 * and gives up a fighter that the rules no longer have. Returns whether our seat changed.
 */
export function reviewSeat(room: Room): boolean {
  const seat = ownSeat(room);
  if (!seat) return false;
  const pick = playablePick(room.rulebook, seat.pick);
  if (pick === seat.pick && (seat.readyFor === null || isReady(room, room.side as Side))) return false;
  putSeat(room, room.side, { ...seat, pick, readyFor: null });
  return true;
}

export function changeSeat(room: Room, changes: Partial<Seat>): void {
  const seat = ownSeat(room);
  if (!seat) return;
  putSeat(room, room.side, { ...seat, ...changes });
  reviewSeat(room);
  room.publish();
}

/** After a match, this asks for a rematch. */
export function setReady(room: Room, isWilling: boolean): void {
  if (isPlaying(room)) return;
  changeSeat(room, { readyFor: isWilling ? offerOf(room.lobby, room.rulebook) : null });
}

/** The other player, once they have introduced themselves. */
export function opponentOf({ side, isEntered, closed, lobby }: Room): Seat | null {
  return side === NOBODY || !isEntered || closed ? null : lobby.seats[otherSide(side)];
}

/** Whether leaving would be felt by a player, or close the room on a spectator. */
export function hasCompany(room: Room): boolean {
  return opponentOf(room) !== null || (room.side === 0 && room.lobby.spectators > 0);
}

const STRANGER_COMES_WITHIN_MS = 20_000;

/** Whether a quick match's stranger has gone, or never came, before any match was played. */
export function hasFallenThrough(room: Room, openForMs: number): boolean {
  if (room.play || room.lobby.played > 0 || opponentOf(room)) return false;
  return Boolean(room.closed ?? room.news) || openForMs >= STRANGER_COMES_WITHIN_MS;
}
