import type { Buttons, Journal, Match, Pair } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import type { SideScript } from "../script/script.ts";

/** One try at a drill: a fresh match, with the learner on side 0, and all that has happened in it. */
export interface Attempt {
  readonly match: Match;
  /** The match one frame ago, which tells what a blow interrupted. */
  readonly before: Match;
  readonly journal: Readonly<Journal>;
}

/** How an attempt ended, here or in one of the coach's drills. */
export interface Verdict {
  readonly isPassed: boolean;
  readonly text: string;
}

export type Check = (attempt: Attempt) => boolean;

/** In any sentence here, a button's name in braces, such as `{light}`, is shown as the learner's own key. */
export interface Drill {
  readonly say: string;
  /** Successes needed. One, if left out. */
  readonly times?: number;
  /** A function is given the fresh match, so that it can measure the fighters' moves. */
  readonly scene: Pair<SideScript> | ((match: Match) => Pair<SideScript>);
  /** A partner who stands still, if left out. It remembers nothing, so that a cue can look ahead. */
  readonly partner?: Controller;
  /** Set when the partner attacks on the count. The drill then waits for a button before it begins. */
  readonly isCounted?: boolean;
  /** What to press at this moment. While there is a cue, the match runs at `cueSpeed`. */
  readonly cue?: (attempt: Attempt) => string | false;
  readonly cueSpeed?: number;
  readonly passes: Check;
  readonly praise: string;
  /** The first that holds ends the attempt, and says why. */
  readonly faults: readonly (readonly [Check, string])[];
}

export interface Lesson {
  /** It is stored and linked to, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** What to take into a real match. */
  readonly moral: string;
  /** What the fighter on its card is pressing. */
  readonly pose?: Buttons;
  readonly rules?: string;
  /** The learner's fighter, if not the teacher's. */
  readonly style?: string;
  readonly stage: string;
  readonly showsBoxes?: boolean;
  readonly drills: readonly Drill[];
}
