import * as v from "valibot";
import { CountSchema } from "../../../parsing/fields.ts";
import { type Run, RunSchema } from "../../../play/arcade/run.ts";
import { stored } from "../stored.ts";

const ProgressSchema = v.object({
  /** The ids of the lessons completed. */
  lessons: v.optional(v.array(v.string()), []),
  /** Set once the offer of lessons has been taken or turned down. */
  hasAnsweredOffer: v.optional(v.boolean(), false),
  /** The arcade run under way, or just ended. */
  run: v.optional(RunSchema),
  /** The best cleared run with each style. */
  clears: v.optional(v.array(v.object({ style: v.string(), score: CountSchema, losses: CountSchema })), []),
});

type Progress = v.InferOutput<typeof ProgressSchema>;

function bestOf(clears: Progress["clears"]): Progress["clears"] {
  const byScore = clears.toSorted((a, b) => b.score - a.score);
  return byScore.filter((clear) => byScore.find(({ style }) => style === clear.style) === clear);
}

/** A run that is under way here stays, since a backup's can be had again from its file. */
function mergeProgress(ours: Progress, theirs: Progress): Progress {
  return {
    lessons: [...new Set([...ours.lessons, ...theirs.lessons])],
    hasAnsweredOffer: ours.hasAnsweredOffer || theirs.hasAnsweredOffer,
    run: ours.run ?? theirs.run,
    clears: bestOf([...ours.clears, ...theirs.clears]),
  };
}

export const progress = stored({
  name: "progress",
  schema: ProgressSchema,
  initial: () => v.parse(ProgressSchema, {}),
  merge: mergeProgress,
});

export function changeProgress(changes: Partial<Progress>): void {
  progress.update((present) => ({ ...present, ...changes }));
}

export function completeLesson(id: string): void {
  progress.update((present) => ({ ...present, lessons: [...new Set([...present.lessons, id])] }));
}

export function saveClear({ pick: { style }, score, losses }: Run): void {
  progress.update((present) => ({
    ...present,
    clears: bestOf([...present.clears, { style, score, losses }]),
  }));
}
