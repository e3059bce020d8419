// The bar that stays in view: whom this player faces, on what terms, and Ready.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { clockTime } from "../../../../replays/summary.ts";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { borrowSurface, returnSurface } from "../../../browser/picture/surface/surface.ts";
import { DEFAULT_STAGE } from "../../../content/built-in.ts";
import { FRAMES_PER_SECOND, otherSide } from "../../../engine/index.ts";
import { rulebookOf } from "../../../online/match/ticket.ts";
import { bracketOf } from "../../../online/room/bracket.ts";
import {
  ownOffer,
  ownSide,
  ownTable,
  type Room,
  request,
  roomTime,
  setReady,
} from "../../../online/room/room.ts";
import { firstToAt, hasDeadline, NO_SHOW_AFTER_MS } from "../../../online/room/seating.ts";
import { isAvailable, memberOf, type RoomState, type Table } from "../../../online/room/state.ts";
import { FEATURED, watch } from "../../../online/room/watching.ts";
import { Name } from "../../parts/name.tsx";
import { hrefTo } from "../../route.ts";
import { FindAnotherButton } from "../outside.tsx";
import { LatestLine } from "./chat.tsx";
import { isGathering, nameOf, type RoomProps } from "./members.tsx";

interface ReadinessProps {
  readonly live: LiveRoom;
  readonly opponent: string;
  readonly wish: string;
}

/** Who is waiting for whom, in the room or before a rematch. */
export function Readiness({ live, opponent, wish }: ReadinessProps): VNode | string {
  const { room } = live;
  const name = nameOf(live, opponent);
  const member = room.state && memberOf(room.state, opponent);
  const table = ownTable(room);
  if (room.closed) return "You are out of the room.";
  if (!member) return <>{name} has left.</>;
  if (!room.channel)
    return room.isQuick ? <>{name} has gone, or is out of reach.</> : "Reconnecting to the room.";
  if (member.awaySince !== null) return <>{name} has gone, but may come back.</>;
  if (!table?.players.includes(opponent)) return "The set is over.";
  if (room.ready) return <>Waiting for {name}.</>;
  if (table.ready[otherSide(ownSide(room, table))])
    return (
      <>
        {name} {wish}.
      </>
    );
  return isGathering(room) ? <>You are up against {name}.</> : "The match starts when you both say so.";
}

/** Render it beside the terms, because what it agrees to is the offer as it stands at that moment. */
export function ReadyButton({ room, children }: { readonly room: Room; readonly children: string }): VNode {
  const offer = ownOffer(room);
  const isWilling = room.ready !== undefined;
  // Nobody accepts a stranger blind.
  const isBlind = room.isQuick && room.opponent?.pingMs === undefined;
  const isBarred = !isWilling && (isBlind || offer === undefined);
  return (
    <button
      type="button"
      class="primary ready-button"
      aria-pressed={isWilling}
      aria-disabled={isBarred}
      data-autofocus
      onClick={() => isBarred || setReady(room, isWilling ? undefined : offer)}
    >
      {isWilling && <span aria-hidden="true">✓</span>}
      {children}
    </button>
  );
}

/** The time left to press Ready, where others are kept waiting. */
export function NoShowClock({ room, table }: { readonly room: Room; readonly table: Table }): VNode | null {
  if (!room.state || !hasDeadline(room.state, table)) return null;
  const seconds = Math.max(0, Math.ceil((table.calledAt + NO_SHOW_AFTER_MS - roomTime(room)) / 1000));
  return (
    <span class="no-show">
      <span role="timer">{clockTime(seconds * FRAMES_PER_SECOND)}</span> to be ready
    </span>
  );
}

const NO_BREAK_SPACE = "\u00a0";

/** What Ready agrees to, for the options themselves may be out of view. */
export function TermsLine({ state }: { readonly state: RoomState }): VNode {
  const { terms, format } = state.settings;
  const { rules, stages, file } = rulebookOf(terms);
  const { stage = DEFAULT_STAGE, ...options } = terms.options;
  const { breaths, roundSeconds, allowDraws, turnSeconds } = {
    ...rules,
    turnSeconds: rules.reads?.turnSeconds,
    ...options,
  };
  const firstTo = firstToAt(state, { format });
  const figures = [
    ...(rules.reads
      ? [`best of ${2 * breaths - 1}`, `${turnSeconds} s a turn`]
      : [
          `${breaths} ${breaths === 1 ? "breath" : "breaths"}`,
          roundSeconds === 0 ? "no clock" : `${roundSeconds} s`,
        ]),
    allowDraws && "draws",
    firstTo > 0 && `first to ${firstTo}`,
  ];
  return (
    <>
      <Name>{rules.name}</Name>
      {typeof file !== "string" && " (a rule file)"} · <Name>{stages.get(stage)?.name ?? stage}</Name> ·{" "}
      {figures.flatMap((figure) => (figure ? figure.replaceAll(" ", NO_BREAK_SPACE) : [])).join(" · ")}
    </>
  );
}

