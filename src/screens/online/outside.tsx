// What a player sees before a room has let them in, and once they are out of it.
import type { VNode } from "preact";
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { updateNow } from "../../browser/install/updates.ts";
import { addressOf, type LiveRoom, type RoomPage } from "../../browser/online/live-room.ts";
import { online } from "../../browser/online/online.ts";
import { changeSettings } from "../../browser/storage/player-data/settings.ts";
import { MAX_MEMBERS } from "../../online/room/bracket.ts";
import { WAIT_FOR_ROOM_MS } from "../../online/room/find-keeper.ts";
import type { Entrance } from "../../online/room/open-room.ts";
import type { ClosedBy } from "../../online/room/room.ts";
import { ErrorPage, Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { CodeForm } from "./code-form.tsx";

export const UPDATE_ADVICE = "Press Update and rejoin, and ask your friend to do the same.";

const CLOSED: Readonly<Record<Exclude<ClosedBy, Error>, readonly [title: string, message: string]>> = {
  version: ["Different versions", `This room has another version of Maai. ${UPDATE_ADVICE}`],
  full: [
    "The room is full",
    `All ${MAX_MEMBERS} places are taken. Ask for its watch link, or try again later.`,
  ],
  "watchers-full": ["No room to watch", "Every watcher's place is taken. Try again when somebody has left."],
  locked: ["The room is locked", "Its host lets nobody new in. Ask them to unlock it, then try again."],
  removed: ["You were removed", "The host has removed you from this room."],
  renewed: ["This link is an old one", "The host has renewed it. Ask for the new link."],
  replaced: [
    "Open somewhere else",
    "Your seat has moved to another tab or device. Go on there, or try again.",
  ],
  nonsense: ["The room was dropped", "Whoever keeps it sent things that no honest game sends."],
  "we-left": ["You left", "Open the link again to go back."],
};

const isKind = (trouble: unknown, kind: TransportFailure["kind"]): boolean =>
  trouble instanceof TransportFailure && trouble.kind === kind;

export function UpdateButton(): VNode {
  return (
    <button type="button" class="primary" onClick={updateNow}>
      Update and rejoin
    </button>
  );
}

export function FindAnotherButton({ isPrimary }: { readonly isPrimary?: boolean }): VNode {
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={online.findAnother}>
      Find another
    </button>
  );
}

/** To the room that stays open until another answers, or else to a new one. */
function OwnRoomLink({ instead }: { readonly instead?: LiveRoom }): VNode {
  const { live } = online.view.value;
  const isKept = live && live.room !== instead?.room;
  return (
    <a class="button" href={hrefTo(isKept ? addressOf(live) : "online")}>
      {isKept ? "Back to your room" : "Open your own room"}
    </a>
  );
}

export function Closed({ live, cause }: { readonly live?: LiveRoom; readonly cause: ClosedBy }): VNode {
  const isMissing = isKind(cause, "no-such-room");
  const needsRelay = isKind(cause, "no-relay");
  const [title, message] =
    cause instanceof Error
      ? [isMissing ? "No such room" : "Could not connect", cause.message]
      : CLOSED[cause];
  const retry = (): void => {
    if (needsRelay) changeSettings({ relayOnly: false });
    online.retry();
  };
  return (
    <ErrorPage title={title} message={message}>
      {isMissing && live?.ui.page !== "stream" && <CodeForm initial={live?.room.code} />}
      {cause === "version" && <UpdateButton />}
      {live?.room.isQuick && <FindAnotherButton isPrimary />}
      {!live?.room.isQuick && cause !== "removed" && (
        <button type="button" onClick={retry}>
          {needsRelay ? "Turn relay only off" : "Try again"}
        </button>
      )}
      <OwnRoomLink instead={live} />
    </ErrorPage>
  );
}

interface WaitingProps {
  readonly page: RoomPage;
  readonly entrance: Entrance;
  /** Missing until the site's settings have loaded. */
  readonly live?: LiveRoom;
}

export function Waiting({ page, entrance, live }: WaitingProps): VNode {
  const { opening } = online.view.value;
  if (opening?.trouble && opening.hasGivenUp) return <Closed cause={opening.trouble} />;
  const trouble = live ? live.room.trouble : opening?.trouble;
  const code = "code" in entrance ? entrance.code : undefined;
  const isOwn = live?.room.state ? live.room.state.founder === live.room.me.key : "terms" in entrance;
  const isMissing = isKind(trouble, "no-such-room");
  const mustKnock = live && !code && !live.room.world.network.relay;
  const advice = mustKnock
    ? "On this site the host is asked to let each watcher in. This page waits for them."
    : isMissing && !isOwn
      ? `No room is open under that code yet. Your friend may still be sending the link, so this page tries for ${WAIT_FOR_ROOM_MS / 60_000} minutes.`
      : trouble && !isMissing && `${trouble.message} This page keeps trying.`;
  return (
    <Page title={isOwn ? "Play online" : "Joining"} class="narrow">
      <section class="panel paper stack">
        <h2 class="searching">
          <span role="status">
            {isOwn ? "Opening your room" : `Waiting for ${code ? `room ${code}` : "the room"}`}
          </span>
        </h2>
        {advice && <p role="alert">{advice}</p>}
        {!isOwn && page !== "stream" && (
          <>
            <CodeForm key={code} isForWatching={page === "watch"} initial={code} />
            <div class="row">
              <OwnRoomLink instead={live} />
            </div>
          </>
        )}
      </section>
    </Page>
  );
}
