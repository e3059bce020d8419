// How long the other side has kept us waiting, and what that lets a player do.
import { FRAME_MS } from "../../netcode/index.ts";
import { clamp } from "../engine/index.ts";
import { LONGEST_TICK_MS } from "../play/turns.ts";
import { isFighting, isPlaying, type Play, type Room } from "./room.ts";

export const CLAIM_AFTER_MS = 30_000;
/** Outside a match only pings are heard, and one that is lost is resent late. */
export const AWAY_AFTER_MS = 4000;
const INTERRUPTED_AFTER_MS = 500;
/** How far the two players' counts of lost time may honestly differ. */
const LEEWAY_MS = 10_000;

/** Call it after each update. */
export function countWait(room: Room): void {
  const { channel, play, world } = room;
  const elapsedMs = world.now() - room.countedAtMs;
  const isHeldUp = isPlaying(room)
    ? !play?.bout || play.bout.silentMs >= INTERRUPTED_AFTER_MS
    : channel && channel.silentMs >= AWAY_AFTER_MS;
  const isExpected = room.side !== 0 || room.lobby.seats[1] !== null;
  const isWaiting = isExpected && (isHeldUp || !channel);
  // A page that was frozen was not the one that waited.
  const awakeMs = Math.min(elapsedMs, LONGEST_TICK_MS);
  room.countedAtMs += elapsedMs;
  room.waitedMs = isWaiting ? room.waitedMs + awakeMs : 0;
  if (play) countLostTime(play, elapsedMs, isWaiting ? 0 : awakeMs);
}

/** One input now and then ends a wait. Lost time goes on growing for as long as play is below half speed. */
function countLostTime(play: Play, elapsedMs: number, inTouchMs: number): void {
  const { bout, lost = { ms: 0, frame: 0 } } = play;
  const frame = bout?.confirmedFrame ?? 0;
  // In Reads no frame passes while the players think.
  const playedMs = bout?.turns ? inTouchMs : (frame - lost.frame) * FRAME_MS;
  play.lost = { ms: clamp(lost.ms + elapsedMs - 2 * playedMs, 0, CLAIM_AFTER_MS + LEEWAY_MS), frame };
}

export function mayClaim(room: Room): boolean {
  return isFighting(room) && room.waitedMs >= CLAIM_AFTER_MS;
}

/** Nobody can tell whose fault a slow match is, so it may be ended, but not won. */
export function mayCallOff(room: Room): boolean {
  return mayClaim(room) || (isFighting(room) && (room.play?.lost?.ms ?? 0) >= CLAIM_AFTER_MS);
}

/** Whether the opponent can have had cause to stop waiting. A page that thaws may hear them before it ticks. */
export function wasHeldUp({ play, world, countedAtMs }: Room): boolean {
  const lostMs = (play?.lost?.ms ?? 0) + world.now() - countedAtMs;
  return !play?.bout || lostMs >= CLAIM_AFTER_MS - LEEWAY_MS;
}
