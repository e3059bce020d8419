import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describeDifference } from "../../../replays/check.ts";
import { openPlayer } from "../../../replays/player.ts";
import { summaryOf, titleOf } from "../../../replays/summary.ts";
import { sectionsFor } from "../../analysis/statistics/modes.ts";
import type { Statistics } from "../../analysis/statistics/statistics.ts";
import { inBackground, inSlices, nextTurn } from "../../browser/background/background.ts";
import { openMenu } from "../../browser/input/page-state.ts";
import { holdMenuMusic } from "../../browser/sound/menu-sound.ts";
import { MatchView } from "../match/match-view.tsx";
import { Name } from "../parts/name.tsx";
import { focusFirst, useDocumentTitle } from "../parts/page.tsx";
import { keepReplay } from "../replays/actions.tsx";
import { goBack } from "../route.ts";
import { createStudyLog, logFrame } from "../study/log.ts";
import type { Plan } from "./attempt.ts";
import { healthPaths } from "./chart.ts";
import { type DialogName, switches } from "./commands.ts";
import { Act, Controls } from "./controls.tsx";
import { KeysDialog } from "./keys-dialog.tsx";
import { viewerModeFor } from "./mode.ts";
import { Overlays } from "./overlays.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import type { Source } from "./source.ts";
import { MOST_MOMENTS_SHOWN, StatsPanel, type Trail } from "./stats-panel.tsx";
import { TakeOver } from "./take-over.tsx";
import { TakeOverDialog } from "./take-over-dialog.tsx";
import { Timeline } from "./timeline.tsx";
import { createTransport, isAudible, play, togglePlay } from "./transport.ts";
import { useKeys } from "./use-keys.ts";
import { VideoDialog } from "./video-dialog.tsx";
import "./dialogs.css";
import "./viewer.css";

/** A link to a frame opens paused on it. */
export async function openViewing(source: Source, left: AbortSignal) {
  const { replay, frame } = source;
  const log = createStudyLog();
  const player = await inSlices(
    openPlayer(replay, (match) => logFrame(log, match)),
    left,
  );
  const health = await inSlices(healthPaths(player), left);
  const transport = createTransport(player);
  await nextTurn();
  if (frame > 0) transport.seek(frame);
  else play(transport);
  return {
    source,
    transport,
    health,
    log,
    mode: viewerModeFor(replay.setup),
    dialog: signal<DialogName | undefined>(undefined),
    /** Made when first looked at. */
    statistics: signal<Statistics | "counting" | undefined>(undefined),
  };
}

export type OpenViewing = Awaited<ReturnType<typeof openViewing>>;

async function countStatistics({ source: { replay }, statistics }: OpenViewing): Promise<void> {
  if (statistics.peek()) return;
  statistics.value = "counting";
  statistics.value = { sections: sectionsFor(replay.setup), ...(await inBackground("figuresOf", replay)) };
}

interface WatchingProps {
  readonly source: Source;
  readonly viewing: OpenViewing;
  readonly onTakeOver: (plan: Plan) => void;
}

function Head({ source: { replay, isKept }, viewing }: Omit<WatchingProps, "onTakeOver">): VNode {
  const [wasKept, setKept] = useState(isKept);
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
        {!wasKept && (
          <button
            type="button"
            title="Add it to your library"
            onClick={() => keepReplay(replay).then(() => setKept(true))}
          >
            Keep
          </button>
        )}
        <Act viewing={viewing} name="takeOver">
          Take over
        </Act>
        <Act viewing={viewing} name="share">
          Share
        </Act>
        <Act viewing={viewing} name="video">
          Video
        </Act>
        <Act viewing={viewing} name="keys" class="for-keyboards">
          Keys
        </Act>
      </div>
    </header>
  );
}

function Dialogs({ viewing: { transport, mode, dialog }, onTakeOver }: WatchingProps): VNode | undefined {
  const onClose = (): void => {
    dialog.value = undefined;
  };
  const start = (plan: Plan): void => {
    onClose();
    onTakeOver(plan);
  };
  const dialogs: Readonly<Record<DialogName, VNode>> = {
    takeOver: <TakeOverDialog transport={transport} onStart={start} onClose={onClose} />,
    share: <ShareDialog transport={transport} onClose={onClose} />,
    video: <VideoDialog transport={transport} onClose={onClose} />,
    keys: <KeysDialog mode={mode} onClose={onClose} />,
  };
  return dialog.value && dialogs[dialog.value];
}

function Watching(props: WatchingProps): VNode {
  const { viewing } = props;
  const { transport, mode } = viewing;
  const { differsAt } = transport.player;
  const page = useRef<HTMLElement>(null);
  const [trail, setTrail] = useState<Trail>();
  const showsStats = switches.stats.value;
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
      <div class="viewer-stage" onPointerUp={({ button }) => button === 0 && togglePlay(transport)}>
        <MatchView
          driver={transport}
          class="viewer-picture"
          hud={mode.Hud}
          boxes={mode.isRealTime && switches.boxes.value}
          silent={switches.muted.value || !isAudible(transport)}
        >
          {mode.isRealTime && <Overlays log={viewing.log} />}
        </MatchView>
      </div>
      <div class="viewer-deck">
        {differsAt !== undefined && (
          <p class="problem" role="alert">
            This replay does not play as it was recorded. {describeDifference(differsAt)}
          </p>
        )}
        <Timeline
          transport={transport}
          health={viewing.health}
          moments={showsStats && trail ? trail.moments.slice(0, MOST_MOMENTS_SHOWN) : []}
        />
        <Controls viewing={viewing} />
      </div>
      {showsStats && statistics === "counting" && (
        <p class="stats-panel" role="status">
          Counting…
        </p>
      )}
      {showsStats && typeof statistics === "object" && (
        <StatsPanel
          mode={mode}
          transport={transport}
          statistics={statistics}
          trail={trail}
          onTrail={setTrail}
        />
      )}
      <Dialogs {...props} />
    </main>
  );
}

export function Viewer({ viewing }: { readonly viewing: OpenViewing }): VNode {
  const { source } = viewing;
  const [plan, setPlan] = useState<Plan>();
  useEffect(holdMenuMusic, []);
  useDocumentTitle(titleOf(summaryOf(source.replay)));
  if (!plan) return <Watching source={source} viewing={viewing} onTakeOver={setPlan} />;
  return (
    <TakeOver
      original={viewing.transport.player}
      plan={plan}
      log={viewing.log}
      onLeave={() => setPlan(undefined)}
    />
  );
}
