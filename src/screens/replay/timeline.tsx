import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clockTime } from "../../../replays/summary.ts";
import type { Review } from "../../analysis/coach/review.ts";
import { HIGHLIGHT_KINDS, type HighlightKind } from "../../analysis/highlights.ts";
import {
  COLUMNS,
  chanceAt,
  chancePath,
  FULL_HEALTH,
  visibleHighlights,
} from "../../analysis/timeline-chart.ts";
import { goToFrame, type Playback, togglePlay } from "../../browser/replay/playback.ts";
import { type Pair, SIDES } from "../../engine/index.ts";
import "./timeline.css";

const MARK_TITLES: Readonly<Record<HighlightKind, string>> = {
  counter: "Counter hit",
  parry: "Parry",
  guardBreak: "Guard break",
  special: "Special",
  roundEnd: "Round won",
};

interface TimelineProps {
  readonly playback: Playback;
}

const shareOf = ({ frames }: Playback, frame: number): string => `${(100 * frame) / (frames || 1)}%`;

/** It never changes, so it is built once. */
function chartOf(playback: Playback, paths: Pair<string>): VNode {
  const { rounds, highlights, frames } = playback;
  return (
    <div class="timeline-chart" aria-hidden="true">
      <svg
        viewBox={`0 ${-FULL_HEALTH} ${COLUMNS} ${2 * FULL_HEALTH}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {SIDES.map((side) => (
          <path key={side} class={`of-${side + 1}`} d={paths[side]} />
        ))}
      </svg>
      {rounds.map(({ from, to }, index) => (
        <span
          key={from}
          class="timeline-round"
          style={{ left: shareOf(playback, from), width: shareOf(playback, to - from) }}
        >
          <b>R{index + 1}</b>
        </span>
      ))}
      {visibleHighlights(highlights, frames).map(({ kind, side, frame }) => (
        <i
          key={`${kind} ${side} ${frame}`}
          class={`mark mark-${kind} of-${side + 1}`}
          style={{ left: shareOf(playback, frame) }}
          title={`${MARK_TITLES[kind]}, ${clockTime(frame)}`}
          data-frame={frame}
        />
      ))}
    </div>
  );
}

/** The slider is for keys, pads and screen readers. Pointers are handled around it, where it can be exact. */
function Playhead({ playback }: TimelineProps): VNode {
  const frame = playback.frame.value;
  return (
    <>
      <input
        type="range"
        data-autofocus
        aria-label="Timeline"
        aria-valuetext={`${clockTime(frame)} of ${clockTime(playback.frames)}`}
        max={playback.frames}
        value={frame}
        onInput={(event) => goToFrame(playback, event.currentTarget.valueAsNumber)}
        onClick={() => togglePlay(playback)}
      />
      <span class="timeline-playhead" style={{ left: shareOf(playback, frame) }} />
    </>
  );
}

function ChanceNow({ playback, chances }: TimelineProps & Pick<Review, "chances">): VNode | null {
  const frame = playback.frame.value;
  const p1 = chanceAt(chances, frame);
  if (p1 === undefined) return null;
  const percent = Math.round(100 * p1);
  return (
    <span
      class="timeline-chance"
      data-late={frame > playback.frames / 2}
      style={{ left: shareOf(playback, frame) }}
    >
      <b class="of-1">{percent}%</b>
      <b class="of-2">{100 - percent}%</b>
    </span>
  );
}

export function Timeline({
  playback,
  health,
  moments,
  chances,
}: TimelineProps & {
  readonly health: Pair<string>;
  readonly moments: readonly number[];
  readonly chances?: Review["chances"];
}): VNode {
  const line = useMemo(() => chances && chancePath(chances, playback.frames), [chances]);
  const chart = useMemo(() => chartOf(playback, health), [playback]);
  const loop = playback.loop.value;

  function follow({ clientX }: PointerEvent, track: HTMLElement): void {
    const { left, width } = track.getBoundingClientRect();
    goToFrame(playback, Math.round(((clientX - left) / width) * playback.frames));
  }

  function grab(event: PointerEvent, track: HTMLElement): void {
    if (event.button !== 0) return;
    track.setPointerCapture(event.pointerId);
    playback.isDragged.value = true;
    const marked = (event.target as HTMLElement).dataset.frame;
    if (marked) goToFrame(playback, Number(marked));
    else follow(event, track);
  }

  return (
    <div class="timeline">
      <div class="timeline-sides" aria-hidden="true">
        <b class="of-1">P1</b>
        <b class="of-2">P2</b>
      </div>
      <div
        class="timeline-track"
        onPointerDown={(event) => grab(event, event.currentTarget)}
        onPointerMove={(event) => playback.isDragged.value && follow(event, event.currentTarget)}
        onLostPointerCapture={() => {
          playback.isDragged.value = false;
        }}
      >
        {chart}
        {line && (
          <svg class="timeline-chances" viewBox={`0 0 ${COLUMNS} 100`} preserveAspectRatio="none" role="img">
            <title>Player 1's chance of each round</title>
            <path d={line} />
          </svg>
        )}
        {chances && <ChanceNow playback={playback} chances={chances} />}
        {loop && (
          <span
            class="timeline-loop"
            style={{ left: shareOf(playback, loop.from), width: shareOf(playback, loop.to - loop.from) }}
          />
        )}
        {moments.map((frame) => (
          <span key={frame} class="timeline-moment" style={{ left: shareOf(playback, frame) }} />
        ))}
        <Playhead playback={playback} />
      </div>
    </div>
  );
}

/** Only the marks that this match has. Each goes to the next of its kind. */
export function MarkLegend({ playback }: TimelineProps): VNode {
  const { highlights } = playback;
  function goToNext(kind: HighlightKind): void {
    const frames = highlights.filter((each) => each.kind === kind).map(({ frame }) => frame);
    goToFrame(playback, frames.find((frame) => frame > playback.frame.value) ?? frames[0]);
  }
  return (
    <ul class="mark-legend" aria-label="Marks on the timeline">
      {HIGHLIGHT_KINDS.filter((kind) => highlights.some((each) => each.kind === kind)).map((kind) => (
        <li key={kind}>
          <button type="button" class="quiet" title="Go to the next" onClick={() => goToNext(kind)}>
            <i class={`mark mark-${kind}`} /> {MARK_TITLES[kind]}
          </button>
        </li>
      ))}
    </ul>
  );
}
