import type { VNode } from "preact";
import { type LiveRoom, putResultAway } from "../../../browser/online/live-room.ts";
import { isSamePick } from "../../../content/setup.ts";
import { NOBODY, otherSide } from "../../../engine/index.ts";
import type { OnlineMatch } from "../../../online/match/online-match.ts";
import type { Result as MatchResult } from "../../../online/match/result.ts";
import { ownTable } from "../../../online/room/room.ts";
import { memberOf } from "../../../online/room/state.ts";
import { idOf } from "../../../online/signalling/keys.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { StudyButton } from "../../reads/study.tsx";
import { ReviewButton, SaveReplayButton, WatchReplayButton } from "../../replays/actions.tsx";
import { Victory } from "../../results/victory.tsx";
import { WhyItEnded } from "../../results/why-it-ended.tsx";
import { useLeaveQuestion } from "../leave-question.tsx";
import { FindAnotherButton } from "../outside.tsx";
import { LatestLine, Phrases } from "../room/chat.tsx";
import { isGathering, nameOf } from "../room/members.tsx";
import { NoShowClock, Readiness, ReadyButton, TermsLine } from "../room/ready-bar.tsx";
import { Knocks } from "../room/room-page.tsx";
import { SetScore } from "../room/tables.tsx";
import { DesyncDetails } from "./desync-details.tsx";

interface ResultProps {
  readonly live: LiveRoom;
  readonly match: OnlineMatch;
  readonly result: MatchResult;
}

function titleOf({ match: { side, saved }, result: { winner, reason } }: ResultProps): string {
  if (reason === "desync") return "Out of sync";
  if (winner === NOBODY) return reason === "finished" ? "A draw" : "No result";
  if (!saved.signed && winner === side) return "Not settled yet";
  return winner === side ? "You win" : "You lose";
}

/** Nothing counts until both have signed, and a page that is cut off cannot know what the other has done. */
function Unsigned({ match: { saved, witness } }: ResultProps): VNode | null {
  if (saved.signed) return null;
  return (
    <p class="problem" role="alert">
      Only you have signed this result, so it does not count yet.
      {witness &&
        !witness.isReachable &&
        " This device seems to be offline, and your opponent may claim the win."}
    </p>
  );
}

/** Where the set stands, and the way on. A rematch is the same match again, so any other goes by way of the room. */
function WhatNext({ live, match }: ResultProps): VNode {
  const { room } = live;
  const { state } = room;
  const { ticket } = match.saved;
  const opponent = ticket.players[otherSide(match.side)];
  const table = ownTable(room);
  const next = table?.players.find((key) => key !== room.me.key);
  const theirPick = state && memberOf(state, opponent)?.pick;
  const hasNewTerms = state && next === opponent && idOf(state.settings.terms) !== idOf(ticket.terms);
  const hasNewFighter =
    next === opponent && theirPick && !isSamePick(theirPick, ticket.entrants[otherSide(match.side)].pick);
  const isNewSet = table && table.set !== ticket.set && isGathering(room);
  const isRematch = next === opponent && !hasNewTerms && !isNewSet;
  const back = hasNewTerms
    ? "See the new terms"
    : isRematch && !isGathering(room)
      ? "Change fighter"
      : "Back to the room";
  const challenger = state?.challenges.find(({ to }) => to === room.me.key)?.from;
  const isAlone = room.isQuick && next === undefined;
  return (
    <>
      <p role="status">
        {hasNewTerms ? (
          <>
            The terms have changed: <TermsLine state={state} />.
          </>
        ) : next && !isRematch ? (
          <>You are up against {nameOf(live, next)}.</>
        ) : (
          <Readiness live={live} opponent={opponent} wish="wants a rematch" />
        )}
        {hasNewFighter && " They have changed fighter."}
        {challenger && <> {nameOf(live, challenger)} challenges you.</>}
      </p>
      {table && <NoShowClock room={room} table={table} />}
      {isRematch && <ReadyButton room={room}>Rematch</ReadyButton>}
      {!isAlone && (
        <button type="button" class={isRematch ? undefined : "primary"} onClick={() => putResultAway(live)}>
          {back}
        </button>
      )}
      {room.isQuick && <FindAnotherButton isPrimary={isAlone} />}
    </>
  );
}

/** Shown once this page has signed how a match ended, which a predicted blow never leads to. */
export function Result(props: ResultProps): VNode {
  const { live, match, result } = props;
  const { runner, recorder, header, side } = match;
  const leaving = useLeaveQuestion(live.room);
  const rest = (
    <>
      <SetScore room={live.room} match={header} />
      <Unsigned {...props} />
      <Knocks live={live} />
      <WhatNext {...props} />
      {recorder.frames > 0 && (
        <>
          <ReviewButton recorder={recorder} side={side} />
          <WatchReplayButton recorder={recorder} />
          <SaveReplayButton recorder={recorder} />
        </>
      )}
      <button type="button" onClick={leaving.leave}>
        Leave
      </button>
      {match.setup.rules.reads && recorder.frames > 0 && <StudyButton recorder={recorder} />}
      {live.room.channel && <Phrases live={live} only={["Good game!", "One more?", "Thanks!"]} />}
      <LatestLine live={live} />
      {leaving.dialog}
    </>
  );
  if (result.reason === "finished" && runner?.status === "finished") {
    return (
      <Victory scene={runner} seenBy={side}>
        {rest}
      </Victory>
    );
  }
  return (
    <Dialog title={titleOf(props)} class="cut-short">
      <p>
        <WhyItEnded names={header.names} {...result} />
        {recorder.frames > 0 && " The match so far is in Replays."}
      </p>
      {runner?.desync && <DesyncDetails report={runner.desync} />}
      <div class="victory-actions">{rest}</div>
    </Dialog>
  );
}
