import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { openDevices } from "../../browser/input/devices.ts";
import { choices } from "../../browser/storage/player-data/choices.ts";
import { completeLesson } from "../../browser/storage/player-data/progress.ts";
import { offlineName } from "../../browser/storage/player-data/settings.ts";
import type { ButtonName } from "../../engine/index.ts";
import { LESSONS } from "../../play/lessons/index.ts";
import type { Lesson } from "../../play/lessons/lesson.ts";
import { createLessonDriver, type Guidance, type LessonDriver } from "../../play/lessons/lesson-driver.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { ControlsCard, Key } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useDocumentTitle } from "../parts/page.tsx";
import { ReadsView } from "../reads/reads-view.tsx";
import { goBack, replaceWith, useBrowserBack } from "../route.ts";
import "../match/top-bar.css";

/** Shows each button named in braces as the player's own key. */
function Sentence({ text }: { readonly text: string }): VNode {
  const parts = text.split(/\{(\w+)\}/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? <Key key={index} seat="solo" button={part as ButtonName} /> : part,
      )}
    </>
  );
}

interface InstructionsProps {
  readonly lesson: Lesson;
  readonly guidance: Guidance;
  readonly onMenu: () => void;
}

function Instructions({ lesson, guidance, onMenu }: InstructionsProps): VNode {
  const { drillIndex, successes, say, feedback, isPraise } = guidance;
  const { times = 1 } = lesson.drills[drillIndex];
  return (
    <header class="instructions">
      <div class="instructions-place">
        <h1 class="label">{lesson.title}</h1>
        <p class="hint">
          Step {drillIndex + 1} of {lesson.drills.length}{" "}
          <span class="instructions-progress" role="img" aria-label={`${successes} of ${times} done`}>
            {"●".repeat(successes) + "○".repeat(times - successes)}
          </span>
        </p>
      </div>
      <div class="instructions-words" role="status">
        <p class="instructions-say">
          <Sentence text={say} />
        </p>
        <p class={isPraise ? "instructions-praise" : "problem"}>
          {feedback && (isPraise ? "✓ " : "✗ ")}
          <Sentence text={feedback} />
        </p>
      </div>
      <button type="button" onClick={onMenu}>
        Menu
      </button>
    </header>
  );
}

interface CueProps {
  readonly driver: LessonDriver;
  readonly onGuidance: (guidance: Guidance) => void;
}

function Cue({ driver, onGuidance }: CueProps): VNode | null {
  const guidance = useScene(driver.guidance);
  useLayoutEffect(() => onGuidance(guidance), [JSON.stringify(guidance)]);
  if (guidance.isWaiting)
    return <p class="lesson-cue waiting">Press any of your buttons when you are ready</p>;
  if (!guidance.cue) return null;
  return (
    <p class={`lesson-cue ${guidance.cue.length === 1 ? "count" : ""}`}>
      <Sentence text={guidance.cue} />
    </p>
  );
}

interface LessonViewProps {
  readonly lesson: Lesson;
  readonly onAgain: () => void;
}

export function LessonView({ lesson, onAgain }: LessonViewProps): VNode {
  const [isPaused, setPaused] = useState(false);
  const [devices] = useState(() => openDevices("solo", () => setPaused(true)));
  const [driver] = useState(() => createLessonDriver(lesson, offlineName(), devices.read));
  const [guidance, setGuidance] = useState(driver.guidance);
  const { isComplete } = guidance;
  const hasDialog = isPaused || isComplete;
  const next = lesson.style ? undefined : LESSONS[LESSONS.indexOf(lesson) + 1];
  const goOn = (): void => {
    const { style } = lesson;
    if (style) choices.update((present) => ({ ...present, picks: [{ style }, present.picks[1]] }));
    replaceWith(next ? `lessons/${next.id}` : "versus/cpu");
  };
  driver.isPaused = isPaused;
  useDocumentTitle(lesson.title);
  useLayoutEffect(() => devices.close, [devices]);
  useBrowserBack(() => {
    if (!hasDialog) setPaused(true);
    return !hasDialog;
  });
  useEffect(() => {
    if (isComplete) completeLesson(lesson.id);
  }, [isComplete]);

  const cue = <Cue driver={driver} onGuidance={setGuidance} />;
  return (
    <main class="with-top-bar" data-lesson={lesson.id}>
      <Instructions lesson={lesson} guidance={guidance} onMenu={() => setPaused(true)} />
      {driver.turns ? (
        <ReadsView driver={driver} turns={driver.turns} seats={["solo", undefined]} isUntimed>
          {cue}
        </ReadsView>
      ) : (
        <MatchView driver={driver} boxes={lesson.showsBoxes} touch={!hasDialog} lively={!isPaused}>
          {cue}
        </MatchView>
      )}
      {hasDialog && (
        <Dialog
          key={isComplete}
          title={isComplete ? `${lesson.title}: ${lesson.style ? "passed" : "learned"}` : "Paused"}
          class="lesson-dialog"
          isPause
        >
          {isComplete ? <p>{lesson.moral}</p> : <ControlsCard seat="solo" />}
          <div class="row">
            {isComplete ? (
              <button type="button" class="primary" onClick={goOn}>
                {next ? `Next: ${next.title}` : "Play the CPU"}
              </button>
            ) : (
              <button type="button" class="primary" data-back onClick={() => setPaused(false)}>
                Resume
              </button>
            )}
            <button type="button" onClick={onAgain}>
              Start again
            </button>
            {next && !isComplete && (
              <button type="button" onClick={goOn}>
                Skip
              </button>
            )}
            <button type="button" data-back={isComplete || undefined} onClick={() => goBack("lessons")}>
              All lessons
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
