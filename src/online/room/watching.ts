// Follows the set that this page has chosen to watch, from one match to the next.
import { type WatchedMatch, watchMatch } from "../match/spectator.ts";
import { idOf } from "../signalling/keys.ts";
import { feedIntervalMs } from "./own-match.ts";
import { isFighting, type Room } from "./room.ts";

export const FEATURED = "featured";

/** Gives a set's id, `FEATURED`, or undefined to stop. */
export function watch(room: Room, what: string | undefined): void {
  room.watching = what;
  if (room.watched && (what === undefined || (what !== FEATURED && what !== room.watched.ticket.set))) {
    room.watched = undefined;
    askForFrames(room);
  }
}

/** Whether it has been played to its end, or the room has closed it and no more frames come. */
export function isWatchedOver({ state }: Room, { runner, header }: WatchedMatch): boolean {
  const isStillOn = state?.tables.some(({ ticket }) => ticket && idOf(ticket) === header.id);
  return runner.status !== "playing" || (!isStillOn && runner.silentMs > 0);
}

export function askForFrames({ channel, watched }: Room): void {
  channel?.send({
    type: "watch",
    wanted: watched ? { match: watched.header.id, from: watched.ticket.players[0] } : null,
  });
}

/** How long a result stays before the next featured match takes its place. */
const RESULT_SHOWN_MS = 3000;

export function updateWatching(room: Room, nowMs: number): void {
  const { state, watching, watched, me } = room;
  if (watching !== undefined && isFighting(room)) watch(room, undefined);
  if (!state || room.watching === undefined) return;
  watched?.runner.update(nowMs, 0);
  if (watched && !isWatchedOver(room, watched)) {
    watched.shownAtMs = nowMs;
    return;
  }
  const tickets = state.tables.flatMap(({ ticket }) =>
    ticket && idOf(ticket) !== watched?.header.id && !ticket.players.includes(me.key) ? [ticket] : [],
  );
  const mayMoveOn = watching === FEATURED && nowMs - (watched?.shownAtMs ?? -Infinity) >= RESULT_SHOWN_MS;
  const ticket =
    tickets.find(({ set }) => set === (watched?.ticket.set ?? watching)) ??
    (mayMoveOn ? tickets[0] : undefined);
  if (!ticket) return;
  room.watched = watchMatch(ticket, feedIntervalMs(room, state), nowMs);
  askForFrames(room);
}
