import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeDifference } from "../../../replays/check.ts";
import { summaryOf, titleOf } from "../../../replays/summary.ts";
import { openMenu } from "../../browser/input/devices.ts";
import { countStatistics, type OpenReplay } from "../../browser/replay/open-replay.ts";
import { isAudible, pause, togglePlay } from "../../browser/replay/playback.ts";
import { holdMenuMusic } from "../../browser/sound/menu-sound.ts";
import { addToLibrary } from "../../browser/storage/replay-library/save-replay.ts";
import type { Side } from "../../engine/index.ts";
import type { TakeOverPlan } from "../../play/take-over.ts";
import { MatchView } from "../match/match-view.tsx";
import { Name } from "../parts/name.tsx";
import { focusFirst, useDocumentTitle } from "../parts/page.tsx";
import { ReadsHud } from "../reads/hud.tsx";
import { goBack } from "../route.ts";
import { COMMANDS, type DialogName, switches, useKeys, type Viewing } from "./commands.ts";
import { CommandButton, Controls, Overlays } from "./controls.tsx";
import { KeysDialog, ShareDialog, VideoDialog } from "./dialogs.tsx";
import { DrillView } from "./drill.tsx";
import { type Practice, type Reviewing, ReviewPanel, useReview } from "./review-panel.tsx";
import { ShowMe } from "./show-me.tsx";
import { MOST_MOMENTS_SHOWN, type Selection, StatsPanel } from "./stats-panel.tsx";
import { TakeOver, TakeOverDialog } from "./take-over.tsx";
import { Timeline } from "./timeline.tsx";
import "./dialogs.css";
import "./viewer.css";

type OpenViewing = OpenReplay & Viewing & { readonly reviewedSide: Signal<Side> };

interface WatchingProps {
  readonly viewing: OpenViewing;
  readonly reviewing: Reviewing;
  readonly onTakeOver: (plan: TakeOverPlan) => void;
  readonly onPractice: (practice: Practice) => void;
}

function Head({ viewing }: WatchingProps): VNode {
  const { replay, id, showsReview } = viewing;
  const [isAdded, setAdded] = useState(id !== undefined);
  const { names, finished } = summaryOf(replay);
  return (
    <header class="viewer-head">
      <button type="button" class="quiet" data-back onClick={() => goBack("replays")}>
        <span aria-hidden="true">‹</span> Back
      </button>
      <h1>
        <Name>{names[0]}</Name> <small>vs</small> <Name>{names[1]}</Name>
        {!finished && <small> · unfinished</small>}
      </h1>
      <div class="cluster">
        {!isAdded && (
          <button
            type="button"
            title="Add it to your library"
            onClick={() => addToLibrary(replay).then(() => setAdded(true))}
          >
            Keep
          </button>
        )}
        <CommandButton viewing={viewing} name="review" isOn={showsReview.value}>
          Review
        </CommandButton>
        <CommandButton viewing={viewing} name="takeOver">
          Take over
        </CommandButton>
        <CommandButton viewing={viewing} name="share">
          Share
        </CommandButton>
        <CommandButton viewing={viewing} name="video">
          Video
        </CommandButton>
        <CommandButton viewing={viewing} name="keys" class="for-keyboards">
          Keys
        </CommandButton>
      </div>
    </header>
  );
}

function Dialogs({ viewing: { playback, dialog }, onTakeOver }: WatchingProps): VNode | undefined {
  const onClose = (): void => {
    dialog.value = undefined;
  };
  const start = (plan: TakeOverPlan): void => {
    onClose();
    onTakeOver(plan);
  };
  const dialogs: Readonly<Record<DialogName, VNode>> = {
    takeOver: <TakeOverDialog playback={playback} onStart={start} onClose={onClose} />,
    share: <ShareDialog playback={playback} onClose={onClose} />,
    video: <VideoDialog playback={playback} onClose={onClose} />,
    keys: <KeysDialog playback={playback} onClose={onClose} />,
  };
  return dialog.value && dialogs[dialog.value];
}

