import type { VNode } from "preact";
import type { ButtonName } from "../../engine/index.ts";
import type { Lesson } from "../../play/lessons/lesson.ts";
import type { Coaching } from "../../play/lessons/sitting.ts";
import { Key } from "../parts/controls-card.tsx";

/** Shows each button named in braces as the player's own key. */
export function Sentence({ text }: { readonly text: string }): VNode {
  const parts = text.split(/\{(\w+)\}/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? <Key key={index} seat="solo" button={part as ButtonName} /> : part,
      )}
    </>
  );
}

interface CoachProps {
  readonly lesson: Lesson;
  readonly coaching: Coaching;
  readonly onMenu: () => void;
}

export function Coach({ lesson, coaching, onMenu }: CoachProps): VNode {
  const { drillIndex, successes, say, feedback, isPraise } = coaching;
  const { times = 1 } = lesson.drills[drillIndex];
  return (
    <header class="coach">
      <div class="coach-place">
        <h1 class="label">{lesson.title}</h1>
        <p class="hint">
          Step {drillIndex + 1} of {lesson.drills.length}{" "}
          <span class="coach-marks" role="img" aria-label={`${successes} of ${times} done`}>
            {"●".repeat(successes) + "○".repeat(times - successes)}
          </span>
        </p>
      </div>
      <div class="coach-words" role="status">
        <p class="coach-say">
          <Sentence text={say} />
        </p>
        <p class={isPraise ? "coach-praise" : "problem"}>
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
