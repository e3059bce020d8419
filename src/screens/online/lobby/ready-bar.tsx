import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { borrowSurface, returnSurface } from "../../../browser/picture/surface/surface.ts";
import { DEFAULT_STAGE } from "../../../content/built-in.ts";
import { NOBODY, otherSide, type Side } from "../../../engine/index.ts";
import { isReady, opponentOf, type Room, setReady } from "../../../online/room.ts";
import { ControlsCard } from "../../parts/controls-card.tsx";
import { Name } from "../../parts/name.tsx";
import type { Live } from "../live/live-room.ts";
import { startSearch } from "../live/search.ts";
import { DelayChoice } from "./delay-choice.tsx";
import { WatchLinkButton } from "./invite.tsx";

/** Who is waiting for whom, in the lobby or before a rematch. */
export function Readiness({ room, wish }: { readonly room: Room; readonly wish: string }): VNode {
  const opponent = opponentOf(room);
  const { side } = room;
  const name = <Name>{opponent?.name ?? ""}</Name>;
  const words = (): VNode | string => {
    if (room.closed) return "The room has closed.";
    if (side === NOBODY)
      return room.waitedMs > 0 ? "Reconnecting to the host." : "You will see the next match.";
    if (!opponent) return "Your opponent has left.";
    if (room.waitedMs > 0) return <>Reconnecting to {name}.</>;
    if (isReady(room, side)) return <>Waiting for {name}.</>;
    if (!isReady(room, otherSide(side))) return "The match starts when you both say so.";
    return (
      <>
        {name} {wish}.
      </>
    );
  };
  return <p role="status">{words()}</p>;
}

interface ReadyButtonProps {
  readonly live: Live;
  readonly children: string;
}

export function ReadyButton({ live: { room, visit }, children }: ReadyButtonProps): VNode | null {
  if (room.side === NOBODY || !opponentOf(room)) return null;
  const isWilling = isReady(room, room.side);
  // Nobody accepts a stranger blind.
  const isBlind = visit.memory.isQuick && room.channel?.pingMs === undefined && !isWilling;
  return (
    <button
      type="button"
      class="primary ready-button"
      aria-pressed={isWilling}
      aria-disabled={isBlind}
      data-autofocus
      onClick={() => isBlind || setReady(room, !isReady(room, room.side as Side))}
    >
      {isWilling && <span aria-hidden="true">✓</span>}
      {children}
    </button>
  );
}

/** Starting WebGL can freeze a page for a moment, which is better spent here than in the countdown. */
function warmUpPicture(): void {
  const surface = borrowSurface();
  if (surface) returnSurface(surface);
}

/** What Ready agrees to, for the options themselves may be out of view. */
function termsOf({ lobby: { options }, rulebook: { rules, stages } }: Room): VNode {
  const { stage = DEFAULT_STAGE, breaths = rules.breaths, roundSeconds = rules.roundSeconds } = options;
  const clock = roundSeconds === 0 ? "no clock" : `${roundSeconds} s`;
  const length = rules.reads
    ? `best of ${2 * breaths - 1}`
    : `${breaths} ${breaths === 1 ? "breath" : "breaths"} · ${clock}`;
  return (
    <>
      <Name>{rules.name}</Name> · <Name>{stages.get(stage)?.name ?? stage}</Name> · {length}
    </>
  );
}

export function ReadyBar({ live }: { readonly live: Live }): VNode {
  const { room, visit } = live;
  const { lobby, channel } = room;
  const { isQuick, watchCode } = visit.memory;
  const isDuelling = room.side !== NOBODY && !room.rulebook.rules.reads;
  useEffect(warmUpPicture, []);
  const facts = [
    ["Ping", channel?.pingMs === undefined ? "…" : `${Math.round(channel.pingMs)} ms`],
    ["Route", channel?.route ?? "…"],
    ["Set", lobby.score.join(" – ")],
    ...(lobby.spectators > 0 ? [["Watching", lobby.spectators]] : []),
  ];
  return (
    <section class="panel ready-bar" aria-label="The room">
      <div class="stack">
        <dl class="room-facts">
          {facts.map(([label, fact]) => (
            <div key={label}>
              <dt class="label">{label}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
        </dl>
        {isDuelling && <DelayChoice room={room} />}
        <div class="row">
          <ReadyButton live={live}>{isQuick && lobby.played === 0 ? "Accept" : "Ready"}</ReadyButton>
          {isQuick && (
            <button type="button" onClick={startSearch}>
              Find another
            </button>
          )}
          <WatchLinkButton watchCode={watchCode} />
          <Readiness room={room} wish="is ready" />
        </div>
      </div>
      <div class="stack">
        <p class="room-terms">
          <span class="label">Match</span> {termsOf(room)}
        </p>
        {isDuelling && <ControlsCard seat="solo" />}
      </div>
    </section>
  );
}
