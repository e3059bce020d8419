import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shownMatch } from "../../browser/online/live-room.ts";
import { online } from "../../browser/online/online.ts";
import { QUICK } from "../../browser/online/session.ts";
import { keepAwake } from "../../browser/wake-lock.ts";
import { ownTable } from "../../online/room/room.ts";
import { RoomScreen } from "../online/room-at.tsx";
import { useArrival } from "../online/side-trips.ts";
import { ErrorPage, Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";

export default function QuickMatch(): VNode {
  useArrival(online.enterQuickMatch, QUICK);
  useEffect(keepAwake, []);
  const { live, opening } = online.view.value;
  const found = live?.room.isQuick ? live : undefined;
  if (found && (ownTable(found.room) || shownMatch(found))) return <RoomScreen live={found} />;
  const inviteLink = (
    <a class="button" href={hrefTo("online")}>
      Invite a friend
    </a>
  );
  if (opening?.trouble && opening.hasGivenUp) {
    return (
      <ErrorPage title="Quick match" message={opening.trouble.message}>
        <button type="button" onClick={online.findAnother}>
          Try again
        </button>
        {inviteLink}
      </ErrorPage>
    );
  }
  return (
    <Page title="Quick match" class="narrow">
      <section class="panel paper stack">
        <h2 class="searching">
          <span role="status">{found ? "Found somebody. Connecting" : "Looking for an opponent"}</span>
        </h2>
        {opening?.trouble && <p role="alert">{opening.trouble.message}</p>}
        <p>
          You see their ping before you accept, and neither of you learns the other's address. The search goes
          on while you train.
        </p>
        <div class="row">
          <a class="button primary" href={hrefTo("training")}>
            Train while you wait
          </a>
          {inviteLink}
        </div>
      </section>
    </Page>
  );
}
