// A room, or a search, stays open while the player looks in on a few other screens. Any other ends it.
import { effect, untracked } from "@preact/signals";
import { dismiss, type Notice, notices } from "../../../browser/notices.ts";
import type { Seat } from "../../../online/lobby.ts";
import { addressedBy, type Memory } from "../../../online/memory.ts";
import { changeSeat, isFighting, opponentOf, ownSeat, type Room, setReady } from "../../../online/room.ts";
import { digestOf } from "../../../online/version.ts";
import { goTo, route } from "../../route.ts";
import { savedSeat } from "./connect.ts";
import { type Live, leaveRoom, live } from "./live-room.ts";
import { search, stopSearch } from "./search.ts";

const SIDE_TRIPS = ["training", "settings", "controls", "replay", "replays", "creator", "profile"];
const SCREENS = { host: "host", guest: "join", spectator: "watch" } as const;

export function homeOf(memory: Memory): string {
  return memory.isQuick ? "quick" : `${SCREENS[memory.role]}/${addressedBy(memory)}`;
}

let isGivingUp = false;

/** Call it before leading away from a match. Without it, a stray Back gesture would cost the match. */
export function giveUp(): void {
  isGivingUp = true;
}

/** What calls the player back, and the label of its button. */
function reminderOf(present: Live | undefined): readonly [string, string] {
  if (search.value instanceof Error) return ["The search for an opponent has stopped.", "See why"];
  const opponent = present && opponentOf(present.room);
  if (!present || (present.visit.memory.isQuick && !opponent && !present.room.play)) {
    return ["Looking for an opponent.", "Return"];
  }
  if (isFighting(present.room)) return ["Your match is going on without you.", "Return"];
  if (present.room.closed) return ["The room has closed.", "See why"];
  if (!opponent) return ["Your room is still open.", "Return"];
  const isNew = present.visit.memory.isQuick && !present.room.play;
  return isNew
    ? ["An opponent is waiting for you.", "Meet them"]
    : ["Your opponent is in the room.", "Return"];
}

let reminder: Notice | undefined;
/** What was saved when the player left the room's screen. */
let savedOnLeaving: Seat | undefined;

/** Unlike other notices it does not fade, since the player may be deep in practice. */
function remind(home: string, [text, label]: readonly [string, string]): void {
  if (reminder?.text === text) return;
  stopReminding();
  reminder = { text, action: { label, run: () => goTo(home) } };
  notices.value = [...notices.value, reminder];
}

function stopReminding(): void {
  if (reminder) dismiss(reminder);
  reminder = undefined;
}

function stepOut({ room }: Live): void {
  savedOnLeaving ??= savedSeat(room.side === 0);
  // No match may start while the player is looking elsewhere.
  if (ownSeat(room)?.readyFor) setReady(room, false);
}

/** Brings along a name, delay or fighter that was chosen on the other screen. */
function comeBack(room: Room | undefined): void {
  const saved = savedSeat(room?.side === 0);
  const hasChanged = savedOnLeaving && digestOf(saved) !== digestOf(savedOnLeaving);
  if (room && hasChanged) changeSeat(room, saved);
  savedOnLeaving = undefined;
  stopReminding();
}

function follow(path: readonly string[], present: Live | undefined, isSearching: boolean): void {
  const home = present ? homeOf(present.visit.memory) : isSearching && "quick";
  if (!home || home === path.join("/")) {
    comeBack(present?.room);
  } else if (isGivingUp || !((present && isFighting(present.room)) || SIDE_TRIPS.includes(path[0]))) {
    isGivingUp = false;
    stopSearch();
    leaveRoom();
  } else {
    if (present) stepOut(present);
    remind(home, reminderOf(present));
  }
}

effect(() => {
  const [path, present, searching] = [route.value, live.value, search.value];
  untracked(() => follow(path, present, searching !== undefined));
});