function whileWaiting({ live, state }: RoomProps): VNode | string {
  const { code, channel, me, isQuick } = live.room;
  const { format } = state.settings;
  const challenged = state.challenges.find(({ from }) => from === me.key)?.to;
  if (isQuick) return "Your opponent has left.";
  if (!channel) return "Reconnecting to the room.";
  if (!code || memberOf(state, me.key)?.isJustWatching) return "You are watching.";
  if (challenged) return <>Waiting for {nameOf(live, challenged)} to accept.</>;
  if (format === "challenges") return "Challenge somebody, or watch a match.";
  if (format === "winnerStays") return `You are number ${state.queue.indexOf(me.key) + 1} in the queue.`;
  if (state.tournament && bracketOf(state.tournament).champion) return "The tournament is over.";
  return state.tournament
    ? "You will be called if you have a set to play."
    : "The host has yet to start the tournament.";
}

function WaitingButtons({ live: { room, ui }, state }: RoomProps): VNode {
  const isJustWatching = memberOf(state, room.me.key)?.isJustWatching === true;
  const isFollowing = room.watching === FEATURED;
  const toggleWatching = (): void => {
    // Or a reload would take the player out of play again.
    if (ui.page === "watch") ui.page = "join";
    request(room, { type: "just-watch", isJustWatching: !isJustWatching });
  };
  return (
    <>
      {room.code && (
        <button type="button" aria-pressed={isJustWatching} onClick={toggleWatching}>
          Just watch
        </button>
      )}
      {!ownTable(room) && (
        <>
          <button
            type="button"
            aria-pressed={isFollowing}
            onClick={() => watch(room, isFollowing ? undefined : FEATURED)}
          >
            Follow matches
          </button>
          {room.code && (
            <a class="button" href={hrefTo("training")}>
              Train
            </a>
          )}
        </>
      )}
    </>
  );
}

/** Starting WebGL can freeze a page for a moment, which is better spent here than in the countdown. */
function warmUpPicture(): void {
  const surface = borrowSurface();
  if (surface) returnSurface(surface);
}

export function ReadyBar(props: RoomProps): VNode {
  const { live, state } = props;
  const { room } = live;
  const table = ownTable(room);
  const challenger = state.challenges.find(({ to }) => to === room.me.key)?.from;
  // With nobody else to play, the two would only be seated again.
  const mayStandUp = table?.format === "challenges" && state.members.filter(isAvailable).length > 2;
  useEffect(warmUpPicture, []);
  return (
    <section class="action-bar ready-bar" aria-label="Your next match" data-pinned>
      <LatestLine live={live} />
      <div class="ready-words">
        <p class="ready-status">
          <span role="status">
            {table ? (
              <Readiness
                live={live}
                opponent={table.players[otherSide(ownSide(room, table))]}
                wish="is ready"
              />
            ) : (
              whileWaiting(props)
            )}
          </span>{" "}
          {table && <NoShowClock room={room} table={table} />}
        </p>
        <p class="room-terms">
          <TermsLine state={state} />
        </p>
      </div>
      <div class="row">
        {room.isQuick && <FindAnotherButton isPrimary={!table} />}
        {mayStandUp && (
          <button type="button" onClick={() => request(room, { type: "leave-table" })}>
            Stand up
          </button>
        )}
        {isGathering(room) && table?.format !== "tournament" && <WaitingButtons {...props} />}
        {table && (
          <ReadyButton room={room}>{room.isQuick && table.played === 0 ? "Accept" : "Ready"}</ReadyButton>
        )}
      </div>
      {challenger && (
        <div class="row challenge">
          <p role="alert">{nameOf(live, challenger)} challenges you.</p>
          <button
            type="button"
            class="primary"
            onClick={() => request(room, { type: "challenge", to: challenger })}
          >
            Accept
          </button>
          <button type="button" onClick={() => request(room, { type: "decline", from: challenger })}>
            Decline
          </button>
        </div>
      )}
    </section>
  );
}
