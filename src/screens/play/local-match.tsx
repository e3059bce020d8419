import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dismissNews } from "../../browser/notices.ts";
import { countMatch } from "../../browser/storage/count-match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { isOver, type Pair } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { openOfflineReads } from "../reads/offline-reads.ts";
import { OfflineReadsView } from "../reads/offline-view.tsx";
import { StudyButton } from "../reads/study-button.tsx";
import { SaveReplayButton, WatchReplayButton } from "../replays/actions.tsx";
import { Victory } from "../results/victory.tsx";
import { useBrowserBack } from "../route.ts";
import { type Contestant, seatsOf } from "./contestants.ts";
import { type OfflineMatch, openOfflineDuel } from "./offline-duel.ts";
import { type Halt, Pause } from "./pause.tsx";

interface LocalMatchProps {
  /** Give the component a new `key` with each new setup. */
  readonly setup: MatchSetup;
  readonly contestants: Pair<Contestant>;
  readonly setScore?: Pair<number>;
  /** Called once, when the match is over. */
  readonly onOver?: (scene: Scene) => void;
  /** The first button of the victory panel, such as Rematch. */
  readonly next: ComponentChildren;
  /** Ways to leave, offered in a pause and at the end. */
  readonly children: ComponentChildren;
}

const controlsSeen = new Set<"duel" | "reads">();

/** The last match to end. Given its very setup again, as after a look at its replay, we show its result. */
let finished: OfflineMatch | undefined;

function Ending({
  offline,
  contestants,
  setScore,
  onOver,
  next,
  children,
}: LocalMatchProps & { readonly offline: OfflineMatch }): VNode | null {
  const { driver, recorder } = offline;
  const hasEnded = useScene(({ match }) => isOver(match));
  useLayoutEffect(() => {
    if (!hasEnded || finished === offline) return;
    finished = offline;
    const { setup, journal } = driver;
    const kind = seatsOf(contestants).length === 1 ? "cpu" : "local";
    countMatch({ id: String(setup.seed), setup, journal, side: 0, kind });
    onOver?.(driver);
  }, [hasEnded]);
  if (!hasEnded) return null;
  return (
    <Victory scene={driver} setScore={setScore}>
      {next}
      {driver.setup.rules.reads && <StudyButton recorder={recorder} />}
      <WatchReplayButton recorder={recorder} />
      <SaveReplayButton recorder={recorder} />
      {children}
    </Victory>
  );
}

/** A whole offline match: the controls, the fight, its pauses and its result. */
export function LocalMatch(props: LocalMatchProps): VNode {
  const { setup, contestants, children } = props;
  const mode = setup.rules.reads ? "reads" : "duel";
  const [halt, setHalt] = useState<Halt | undefined>(controlsSeen.has(mode) ? undefined : "firstFight");
  const [offline] = useState(() =>
    finished?.driver.setup === setup
      ? finished
      : (mode === "reads" ? openOfflineReads : openOfflineDuel)(setup, contestants, setHalt),
  );
  useLayoutEffect(() => offline.close, [offline]);
  // News from the page before would lie over the health bars.
  useLayoutEffect(dismissNews, []);
  offline.driver.speed = halt ? 0 : 1;
  // A thumb at the edge of a phone makes the Back gesture by accident, so it only pauses a running match.
  useBrowserBack(() => {
    const isRunning = !halt && !isOver(offline.driver.match);
    if (isRunning) setHalt("asked");
    return isRunning;
  });

  const resume = (): void => {
    controlsSeen.add(mode);
    setHalt(undefined);
  };
  return (
    <main>
      <h1 class="unseen">Match</h1>
      {offline.turns ? (
        <OfflineReadsView
          driver={offline.turns}
          contestants={contestants}
          silent={halt !== undefined}
          onPause={() => setHalt("asked")}
        >
          <Ending {...props} offline={offline} />
        </OfflineReadsView>
      ) : (
        <MatchView driver={offline.driver} touch={!halt} silent={halt !== undefined}>
          <Ending {...props} offline={offline} />
        </MatchView>
      )}
      {halt && (
        <Pause halt={halt} setup={setup} seats={seatsOf(contestants)} onResume={resume}>
          {children}
        </Pause>
      )}
    </main>
  );
}
