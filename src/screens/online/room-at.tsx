// From an address to whichever screen its room calls for.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  addressOf,
  type LiveRoom,
  type RoomPage,
  shownMatch,
  shownWatched,
} from "../../browser/online/live-room.ts";
import { online } from "../../browser/online/online.ts";
import { placeOf } from "../../browser/online/session.ts";
import { keepAwake } from "../../browser/wake-lock.ts";
import type { Entrance } from "../../online/room/open-room.ts";
import { readWatchCode } from "../../online/signalling/addresses.ts";
import { readRoomCode } from "../../online/signalling/room-code.ts";
import { Page } from "../parts/page.tsx";
import { hrefTo, replaceWith } from "../route.ts";
import { CodeForm, SavedRooms } from "./code-form.tsx";
import { OnlineMatch } from "./match/online-match.tsx";
import { WatchedMatchView } from "./match/watched-match.tsx";
import { Closed, Waiting } from "./outside.tsx";
import { RoomPage as Room } from "./room/room-page.tsx";
import { StreamBoard } from "./room/stream-board.tsx";
import { useArrival } from "./side-trips.ts";
import "./room/room.css";

function entranceAt(page: RoomPage, typed: string): Entrance | undefined {
  const watchCode = page === "watch" || page === "stream" ? readWatchCode(typed) : undefined;
  // Chat programs leave a sentence's full stop, or worse, on the end of a link.
  const code = page === "stream" ? undefined : (readRoomCode(typed) ?? readRoomCode(`#/join/${typed}`));
  return watchCode ? { watchCode } : code ? { code } : undefined;
}

/** `typed` is the code, as the address has it. */
export function RoomLink({ page, typed = "" }: { readonly page: RoomPage; readonly typed?: string }): VNode {
  const entrance = useMemo(() => entranceAt(page, typed), [page, typed]);
  if (entrance) return <RoomAt page={page} entrance={entrance} />;
  const isForWatching = page === "watch" || page === "stream";
  return (
    <Page title={isForWatching ? "Watch a match" : "Join a room"} class="narrow">
      <section class="panel stack">
        {typed && <p role="alert">This link is not whole. Type the room code, or ask for the link again.</p>}
        <CodeForm isForWatching={isForWatching} isFirst />
        <SavedRooms />
        <a href={hrefTo("online")}>Open your own room</a>
      </section>
    </Page>
  );
}

export function RoomAt({ page, entrance }: { readonly page: RoomPage; readonly entrance: Entrance }): VNode {
  const place = placeOf(entrance);
  useArrival(() => online.enter(page, entrance), place);
  const { live, next } = online.view.value;
  const here = [live, next].find((each) => each?.codes.has(place));
  if (here?.room.watchCode) here.ui.page = page;
  // The code may have been typed loosely, be a new room's, or have been renewed.
  const address = here && addressOf(here);
  useLayoutEffect(() => {
    if (address && location.hash !== hrefTo(address)) replaceWith(address);
  }, [address, place]);
  return here ? <RoomScreen live={here} /> : <Waiting page={page} entrance={entrance} />;
}

export function RoomScreen({ live }: { readonly live: LiveRoom }): VNode {
  const { room, ui } = live;
  const { state, code, watchCode = "" } = room;
  useLayoutEffect(() => {
    ui.isOnScreen = true;
    return () => {
      ui.isOnScreen = false;
    };
  }, [ui]);
  useLayoutEffect(() => (room.closed ? undefined : keepAwake()), [room.closed]);
  const [recording, watched] = [shownMatch(live), shownWatched(live)];
  if (recording) return <OnlineMatch key={recording.match.header.id} live={live} recording={recording} />;
  if (room.closed) return <Closed live={live} cause={room.closed} />;
  if (watched) return <WatchedMatchView key={watched.header.id} live={live} watched={watched} />;
  if (!state || !room.isEntered)
    return <Waiting page={ui.page} entrance={code ? { code } : { watchCode }} live={live} />;
  return ui.page === "stream" ? (
    <StreamBoard live={live} state={state} />
  ) : (
    <Room live={live} state={state} />
  );
}
