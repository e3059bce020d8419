// A room, or a search, stays open while the player looks in on a few other screens. Any other ends it.
import { effect, untracked } from "@preact/signals";
import type { Memory } from "../../../online/memory.ts";
import { isPlaying, opponentOf, ownSeat, setReady } from "../../../online/room.ts";
import { dismiss, type Notice, notices } from "../../../storage/notices.ts";
import { goTo, route } from "../../route.ts";
import { type Live, leaveRoom, live } from "./live-room.ts";
import { search, stopSearch } from "./search.ts";

const SIDE_TRIPS = ["training", "settings", "controls", "replay", "replays", "creator"];
const SCREENS = { host: "host", guest: "join", spectator: "watch" } as const;

export function homeOf({ role, code, isQuick }: Pick<Memory, "role" | "code" | "isQuick">): string {
  return isQuick ? "quick" : `${SCREENS[role]}/${code}`;
}

/** What calls the player back, and the label of its button. */
function reminderOf(present: Live | undefined): readonly [string, string] {
  if (search.value instanceof Error) return ["The search for an opponent has stopped.", "See why"];
  const opponent = present && opponentOf(present.room);
  if (!present || (present.visit.memory.isQuick && !opponent && !present.room.play)) {
    return ["Looking for an opponent.", "Return"];
  }
  if (present.room.closed) return ["The room has closed.", "See why"];
  if (!opponent) return ["Your room is still open.", "Return"];
  const isNew = present.visit.memory.isQuick && !present.room.play;
  return isNew
    ? ["An opponent is waiting for you.", "Meet them"]
    : ["Your opponent is in the room.", "Return"];
}

let reminder: Notice | undefined;

/** Unlike other notices it does not fade, since the player may be deep in practice. */
function remind(home?: string, [text, label]: readonly string[] = []): void {
  if (reminder?.text === text) return;
  if (reminder) dismiss(reminder);
  reminder = home === undefined ? undefined : { text, action: { label, run: () => goTo(home) } };
  if (reminder) notices.value = [...notices.value, reminder];
}

function follow(): () => void {
  const present = live.value;
  const home = present ? homeOf(present.visit.memory) : search.value && "quick";
  if (!home || home === route.value.join("/")) return remind;
  const isFighting = present && ownSeat(present.room) && isPlaying(present.room);
  if (isFighting || !SIDE_TRIPS.includes(route.value[0])) {
    return () => {
      stopSearch();
      leaveRoom();
    };
  }
  const words = reminderOf(present);
  return () => {
    // No match may start while the player is looking elsewhere.
    if (present && ownSeat(present.room)?.readyFor) setReady(present.room, false);
    remind(home, words);
  };
}

effect(() => untracked(follow()));
