import { SCORE_LABELS } from "../../../content/schemas/scoring.ts";
import {
  hundredthsOf,
  Loss,
  type Match,
  type Pair,
  PERCENT,
  pairOf,
  pointsFor,
  SCORE_LINES,
  SCORE_SCALE,
  scoreOf,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import { between, progress } from "../curves.ts";
import { framesSinceRoundEnd, isResultSettled } from "../timing.ts";
import { resultSpan } from "./banner.ts";

export interface CardLine {
  readonly label: string;
  readonly counts: Pair<number>;
  readonly points: Pair<number>;
}

export interface Card {
  /** Every line that these rules give a weight. */
  readonly lines: readonly CardLine[];
  readonly totals: Pair<number>;
}

/** Both scorecards as they stand, unrounded: a decision can turn on a hundredth of a point. */
export function readCard(match: Match): Card {
  const { fighters, rules } = match;
  return {
    lines: SCORE_LINES.filter((_, index) => rules.weights[index] !== 0).map((line) => ({
      label: SCORE_LABELS[line],
      counts: pairOf((side) => hundredthsOf(fighters[side].tally, line) / PERCENT),
      points: pairOf((side) => pointsFor(match, fighters[side], line) / SCORE_SCALE),
    })),
    totals: pairOf((side) => scoreOf(match, fighters[side]) / SCORE_SCALE),
  };
}

/** How much of a decision has been read out, from 0 to 1, or undefined when there is none to show. */
export function decisionProgress(scene: Scene): number | undefined {
  if (scene.match.flow.roundEnd !== Loss.decision || !isResultSettled(scene)) return undefined;
  const since = framesSinceRoundEnd(scene.match);
  const { from, to } = resultSpan(scene);
  return since >= from && since < to ? progress(since, from, between(from, to, 0.45)) : undefined;
}
