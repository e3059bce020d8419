import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { openPlayer, type ReplayPlayer } from "../../../replays/player.ts";
import { progressOf, type ReviewedMatch } from "../../analysis/coach/progress.ts";
import { notify } from "../../browser/notices.ts";
import { loadReplay } from "../../browser/replay/open-replay.ts";
import { keepOnlyReviewsOf, reviewOfEntry } from "../../browser/replay/reviews.ts";
import { inSlices } from "../../browser/scheduling.ts";
import { drills, forgetDrill, type KeptDrill } from "../../browser/storage/player-data/drills.ts";
import { winnerOf } from "../../browser/storage/player-data/endings.ts";
import { settings } from "../../browser/storage/player-data/settings.ts";
import { ownSideOf } from "../../browser/storage/replay-library/groups.ts";
import { listEntries } from "../../browser/storage/replay-library/library.ts";
import { Page } from "../parts/page.tsx";
import { DrillView } from "../replay/drill.tsx";
import { hrefTo } from "../route.ts";
import { Figures, when } from "./figures.tsx";
import "./progress.css";

const MOST_MATCHES = 60;

interface Reviewed {
  readonly matches: readonly ReviewedMatch[];
  /** How many are still to do, and how many could not be done. */
  readonly left: number;
  readonly failed: number;
}

async function reviewLibrary(signal: AbortSignal, onMore: (reviewed: Reviewed) => void): Promise<void> {
  const own = (await listEntries()).entries
    .flatMap((entry) => {
      const side = ownSideOf(entry, settings.current.peek().name);
      return side === undefined || entry.summary.rounds.length === 0 ? [] : [{ entry, side }];
    })
    .slice(0, MOST_MATCHES);
  let reviewed: Reviewed = { matches: [], left: own.length, failed: 0 };
  onMore(reviewed);
  await keepOnlyReviewsOf(own.map(({ entry }) => entry));
  for (const { entry, side } of own) {
    const players = await reviewOfEntry(entry, signal).catch(() => undefined);
    if (signal.aborted) return;
    const summary = { ...entry.summary, winner: winnerOf(entry) };
    const done = players ? [{ id: entry.id, playedAt: entry.keptAt, side, summary, players }] : [];
    const { matches, left, failed } = reviewed;
    reviewed = { matches: [...matches, ...done], left: left - 1, failed: failed + Number(!players) };
    onMore(reviewed);
  }
}

function Drills({ onStart }: { readonly onStart: (drill: KeptDrill) => void }): VNode | null {
  const kept = drills.current.value.toSorted((a, b) => a.dueAt - b.dueAt);
  if (kept.length === 0) return null;
  return (
    <section class="panel stack progress-drills">
      <h2>Drills to come back to</h2>
      {kept.map((drill) => (
        <div key={`${drill.match} ${drill.plan.side} ${drill.plan.frame}`} class="row">
          <p>
            <b>{drill.title}.</b> {drill.lesson}{" "}
            <span class="hint">Due {drill.dueAt <= Date.now() ? "now" : when.format(drill.dueAt)}</span>
          </p>
          <button
            type="button"
            class={drill.dueAt <= Date.now() ? "primary" : undefined}
            onClick={() => onStart(drill)}
          >
            Try it
          </button>
          <button type="button" onClick={() => forgetDrill(drill)}>
            Drop
          </button>
        </div>
      ))}
    </section>
  );
}

function Overview({ onStart }: { readonly onStart: (drill: KeptDrill) => void }): VNode {
  const [reviewed, setReviewed] = useState<Reviewed>();
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (isStopped) return;
    const stopped = new AbortController();
    void reviewLibrary(stopped.signal, setReviewed);
    return () => stopped.abort();
  }, [isStopped]);
  const { matches = [], left = 0, failed = 0 } = reviewed ?? {};
  const progress = useMemo(() => progressOf(matches), [reviewed]);
  return (
    <Page title="Your progress" parent="replays" class="progress">
      <Drills onStart={onStart} />
      {left > 0 && (
        <div class="panel row">
          <label class="field">
            <span class="label">{left} still to review</span>
            <progress value={matches.length} max={matches.length + left} />
          </label>
          <button type="button" onClick={() => setStopped(!isStopped)}>
            {isStopped ? "Go on" : "Cancel"}
          </button>
        </div>
      )}
      {failed > 0 && (
        <p class="panel problem" role="alert">
          {failed} of your matches could not be reviewed, and are left out.
        </p>
      )}
      {matches.length > 0 ? (
        <>
          <p class="panel">
            From your last {matches.length === 1 ? "match" : `${matches.length} matches`}. Press a figure for
            its moments.
          </p>
          <Figures progress={progress} />
        </>
      ) : (
        reviewed &&
        left === 0 && (
          <div class="panel row">
            <p>Play a match, and the coach will follow your progress here.</p>
            <a class="button primary" href={hrefTo("versus/cpu")}>
              Play the CPU
            </a>
          </div>
        )
      )}
    </Page>
  );
}

export default function ProgressScreen(): VNode {
  const [practice, setPractice] = useState<{ readonly drill: KeptDrill; readonly player: ReplayPlayer }>();
  async function start(drill: KeptDrill): Promise<void> {
    const loaded = await loadReplay([drill.match]).catch(() => undefined);
    if (loaded) setPractice({ drill, player: await inSlices(openPlayer(loaded.replay)) });
    else notify({ text: "That drill's match is no longer in your library.", isProblem: true });
  }
  if (!practice) return <Overview onStart={start} />;
  return <DrillView {...practice} match={practice.drill.match} onLeave={() => setPractice(undefined)} />;
}
