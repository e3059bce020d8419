import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { openDevices, type PauseReason } from "../../browser/input/devices.ts";
import type { Seat } from "../../browser/input/layouts.ts";
import { seatedPads, swapPads } from "../../browser/input/pads.ts";
import { dismissNews } from "../../browser/notices.ts";
import { betweenPictures } from "../../browser/scheduling.ts";
import { countMatch } from "../../browser/storage/player-data/profile.ts";
import { offlineDelayFrames } from "../../browser/storage/player-data/settings.ts";
import { saveAsPlayed } from "../../browser/storage/replay-library/save-replay.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { isOver, type Pair } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { type Contestant, type OfflineMatch, openOfflineMatch } from "../../play/offline-match.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { VersusCard } from "../match/versus-card.tsx";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Name } from "../parts/name.tsx";
import { HowToPlay, ReadsMoves } from "../reads/moves.tsx";
import { StudyButton } from "../reads/study.tsx";
import { ReviewButton, SaveReplayButton, WatchReplayButton } from "../replays/actions.tsx";
import { Victory } from "../results/victory.tsx";
import { useBrowserBack } from "../route.ts";
import { MoveTable } from "../setup/move-table.tsx";
import { OfflineReadsView } from "./reads.tsx";

interface OfflineMatchProps {
  /** Give the component a new `key` with each new setup. */
  readonly setup: MatchSetup;
  readonly contestants: Pair<Contestant>;
  readonly setScore?: Pair<number>;
  /** Whether it opens with the versus card. A rematch does not. */
  readonly isIntroduced: boolean;
  /** Called once, when the match is over. */
  readonly onOver?: (scene: Scene) => void;
  /** The first button of the victory panel, such as Rematch. */
  readonly next: ComponentChildren;
  /** Ways to leave, offered in a pause and at the end. */
  readonly children: ComponentChildren;
}

const controlsSeen = new Set<"duel" | "reads">();

/** The last match to end. Coming back from its replay shows its result, and does not start it again. */
let finished: OfflineMatch | undefined;

function seatsOf(contestants: readonly Contestant[]): Seat[] {
  return contestants.flatMap((contestant) => ("seat" in contestant ? [contestant.seat] : []));
}

function Ending({
  offline,
  contestants,
  setScore,
  onOver,
  next,
  children,
}: OfflineMatchProps & { readonly offline: OfflineMatch }): VNode | null {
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
      <ReviewButton recorder={recorder} />
      <WatchReplayButton recorder={recorder} />
      <SaveReplayButton recorder={recorder} />
      {children}
    </Victory>
  );
}

/** A whole offline match: the controls, the fight, its pauses and its result. */
export function OfflineMatchView(props: OfflineMatchProps): VNode {
  const { setup, contestants, children } = props;
  const mode = setup.rules.reads ? "reads" : "duel";
  const [pause, setPause] = useState<PauseCause | undefined>(
    controlsSeen.has(mode) ? undefined : "firstFight",
  );
  const [offline] = useState(() =>
    finished?.driver.setup === setup
      ? finished
      : openOfflineMatch(setup, contestants, {
          inputDelayFrames: offlineDelayFrames(),
          openDevices: (seat) => openDevices(seat, setPause),
          saveAsPlayed: (recorder) => saveAsPlayed(recorder, "offline"),
          inSpareTime: betweenPictures,
        }),
  );
  useLayoutEffect(() => offline.close, [offline]);
  // News from the page before would lie over the health bars.
  useLayoutEffect(dismissNews, []);
  offline.driver.speed = pause ? 0 : 1;
  // A thumb at the edge of a phone makes the Back gesture by accident, so it only pauses a running match.
  useBrowserBack(() => {
    const isRunning = !pause && !isOver(offline.driver.match);
    if (isRunning) setPause("asked");
    return isRunning;
  });

  const resume = (): void => {
    controlsSeen.add(mode);
    setPause(undefined);
  };
  const overlays = (
    <>
      {props.isIntroduced && <VersusCard />}
      <Ending {...props} offline={offline} />
    </>
  );
  return (
    <main>
      <h1 class="unseen">Match</h1>
      {offline.turns ? (
        <OfflineReadsView
          driver={offline.turns}
          contestants={contestants}
          silent={pause !== undefined}
          onPause={() => setPause("asked")}
        >
          {overlays}
        </OfflineReadsView>
      ) : (
        <MatchView driver={offline.driver} touch={!pause} silent={pause !== undefined}>
          {overlays}
        </MatchView>
      )}
      {pause && (
        <Pause pause={pause} setup={setup} seats={seatsOf(contestants)} onResume={resume}>
          {children}
        </Pause>
      )}
    </main>
  );
}

/** The first match after the page loads starts paused, to show the controls. */
export type PauseCause = PauseReason | "firstFight";

const TITLES: Readonly<Record<PauseCause, string>> = {
  firstFight: "The controls",
  asked: "Paused",
  away: "Paused",
  padPulled: "Paused: a pad was unplugged",
};

interface PauseProps {
  readonly pause: PauseCause;
  readonly setup: MatchSetup;
  readonly seats: readonly Seat[];
  readonly onResume: () => void;
  /** Ways to leave the match. */
  readonly children: ComponentChildren;
}

function Pause({ pause, setup, seats, onResume, children }: PauseProps): VNode {
  const [showsMoves, setShowsMoves] = useState(false);
  const { reads } = setup.rules;
  return (
    <Dialog
      title={showsMoves ? "Moves" : reads && pause === "firstFight" ? "How to play Reads" : TITLES[pause]}
      class="pause"
      isPause
    >
      {reads &&
        (showsMoves ? <ReadsMoves reads={reads} players={setup.players} /> : <HowToPlay reads={reads} />)}
      {!reads && (
        <div class={showsMoves ? "stack" : "columns"}>
          {seats.map((seat) => {
            const side = seat === "solo" ? 0 : seat;
            const player = setup.players[side];
            return (
              <section key={seat} class="stack">
                {seats.length > 1 && (
                  <h3>
                    <Name>{player.name}</Name>
                  </h3>
                )}
                {showsMoves ? (
                  <MoveTable player={player} rules={setup.rules} side={side} seat={seat} />
                ) : (
                  <ControlsCard seat={seat} />
                )}
              </section>
            );
          })}
        </div>
      )}
      <div class="row">
        <button type="button" class="primary" data-autofocus data-back onClick={onResume}>
          {pause === "firstFight" ? "Fight" : "Resume"}
        </button>
        <button type="button" onClick={() => setShowsMoves(!showsMoves)}>
          {!showsMoves ? "Moves" : reads ? "How to play" : "Controls"}
        </button>
        {seats.length > 1 && seatedPads.value.some(Boolean) && (
          <button type="button" onClick={swapPads}>
            Swap pads
          </button>
        )}
        {children}
      </div>
    </Dialog>
  );
}
