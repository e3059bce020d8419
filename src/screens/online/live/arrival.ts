// How each address leads into a room.
import { batch } from "@preact/signals";
import { addressedBy, firstVisit, type Memory, type Role, withoutPast } from "../../../online/memory.ts";
import { newRoomCode } from "../../../online/signalling/room-code.ts";
import { replaceWith } from "../../route.ts";
import { enterRoom, live } from "./live-room.ts";
import { search, startSearch, stopSearch } from "./search.ts";
import { recall } from "./tab-memory.ts";
import { homeOf } from "./whereabouts.ts";

/** Rooms that this page has closed. Going back to one opens it again, so that its link still works. */
const hostedHere = new Map<string, Memory>();

function enter(memory: Memory): void {
  if (memory.role === "host") hostedHere.set(addressedBy(memory), memory);
  batch(() => {
    stopSearch();
    replaceWith(homeOf(memory));
    enterRoom(memory);
  });
}

export function openNewRoom(): void {
  enter(firstVisit("host", newRoomCode()));
}

export function arriveAt(role: Role, code: string): void {
  const isThisRoom = (memory?: Memory): boolean => memory?.role === role && addressedBy(memory) === code;
  const earlier = recall();
  const closed = hostedHere.get(code);
  if (isThisRoom(live.peek()?.visit.memory)) return;
  if (earlier && isThisRoom(earlier)) enter(earlier);
  else if (role !== "host") enter(firstVisit(role, code));
  else if (closed) tryAgain(closed);
  // The host sent the address bar instead of the link, and meant the same.
  else replaceWith(`join/${code}`);
}

export function arriveAtQuickMatch(): void {
  if (live.peek()?.visit.memory.isQuick || search.peek()) return;
  const earlier = recall();
  if (earlier?.isQuick) enter(earlier);
  else void startSearch();
}

/** With the same key, so that the host knows a guest who comes back, but as a first call, which fails fast. */
export function tryAgain(memory: Memory): void {
  enter(withoutPast(memory));
}
