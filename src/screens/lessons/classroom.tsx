import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { openDevices } from "../../browser/input/devices.ts";
import { completeLesson } from "../../browser/storage/kept/progress.ts";
import { offlineName } from "../../browser/storage/kept/settings.ts";
import { LESSONS } from "../../play/lessons/index.ts";
import type { Lesson } from "../../play/lessons/lesson.ts";
import { type Coaching, type Sitting, sitLesson } from "../../play/lessons/sitting.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useDocumentTitle } from "../parts/page.tsx";
import { ReadsView } from "../reads/reads-view.tsx";
import { goBack, replaceWith, useBrowserBack } from "../route.ts";
import { Coach, Sentence } from "./coach.tsx";
import "../play/banded.css";

interface CueProps {
  readonly sitting: Sitting;
  readonly onCoaching: (coaching: Coaching) => void;
}

function Cue({ sitting, onCoaching }: CueProps): VNode | null {
  const coaching = useScene(sitting.coaching);
  useLayoutEffect(() => onCoaching(coaching), [JSON.stringify(coaching)]);
  if (coaching.isWaiting)
    return <p class="lesson-cue waiting">Press any of your buttons when you are ready</p>;
  if (!coaching.cue) return null;
  return (
    <p class={`lesson-cue ${coaching.cue.length === 1 ? "count" : ""}`}>
      <Sentence text={coaching.cue} />
    </p>
  );
}

interface ClassroomProps {
  readonly lesson: Lesson;
  readonly onAgain: () => void;
}

export function Classroom({ lesson, onAgain }: ClassroomProps): VNode {
  const [isPaused, setPaused] = useState(false);
  const [devices] = useState(() => openDevices("solo", () => setPaused(true)));
  const [sitting] = useState(() => sitLesson(lesson, offlineName(), devices.read));
  const [coaching, setCoaching] = useState(sitting.coaching);
  const { isComplete } = coaching;
  const hasDialog = isPaused || isComplete;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const goOn = (): void => replaceWith(next ? `lessons/${next.id}` : "versus/cpu");
  sitting.isPaused = isPaused;
  useDocumentTitle(lesson.title);
  useLayoutEffect(() => devices.close, [devices]);
  useBrowserBack(() => {
    if (!hasDialog) setPaused(true);
    return !hasDialog;
  });
  useEffect(() => {
    if (isComplete) completeLesson(lesson.id);
  }, [isComplete]);

  const cue = <Cue sitting={sitting} onCoaching={setCoaching} />;
  return (
    <main class="banded">
      <Coach lesson={lesson} coaching={coaching} onMenu={() => setPaused(true)} />
      {sitting.turns ? (
        <ReadsView driver={sitting} turns={sitting.turns} seats={["solo", undefined]} isUntimed>
          {cue}
        </ReadsView>
      ) : (
        <MatchView driver={sitting} boxes={lesson.showsBoxes} touch={!hasDialog} lively={!isPaused}>
          {cue}
        </MatchView>
      )}
      {hasDialog && (
        <Dialog
          key={isComplete}
          title={isComplete ? `${lesson.title}: learned` : "Paused"}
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
