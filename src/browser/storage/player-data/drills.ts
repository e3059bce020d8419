// Drills that the player has missed. Each comes back at longer and longer intervals, until it is learnt.
import * as v from "valibot";
import { SIDES } from "../../../engine/index.ts";
import { CountSchema } from "../../../parsing/fields.ts";
import { stored } from "../stored.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** After a miss, and after each pass since. One more pass ends it. */
const WAITS_MS = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS];
const DRILLS_KEPT = 200;

const DrillSchema = v.object(
  {
    /** Its id in the library. */
    match: v.string("a match's id"),
    title: v.string("a title"),
    lesson: v.string("a lesson"),
    plan: v.object(
      {
        goal: v.picklist(["punish", "react", "guess", "stayUp", "pick"], "a goal"),
        side: v.picklist(SIDES, "a side"),
        cue: CountSchema,
        frame: CountSchema,
        until: CountSchema,
        picks: v.optional(v.pipe(v.array(v.number("a move")), v.readonly())),
        replies: v.optional(
          v.pipe(v.array(v.object({ move: v.number("a move"), share: v.number("a share") })), v.readonly()),
        ),
      },
      "a plan",
    ),
    passes: v.picklist([...WAITS_MS.keys()], "a count of passes"),
    dueAt: v.number("a date"),
  },
  "a drill",
);
export type KeptDrill = v.InferOutput<typeof DrillSchema>;
export type Drill = Omit<KeptDrill, "passes" | "dueAt">;

const isSame = (first: Drill, second: Drill): boolean =>
  first.match === second.match &&
  first.plan.side === second.plan.side &&
  first.plan.frame === second.plan.frame;

export const drills = stored({
  name: "drills",
  schema: v.array(DrillSchema, "a list of drills"),
  initial: (): KeptDrill[] => [],
  merge: (ours, theirs) => [...theirs.filter((each) => !ours.some((own) => isSame(own, each))), ...ours],
});

export function forgetDrill(drill: Drill): void {
  drills.update((kept) => kept.filter((each) => !isSame(each, drill)));
}

/** A pass counts only once the drill is due, since the point is to remember it. */
export function noteDrill(drill: Drill, isPassed: boolean, nowMs = Date.now()): void {
  const known = drills.current.peek().find((each) => isSame(each, drill));
  if (isPassed && (!known || known.dueAt > nowMs)) return;
  const passes = isPassed && known ? known.passes + 1 : 0;
  const again = passes < WAITS_MS.length ? [{ ...drill, passes, dueAt: nowMs + WAITS_MS[passes] }] : [];
  drills.update((kept) => [...kept.filter((each) => !isSame(each, drill)), ...again].slice(-DRILLS_KEPT));
}

export function dueDrills(nowMs = Date.now()): KeptDrill[] {
  return drills.current.value.filter(({ dueAt }) => dueAt <= nowMs);
}
