// Somebody else's match, for a member, a watcher or a stream.
import type { VNode } from "preact";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { watchedResult } from "../../../browser/online/recording.ts";
import type { WatchedMatch } from "../../../online/match/spectator.ts";
import { FEATURED, isWatchedOver, watch } from "../../../online/room/watching.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { useDocumentTitle } from "../../parts/page.tsx";
import { ReviewButton, SaveReplayButton, WatchReplayButton } from "../../replays/actions.tsx";
import { Victory } from "../../results/victory.tsx";
import { WhyItEnded } from "../../results/why-it-ended.tsx";
import { useBrowserBack } from "../../route.ts";
import { Chat, LatestLine } from "../room/chat.tsx";
import { Knocks } from "../room/room-page.tsx";
import { SetScore } from "../room/tables.tsx";
import { RunnerView, useMatchMenu } from "./online-match.tsx";

interface WatchedProps {
  readonly live: LiveRoom;
  readonly watched: WatchedMatch;
}

function Ending({ live: { room }, watched }: WatchedProps): VNode | string {
  const result = watchedResult(room, watched);
  return result ? (
    <WhyItEnded names={watched.header.names} {...result} />
  ) : (
    "Its players have not both signed a result."
  );
}

function WatchedResult({ live, watched, onBack }: WatchedProps & { readonly onBack: () => void }): VNode {
  const { runner, recorder, header } = watched;
  const score = <SetScore room={live.room} match={header} />;
  const actions = (
    <>
      <button type="button" class="primary" data-back onClick={onBack}>
        Back to the room
      </button>
      <ReviewButton recorder={recorder} />
      <WatchReplayButton recorder={recorder} />
      <SaveReplayButton recorder={recorder} />
    </>
  );
  return runner.status === "finished" ? (
    <Victory scene={runner}>
      {score}
      {actions}
    </Victory>
  ) : (
    <Dialog title="The match is over" class="cut-short">
      <p>
        <Ending live={live} watched={watched} />
      </p>
      {score}
      <div class="row">{actions}</div>
    </Dialog>
  );
}

export function WatchedMatchView({ live, watched }: WatchedProps): VNode {
  const { room, ui } = live;
  const { runner, header } = watched;
  const [isMenuOpen, setMenuOpen] = useMatchMenu(live);
  const isOver = isWatchedOver(room, watched);
  const isStream = ui.page === "stream";
  const isCalled =
    room.state?.challenges.some(({ to }) => to === room.me.key) || live.joining.keeper?.knocks.size;
  const back = (): void => {
    // Whoever follows the matches goes on to the next one.
    if (isOver && room.watching === FEATURED) ui.seenWatched = header.id;
    else watch(room, undefined);
  };
  useDocumentTitle("Watching");
  useBrowserBack(() => {
    if (room.code) back();
    return room.code !== undefined;
  });
  return (
    <main>
      <h1 class="unseen">Watching</h1>
      <RunnerView runner={runner}>
        {(isStream || !isOver) && (
          <div class="watch-bar">
            <LatestLine live={live} />
            <div class="paper">
              <SetScore room={room} match={header} />
              {isOver && (
                <p role="status">
                  <Ending live={live} watched={watched} />
                </p>
              )}
            </div>
            {!isStream && (
              <div class="row">
                <button type="button" class={isCalled ? "primary" : undefined} onClick={back}>
                  {isCalled ? "You are wanted" : "Back to the room"}
                </button>
                {room.code && (
                  <button type="button" onClick={() => setMenuOpen(true)}>
                    Talk
                  </button>
                )}
              </div>
            )}
          </div>
        )}
        {!isOver && runner.silentMs > 0 && (
          <p class="panel outage outage-title" role="alert">
            Waiting for the players
          </p>
        )}
      </RunnerView>
      {!isStream && isOver && !isMenuOpen && <WatchedResult live={live} watched={watched} onBack={back} />}
      {!isStream && isMenuOpen && (
        <Dialog title="The match goes on" class="watch-menu">
          <Knocks live={live} />
          {room.code && <Chat live={live} />}
          <div class="row">
            <button type="button" class="primary" data-autofocus data-back onClick={() => setMenuOpen(false)}>
              Resume
            </button>
            <button type="button" onClick={back}>
              Back to the room
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
