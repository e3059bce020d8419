// A room, or a search, stays open while the player looks in on a few other screens. Any other ends it.
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { dismiss, type Notice, notices } from "../../browser/notices.ts";
import { addressOf } from "../../browser/online/live-room.ts";
import { online } from "../../browser/online/online.ts";
import { QUICK, type SessionView } from "../../browser/online/session.ts";
import { isFighting, ownTable } from "../../online/room/room.ts";
import { goTo, replaceWith, route } from "../route.ts";
import { isGathering } from "./room/members.tsx";

const ROOM_PAGES = ["online", "host", "join", "watch", "stream", "quick"];
const SIDE_TRIPS = [
  "training",
  "settings",
  "controls",
  "replay",
  "replays",
  "progress",
  "creator",
  "profile",
];

/** What calls the player back, and the label of its button. */
function reminderOf({ live, opening }: SessionView): readonly [string, string] {
  if (opening?.hasGivenUp) return ["The search for an opponent has stopped.", "See why"];
  const table = live && ownTable(live.room);
  if (!live || (live.room.isQuick && !table && !live.room.match))
    return ["Looking for an opponent.", "Return"];
  const { room } = live;
  if (isFighting(room)) return ["Your match is going on without you.", "Return"];
  if (room.closed) return ["You are out of the room.", "See why"];
  if (room.state?.challenges.some(({ to }) => to === room.me.key)) return ["You are challenged.", "Return"];
  if (!table) return ["Your room is still open.", "Return"];
  if (room.isQuick && !room.match) return ["An opponent is waiting for you.", "Meet them"];
  return [isGathering(room) ? "It is your turn to play." : "Your opponent is in the room.", "Return"];
}

let reminder: Notice | undefined;

/** Unlike other notices it does not fade, since the player may be deep in practice. */
function remind([text, label]: readonly [string, string]): void {
  if (reminder?.text === text) return;
  stopReminding();
  const goBack = (): void => {
    const { live } = online.view.peek();
    goTo(live ? addressOf(live) : "quick");
  };
  reminder = { text, action: { label, run: goBack } };
  notices.value = [...notices.value, reminder];
}

function stopReminding(): void {
  if (reminder) dismiss(reminder);
  reminder = undefined;
}

function follow([page]: readonly string[], view: SessionView): void {
  const { live, opening } = view;
  // A stray Back gesture must not cost a match.
  const isKept =
    (live && isFighting(live.room)) || (SIDE_TRIPS.includes(page) && (live || opening?.place === QUICK));
  if (ROOM_PAGES.includes(page) || (!live && !opening)) {
    stopReminding();
  } else if (isKept) {
    online.stayHere();
    remind(reminderOf(view));
  } else {
    online.leave();
  }
}

let isFollowing = false;

/** Calls `enter` on coming to a room's address. In mid-match, every such address leads back to the match. */
export function useArrival(enter: () => void, place: string): void {
  useLayoutEffect(() => {
    const { live } = online.view.peek();
    if (live && isFighting(live.room)) replaceWith(addressOf(live));
    else enter();
    if (isFollowing) return;
    isFollowing = true;
    effect(() => {
      const [path, view] = [route.value, online.view.value];
      untracked(() => follow(path, view));
    });
  }, [place]);
}