function Watching(props: WatchingProps): VNode {
  const { viewing, reviewing, onPractice } = props;
  const { playback, showsReview, reviewedSide } = viewing;
  const review = showsReview.value && typeof reviewing === "object" ? reviewing : undefined;
  const isDuel = !playback.setup.rules.reads;
  const { differsAt } = playback.player;
  const page = useRef<HTMLElement>(null);
  const [selection, setSelection] = useState<Selection>();
  const showsStats = switches.stats.value && !showsReview.value;
  const marked = showsStats
    ? selection?.moments
    : review?.players[reviewedSide.value].moments.map(({ frame }) => frame);
  const statistics = viewing.statistics.value;
  useKeys(viewing);
  useEffect(() => void (showsStats && countStatistics(viewing)), [showsStats]);
  useEffect(() => {
    const root = page.current;
    // After a click, Space and the arrows must work the replay, not the button that was clicked.
    const refocus = ({ detail }: MouseEvent): void => {
      if (detail > 0 && !openMenu()) focusFirst(root);
    };
    focusFirst(root);
    root?.addEventListener("click", refocus);
    return () => root?.removeEventListener("click", refocus);
  }, []);

  return (
    <main class="viewer" ref={page}>
      <Head {...props} />
      <div class="viewer-stage" onPointerUp={({ button }) => button === 0 && togglePlay(playback)}>
        <MatchView
          driver={playback}
          class="viewer-picture"
          hud={isDuel || ReadsHud}
          boxes={isDuel && switches.boxes.value}
          silent={switches.muted.value || !isAudible(playback)}
        >
          {isDuel && <Overlays log={viewing.log} />}
        </MatchView>
      </div>
      <div class="viewer-deck">
        {differsAt !== undefined && (
          <p class="problem" role="alert">
            This replay does not play as it was recorded. {describeDifference(differsAt)}
          </p>
        )}
        <Timeline
          playback={playback}
          health={viewing.health}
          moments={marked?.slice(0, MOST_MOMENTS_SHOWN) ?? []}
          chances={review?.chances}
        />
        <Controls viewing={viewing} />
      </div>
      {showsStats && statistics === "counting" && (
        <p class="paper stats-panel" role="status">
          Counting…
        </p>
      )}
      {showsStats && typeof statistics === "object" && (
        <StatsPanel
          playback={playback}
          statistics={statistics}
          selection={selection}
          onSelect={setSelection}
        />
      )}
      {showsReview.value && (
        <ReviewPanel
          {...{ playback, reviewing, onPractice }}
          side={reviewedSide.value}
          onSide={(side) => {
            reviewedSide.value = side;
          }}
          onClose={() => COMMANDS.review.run(viewing)}
        />
      )}
      <Dialogs {...props} />
    </main>
  );
}

export function Viewer({ opened }: { readonly opened: OpenReplay }): VNode {
  const [viewing] = useState(() => ({
    ...opened,
    dialog: signal<DialogName | undefined>(undefined),
    showsReview: signal(opened.reviewed !== undefined),
    reviewedSide: signal(opened.reviewed ?? 0),
  }));
  const { playback, replay, id, reviewed } = viewing;
  const reviewing = useReview(replay, viewing.showsReview.value);
  const [practice, setPractice] = useState<Practice>();
  const [plan, setPlan] = useState<TakeOverPlan>();
  useEffect(holdMenuMusic, []);
  useDocumentTitle(titleOf(summaryOf(viewing.replay)));
  // A viewer that was opened for the review stands at its first moment.
  useEffect(() => {
    const isUntouched = reviewed !== undefined && playback.frame.value === 0;
    if (isUntouched && typeof reviewing === "object")
      playback.seek(reviewing.players[reviewed].moments[0]?.frame ?? 0);
  }, [typeof reviewing]);

  if (practice) {
    const { moment, way } = practice;
    const onLeave = (): void => {
      pause(playback);
      playback.seek(moment.frame);
      setPractice(undefined);
    };
    const shared = { player: playback.player, onLeave };
    if (way === "try") return <DrillView {...shared} drill={{ ...moment, plan: moment.drill }} match={id} />;
    return <ShowMe {...shared} moment={moment} onTry={() => setPractice({ moment, way: "try" })} />;
  }
  if (!plan) return <Watching {...{ viewing, reviewing }} onTakeOver={setPlan} onPractice={setPractice} />;
  return (
    <TakeOver
      original={viewing.playback.player}
      plan={plan}
      log={viewing.log}
      onLeave={() => setPlan(undefined)}
    />
  );
}
