import { FRAME_MS } from "../../../netcode/index.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../content/setup.ts";
import { type Buttons, HELD_BUTTONS, Phase } from "../../engine/index.ts";
import type { MatchDriver } from "../driver.ts";
import type { Turns } from "../turns.ts";
import { beginAttempt, type RunningAttempt } from "./attempt.ts";
import type { Drill, Lesson } from "./lesson.ts";
import { beatOf } from "./partners.ts";

/** What the learner is told. Sentences name buttons in braces. */
export interface Guidance {
  readonly attempts: number;
  readonly drillIndex: number;
  readonly successes: number;
  readonly say: string;
  /** Of the attempt just ended. A fault stays up through the next attempt, to be read and acted on. */
  readonly feedback: string;
  readonly isPraise: boolean;
  /** The count, or what to press at this moment. */
  readonly cue: string;
  readonly isWaiting: boolean;
  readonly isComplete: boolean;
}

/** One go through a lesson's drills. */
export interface LessonDriver extends MatchDriver {
  isPaused: boolean;
  /** Set in Reads. */
  readonly turns: Turns | undefined;
  guidance(): Guidance;
}

/** How long an attempt plays on after its verdict. */
const LINGER_MS = { repeat: 1300, moveOn: 2200 };
/** Each success in a row makes the slow motion this much less slow. */
const QUICKENING = 0.25;
const MAX_CATCH_UP_MS = 250;

export function createLessonDriver(lesson: Lesson, name: string, readDevice: () => Buttons): LessonDriver {
  const setup = resolveSetup(
    builtInRulebook(lesson.rules),
    { stage: lesson.stage, roundSeconds: 0 },
    [
      { name, pick: lesson.style ? { style: lesson.style } : DEFAULT_PICK },
      { name: "Teacher", pick: DEFAULT_PICK },
    ],
    0,
  );
  let down = 0;
  /** Held over from the last attempt, so no press in this one. */
  let stale = 0;
  const readLearner = (): Buttons => down & ~stale;
  let [attempts, drillIndex, successes, streak] = [1, 0, 0, 0];
  let drill: Drill = lesson.drills[0];
  let attempt: RunningAttempt = beginAttempt(setup, drill, readLearner);
  let lastFault = "";
  let isWaiting = drill.isCounted === true;
  let isComplete = false;
  let lastMs: number | undefined;
  let playedMs = 0;
  let lingeredMs = 0;

  // A press that waits in the buffer has answered its cue. In slow motion it would seem unheard.
  const cue = (): string =>
    (!attempt.verdict && !attempt.match.fighters[0].buffered && drill.cue?.(attempt)) || "";
  const passes = (): number => successes + Number(attempt.verdict?.isPassed === true);
  const isDrillDone = (): boolean => passes() >= (drill.times ?? 1);

  function count(): string {
    const beat = drill.isCounted && !isWaiting && !attempt.verdict ? beatOf(attempt.match) : 0;
    return beat > 0 ? String(beat) : "";
  }

  function moveOn(): void {
    const { verdict, match } = attempt;
    const lingerMs = isDrillDone() || match.flow.phase !== Phase.fight ? LINGER_MS.moveOn : LINGER_MS.repeat;
    if (!verdict || lingeredMs < lingerMs) return;
    isComplete = isDrillDone() && drillIndex === lesson.drills.length - 1;
    if (isComplete) return;
    attempts++;
    stale = attempt.turns ? down : down & ~HELD_BUTTONS;
    lingeredMs = 0;
    lastFault = verdict.isPassed ? "" : verdict.text;
    streak = verdict.isPassed ? streak + 1 : 0;
    if (isDrillDone()) {
      drill = lesson.drills[++drillIndex];
      successes = streak = 0;
      isWaiting = drill.isCounted === true;
    } else {
      successes = passes();
    }
    attempt = beginAttempt(setup, drill, readLearner);
  }

  function speed(): number {
    if (driver.isPaused || isWaiting || isComplete) return 0;
    // A press must not wait for a slow frame to end.
    const isPressing = readLearner() & ~HELD_BUTTONS & ~attempt.match.fighters[0].held;
    return cue() && !isPressing ? Math.min(1, (drill.cueSpeed ?? 1) * (1 + streak * QUICKENING)) : 1;
  }

  /** A frame's time at once, so that a slow display never runs through a cue before showing it. */
  function play(nowMs: number): void {
    const hadCue = cue() !== "";
    for (let owedMs = Math.min(nowMs - (lastMs ?? nowMs), MAX_CATCH_UP_MS); ; owedMs -= FRAME_MS) {
      playedMs += Math.min(owedMs, FRAME_MS);
      attempt.driver.speed = speed();
      attempt.driver.update(playedMs);
      if (attempt.verdict) lingeredMs += Math.min(owedMs, FRAME_MS) * attempt.driver.speed;
      if (owedMs <= FRAME_MS || (!hadCue && cue())) break;
    }
    lastMs = nowMs;
  }

  const driver: LessonDriver = {
    setup,
    isPaused: false,
    get match() {
      return attempt.match;
    },
    get turns() {
      return attempt.turns;
    },
    get journal() {
      return attempt.journal;
    },
    get confirmedFrame() {
      return attempt.match.flow.frame;
    },
    update(nowMs) {
      const wasDown = down;
      down = readDevice();
      stale &= down;
      if (down & ~wasDown) isWaiting = false;
      play(nowMs);
      moveOn();
    },
    guidance: () => ({
      attempts,
      drillIndex,
      successes: passes(),
      say: drill.say,
      feedback: attempt.verdict?.text ?? lastFault,
      isPraise: attempt.verdict?.isPassed === true,
      cue: cue() || count(),
      isWaiting,
      isComplete,
    }),
  };
  return driver;
}
