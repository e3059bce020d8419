import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { opponentOf } from "../../online/room.ts";
import { RetryButton } from "../online/closed.tsx";
import { arriveAtQuickMatch } from "../online/live/arrival.ts";
import { live } from "../online/live/live-room.ts";
import { search, startSearch } from "../online/live/search.ts";
import { RoomView } from "../online/room-view.tsx";
import { ErrorPage, Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";

function InviteLink(): VNode {
  return (
    <a class="button" href={hrefTo("online")}>
      Invite a friend
    </a>
  );
}

export default function QuickMatch(): VNode {
  useLayoutEffect(arriveAtQuickMatch, []);
  const present = live.value?.visit.memory.isQuick ? live.value : undefined;
  if (present && (opponentOf(present.room) || present.room.play || present.room.lobby.played > 0)) {
    return <RoomView live={present} />;
  }
  if (search.value instanceof Error) {
    return (
      <ErrorPage title="Quick match" message={search.value.message}>
        <RetryButton cause={search.value} retry={startSearch} />
        <InviteLink />
      </ErrorPage>
    );
  }
  return (
    <Page title="Quick match" class="narrow">
      <section class="panel stack">
        <p class="searching" role="status">
          {present ? "Found somebody. Connecting" : "Looking for an opponent"}
        </p>
        <p class="hint">You see their ping before you accept. The search goes on while you train.</p>
        <div class="row">
          <a class="button primary" href={hrefTo("training")}>
            Train while you wait
          </a>
          <InviteLink />
        </div>
      </section>
    </Page>
  );
}
