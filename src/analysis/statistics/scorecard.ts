import { SCORE_LABELS } from "../../content/schemas/scoring.ts";
import {
  countsTime,
  FRAMES_PER_SECOND,
  pairOf,
  pointsFor,
  SCORE_LINES,
  SCORE_SCALE,
  SIDES,
  tallyStart,
} from "../../engine/index.ts";
import type { Section } from "./section.ts";

const LINES = Object.fromEntries(SCORE_LINES.map((line) => [line, { label: SCORE_LABELS[line] }]));

/** Time counted again within this long is the same stretch. */
const SAME_STRETCH_FRAMES = 2 * FRAMES_PER_SECOND;

export const scorecard: Section = {
  id: "scorecard",
  title: "Judges' points for",
  scale: SCORE_SCALE,
  lines: { ...LINES, total: { label: "Score", gathers: SCORE_LINES } },
  watch(note) {
    // By cell, because looking 26 counts up by name takes longer than the step itself.
    const seen = pairOf((side) =>
      SCORE_LINES.map((line, index) => ({
        line,
        cell: tallyStart(side) + index,
        count: 0,
        points: 0,
        frame: -Infinity,
      })),
    );
    return (match) => {
      for (const side of SIDES) {
        for (const last of seen[side]) {
          const { line } = last;
          const count = match.cells[last.cell];
          if (count === last.count) continue;
          const points = pointsFor(match, match.fighters[side], line);
          // A count falls only when a new round clears it.
          if (count > last.count && points !== last.points) {
            const isContinued = countsTime(line) && match.flow.frame - last.frame <= SAME_STRETCH_FRAMES;
            note({ side, line, amount: points - last.points, isContinued });
            last.frame = match.flow.frame;
          }
          last.count = count;
          last.points = points;
        }
      }
    };
  },
};
