import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ReplayPlayer } from "../../../replays/player.ts";
import { passMarkOf } from "../../analysis/coach/drill.ts";
import { openDevices } from "../../browser/input/devices.ts";
import { type Drill, noteDrill } from "../../browser/storage/player-data/drills.ts";
import { offlineDelayFrames } from "../../browser/storage/player-data/settings.ts";
import { saveOrWarn } from "../../browser/storage/replay-library/save-replay.ts";
import { readsMoveTitle } from "../../content/reads-moves.ts";
import { leaderOf, MOVES_IN, PICK_BUTTONS, type ReadsMove, roleOf } from "../../engine/index.ts";
import { idle } from "../../play/driver.ts";
import type { Verdict } from "../../play/lessons/lesson.ts";
import { type LocalPlayer, person } from "../../play/local-driver.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { Choice, numbered } from "../parts/choice.tsx";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { ReadsHud } from "../reads/hud.tsx";
import { useBrowserBack } from "../route.ts";
import { switches } from "./commands.ts";
import "./review.css";
import { startTry, type Try } from "../../analysis/coach/practice.ts";

const SPEEDS = numbered([0.5, 0.75, 1], "×");

function Prompt({ tried, marks }: { readonly tried: Try; readonly marks: string }): VNode {
  const { from, handover, task } = tried.attempt;
  const { verdict, lead } = useScene(({ match }) => ({
    verdict: tried.verdict,
    lead: match.flow.frame >= handover ? 1 : (match.flow.frame - from) / (handover - from),
  }));
  const state = verdict ? (verdict.isPassed ? "passed" : "missed") : lead < 1 ? "watch" : "yours";
  const titles = { watch: "Get ready", yours: "Your turn", passed: "Got it", missed: "Missed" };
  return (
    <div class="drill-prompt" data-state={state}>
      <p role="status">
        <b>{titles[state]}</b> {verdict?.text ?? task}
      </p>
      <small>{marks}</small>
      {state === "watch" && <i style={{ scale: `${lead} 1` }} />}
    </div>
  );
}

interface DrillViewProps {
  /** It is moved about. */
  readonly player: ReplayPlayer;
  readonly drill: Omit<Drill, "match">;
  /** The id of the match, if it is in the library. */
  readonly match?: string;
  readonly onLeave: () => void;
}

export function DrillView({ player, drill, match, onLeave }: DrillViewProps): VNode {
  const { plan, title, lesson } = drill;
  const { tries, passes } = passMarkOf(plan);
  const isReads = plan.goal === "pick";
  const [results, setResults] = useState<readonly boolean[]>([]);
  const [isPaused, setPaused] = useState(!isReads);
  const [run, setRun] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [pick, setPick] = useState<ReadsMove>();
  const [devices] = useState(() => (isReads ? undefined : openDevices("solo", () => setPaused(true))));
  const isDone = results.length === tries;
  const got = results.filter(Boolean).length;

  /** A missed drill comes back from the library, so its match is put there. */
  async function note(isPassed: boolean): Promise<void> {
    const id = match ?? (isPassed ? undefined : (await saveOrWarn(player.replay)).id);
    if (id) noteDrill({ title, lesson, plan, match: id }, isPassed);
  }

  function finishTry({ isPassed }: Verdict): void {
    const all = [...results, isPassed];
    const misses = all.filter((each) => !each).length;
    setResults(all);
    if (misses > tries - passes) void note(false);
    else if (all.length === tries && speed === 1) void note(true);
  }

  const tried = useMemo(() => {
    const picking = {
      controller:
        pick === undefined ? idle : ({ flow }) => (flow.frame === plan.frame ? PICK_BUTTONS[pick] : 0),
    } satisfies LocalPlayer;
    return startTry(player, plan, devices ? person(devices.read, offlineDelayFrames()) : picking, finishTry);
  }, [Math.min(results.length, tries - 1), run, pick]);
  tried.speed = isPaused || isDone || (isReads && pick === undefined) ? 0 : speed;

  function again(): void {
    setResults([]);
    setRun(run + 1);
    setPick(undefined);
  }
  useLayoutEffect(() => devices?.close, [devices]);
  /** To give up after a miss is to miss the drill. */
  function giveUp(): void {
    if (!isDone && (got < results.length || tried.verdict?.isPassed === false)) void note(false);
    onLeave();
  }
  useBrowserBack(() => {
    giveUp();
    return true;
  });

  const leave = (
    <button type="button" data-back onClick={giveUp}>
      Back
    </button>
  );
  const marks = Array.from({ length: tries }, (_, index) =>
    index >= results.length ? "○" : results[index] ? "●" : "✕",
  );
  return (
    <main class="drill" data-try={results.length + 1}>
      <h1 class="unseen">{title}</h1>
      <MatchView
        driver={tried}
        hud={!isReads || ReadsHud}
        touch={!isReads && tried.speed > 0}
        silent={tried.speed === 0 || switches.muted.value}
      >
        {tried.speed > 0 && <Prompt tried={tried} marks={isReads ? "" : marks.join(" ")} />}
      </MatchView>
      {isDone ? (
        <Dialog title={got >= passes ? "You have it" : "Not yet"}>
          <p>
            {isReads ? tried.verdict?.text : `You got ${got} of ${tries}.`}{" "}
            {got < passes && "This drill will come back, under Your progress."}
          </p>
          <p class="review-lesson">{lesson}</p>
          <div class="row">
            <button type="button" class={got < passes ? "primary" : undefined} onClick={again}>
              Again
            </button>
            {leave}
          </div>
        </Dialog>
      ) : isReads && pick === undefined ? (
        <Dialog title="Your pick" class="drill-pick">
          <p>
            You are on the {plan.side === 0 ? "left" : "right"}. {tried.attempt.task}
          </p>
          <div class="row">
            {MOVES_IN[roleOf(leaderOf(tried.match), plan.side)].map((move) => (
              <button key={move} type="button" onClick={() => setPick(move)}>
                {readsMoveTitle(move)}
              </button>
            ))}
            {leave}
          </div>
        </Dialog>
      ) : (
        isPaused && (
          <Dialog title={title} isPause>
            <div class="columns">
              <div class="stack">
                <p class="review-lesson">{lesson}</p>
                <p>
                  You are on the {plan.side === 0 ? "left" : "right"}. The match leads in, and then it is your
                  turn. {tried.attempt.task} Get {passes} of {tries}.
                </p>
                <Choice label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
              </div>
              <ControlsCard seat="solo" />
            </div>
            <div class="row">
              <button type="button" class="primary" data-autofocus onClick={() => setPaused(false)}>
                {results.length === 0 ? "Start" : "Resume"}
              </button>
              {leave}
            </div>
          </Dialog>
        )
      )}
    </main>
  );
}
