import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../../replays/index.ts";
import { clockTime } from "../../../replays/summary.ts";
import { pointsOf, SOURCE_NOTES } from "../../analysis/coach/report.ts";
import type { Moment, Review } from "../../analysis/coach/review.ts";
import { jumpToMoment, type Playback } from "../../browser/replay/playback.ts";
import { requestReview } from "../../browser/replay/reviews.ts";
import { dueDrills } from "../../browser/storage/player-data/drills.ts";
import { SIDES, type Side } from "../../engine/index.ts";
import { Choice } from "../parts/choice.tsx";
import { hrefTo } from "../route.ts";
import "./review.css";

/** A review, the share of it that is done, or why there is none. */
export type Reviewing = Review | number | "failed";

/** Reviews the replay while it is wanted. To stop wanting it cancels the work. */
export function useReview(replay: Replay, isWanted: boolean): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>(0);
  useEffect(() => {
    if (!isWanted || typeof reviewing === "object") return;
    const unwanted = new AbortController();
    setReviewing(0);
    requestReview(replay, unwanted.signal, setReviewing).then(setReviewing, () => {
      if (!unwanted.signal.aborted) setReviewing("failed");
    });
    return () => unwanted.abort();
  }, [isWanted]);
  return reviewing;
}

const KIND_TITLES: Readonly<Record<Moment["kind"], string>> = {
  certain: "Certain",
  reactable: "Could be seen",
  guess: "A guess",
};

export interface Practice {
  readonly moment: Moment;
  readonly way: "show" | "try";
}

interface ReviewPanelProps {
  readonly playback: Playback;
  readonly reviewing: Reviewing;
  readonly side: Side;
  readonly onSide: (side: Side) => void;
  readonly onPractice: (practice: Practice) => void;
  readonly onClose: () => void;
}

function TimeButton({ playback, frame }: { readonly playback: Playback; readonly frame: number }): VNode {
  return (
    <button type="button" class="review-time" title="Go to it" onClick={() => jumpToMoment(playback, frame)}>
      {clockTime(frame)}
    </button>
  );
}

const MOST_REPEATS_SHOWN = 12;

function MomentCard({ moment, playback, onPractice }: ReviewPanelProps & { readonly moment: Moment }): VNode {
  const { title, text, lesson, kind, cost, repeats, frame, advice } = moment;
  const others = repeats.length > 1 ? repeats.slice(0, MOST_REPEATS_SHOWN) : [];
  return (
    <li class="review-moment" data-kind={kind}>
      <header>
        <h2>{title}</h2>
        <span class="review-kind">{KIND_TITLES[kind]}</span>
        {cost !== null && <b class="review-cost">−{pointsOf(cost)}%</b>}
      </header>
      <p>{text}</p>
      <p class="review-lesson">{lesson}</p>
      <div class="cluster">
        {advice.length > 0 && (
          <button type="button" class="primary" onClick={() => onPractice({ moment, way: "show" })}>
            Show me
          </button>
        )}
        <button type="button" onClick={() => onPractice({ moment, way: "try" })}>
          Try it
        </button>
        <TimeButton playback={playback} frame={frame} />
      </div>
      {others.length > 0 && (
        <p class="hint">
          {repeats.length} times:{" "}
          {others.map((each) => (
            <TimeButton key={each} playback={playback} frame={each} />
          ))}
        </p>
      )}
    </li>
  );
}

function Findings(props: ReviewPanelProps & { readonly review: Review }): VNode {
  const { playback, review, side, onSide } = props;
  const { moments, best } = review.players[side];
  const due = dueDrills().length;
  const players = SIDES.map((value) => ({ value, label: playback.setup.players[value].name }));
  return (
    <>
      <Choice label="Review for" options={players} value={side} onChange={onSide} />
      {moments.length === 0 && <p>The coach found nothing that cost you much.</p>}
      <ol class="review-moments" aria-label="What cost you most">
        {moments.map((moment) => (
          <MomentCard key={`${side} ${moment.frame} ${moment.text}`} {...props} moment={moment} />
        ))}
      </ol>
      {best.length > 0 && <h2 class="label">Your best moments</h2>}
      {best.map(({ frame, gain, text }) => (
        <p key={frame} class="review-best">
          <TimeButton playback={playback} frame={frame} /> {text} {gain !== null && <b>+{pointsOf(gain)}%</b>}
        </p>
      ))}
      <p class="hint">
        {review.source !== "none" &&
          "Each % is of your chance to win that round. The timeline's white line is that chance: the higher, the better for player 1. "}
        {SOURCE_NOTES[review.source]}
        {review.source !== "solved" && " A frame is a sixtieth of a second."}
      </p>
      <a class="button" href={hrefTo("progress")}>
        Your progress{due > 0 && ` · ${due} to practise`}
      </a>
    </>
  );
}

/** As a share of the window's height. */
const LOWEST_TOP = 0.8;

export function ReviewPanel(props: ReviewPanelProps): VNode {
  const { reviewing, onClose } = props;
  const panel = useRef<HTMLElement>(null);
  // On an upright phone it opens below the fold.
  useEffect(() => {
    const overhang = (panel.current?.getBoundingClientRect().top ?? 0) - innerHeight * LOWEST_TOP;
    if (overhang > 0) scrollBy(0, overhang);
  }, [typeof reviewing]);
  return (
    <section ref={panel} class="paper stats-panel review-panel stack" aria-label="Review">
      <h2 class="unseen">Review</h2>
      {typeof reviewing === "object" ? (
        <Findings {...props} review={reviewing} />
      ) : (
        <>
          {reviewing === "failed" ? (
            <p class="problem" role="alert">
              The coach could not be loaded. Check your connection, and press Review again.
            </p>
          ) : (
            <label class="field">
              <span class="label">Trying other presses, {Math.floor(100 * reviewing)}%</span>
              <progress value={reviewing} />
            </label>
          )}
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </>
      )}
    </section>
  );
}
