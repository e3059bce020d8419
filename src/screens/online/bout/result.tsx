import type { VNode } from "preact";
import { NOBODY } from "../../../engine/index.ts";
import { CUT_SHORT, type Explanation, explainClosing } from "../../../online/partings.ts";
import { type Ending, opponentOf, type Room, setReady } from "../../../online/room.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { StudyButton } from "../../reads/study.tsx";
import { SaveReplayButton, WatchReplayButton } from "../../replays/actions.tsx";
import { Victory } from "../../results/victory.tsx";
import { hrefTo } from "../../route.ts";
import { useLeaveQuestion } from "../leave-question.tsx";
import type { Live } from "../live/live-room.ts";
import type { Recording } from "../live/recording.ts";
import { Readiness, ReadyButton } from "../lobby/ready-bar.tsx";
import { DesyncDetails } from "./desync-details.tsx";

interface ResultProps {
  readonly live: Live;
  readonly ending: Ending;
  readonly recording: Recording;
}

function explain({ side, closed }: Room, reason: Exclude<Ending["reason"], "finished">): Explanation {
  if (reason === "desync") {
    const message = "The games no longer show the same match, so it is stopped and counts for nobody.";
    return { title: "Out of sync", message };
  }
  const stopped = { title: "The match was stopped", message: "It ended before its last breath." };
  return (side !== NOBODY && CUT_SHORT[reason]) || (closed ? explainClosing(closed) : stopped);
}

/** Shown once the room has settled how a match ended, which a predicted blow never does. */
export function Result({
  live,
  ending: { reason },
  recording: { play, bout, recorder },
}: ResultProps): VNode {
  const { room, visit } = live;
  const hasOpponent = opponentOf(room) !== null;
  const leaving = useLeaveQuestion(room);
  const toLobby = (): void => {
    setReady(room, false);
    visit.dismissed = play;
  };
  const actions = (
    <>
      <ReadyButton live={live}>Rematch</ReadyButton>
      {play.setup.rules.reads && <StudyButton recorder={recorder} />}
      <button
        type="button"
        class={hasOpponent || room.side === NOBODY ? undefined : "primary"}
        onClick={toLobby}
      >
        {hasOpponent ? "Change fighter" : room.closed ? "Continue" : "Back to the room"}
      </button>
      <WatchReplayButton recorder={recorder} />
      <SaveReplayButton recorder={recorder} />
      <a class="button" href={hrefTo("")}>
        Leave
      </a>
      {leaving.dialog}
    </>
  );
  const readiness = <Readiness room={room} wish="wants a rematch" />;
  if (reason === "finished") {
    return (
      <Victory scene={bout} setScore={room.lobby.score} seenBy={room.side}>
        {readiness}
        {actions}
      </Victory>
    );
  }
  const { title, message } = explain(room, reason);
  return (
    <Dialog title={title} class="cut-short">
      <p>{message} The match so far is in Replays.</p>
      {bout.desync && <DesyncDetails report={bout.desync} />}
      {hasOpponent && readiness}
      <div class="row">{actions}</div>
    </Dialog>
  );
}
