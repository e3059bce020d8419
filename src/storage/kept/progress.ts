import * as v from "valibot";
import { CountSchema, type Run, RunSchema } from "../../arcade/run.ts";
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

export const progress = stored({
  name: "progress",
  schema: ProgressSchema,
  initial: () => v.parse(ProgressSchema, {}),
});

export function changeProgress(changes: Partial<Progress>): void {
  progress.update((present) => ({ ...present, ...changes }));
}

export function completeLesson(id: string): void {
  progress.update((present) => ({ ...present, lessons: [...new Set([...present.lessons, id])] }));
}

export function keepClear({ pick: { style }, score, losses }: Run): void {
  progress.update((present) => {
    if (present.clears.some((clear) => clear.style === style && clear.score >= score)) return present;
    const others = present.clears.filter((clear) => clear.style !== style);
    return { ...present, clears: [...others, { style, score, losses }] };
  });
}
