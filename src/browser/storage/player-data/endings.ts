// How an online match ended, where its replay cannot show that: it was claimed, given up or called off.
import * as v from "valibot";
import { NOBODY, playerNumber, SIDES } from "../../../engine/index.ts";
import type { Entry } from "../replay-library/entry.ts";
import { stored } from "../stored.ts";

const ENDINGS_KEPT = 2000;

const VerdictSchema = v.object(
  {
    winner: v.picklist([NOBODY, ...SIDES], "a side"),
    reason: v.picklist(
      ["finished", "gave-up", "claimed", "called-off", "desync", "nonsense", "abandoned"],
      "a reason",
    ),
    /** By both players. Until then it counts for nothing. */
    isSigned: v.boolean("true or false"),
  },
  "a verdict",
);
export type Verdict = v.InferOutput<typeof VerdictSchema>;

const EndingSchema = v.object(
  {
    /** The match's key in the library, and its id in its room. */
    setupKey: v.string("a match's key"),
    match: v.string("a match's id"),
    /** Missing while it is played, and for a player who left before the end, until they hear of it. */
    verdict: v.optional(VerdictSchema),
  },
  "an ending",
);
export type Ending = v.InferOutput<typeof EndingSchema>;

export const endings = stored({
  name: "endings",
  schema: v.array(EndingSchema, "a list of endings"),
  initial: (): Ending[] => [],
  merge: mergeEndings,
});

const certaintyOf = ({ verdict }: Ending): number => (verdict ? 1 + Number(verdict.isSigned) : 0);

function mergeEndings(ours: readonly Ending[], theirs: readonly Ending[]): Ending[] {
  const byKey = new Map<string, Ending>();
  for (const ending of [...ours, ...theirs]) {
    const known = byKey.get(ending.setupKey);
    if (!known || certaintyOf(ending) > certaintyOf(known)) byKey.set(ending.setupKey, ending);
  }
  return [...byKey.values()].slice(-ENDINGS_KEPT);
}

export function keepEnding(ending: Ending): void {
  endings.update((kept) => mergeEndings(kept, [ending]));
}

/** For a match whose replay says it all. */
export function forgetEnding(setupKey: string): void {
  endings.update((kept) => kept.filter((each) => each.setupKey !== setupKey));
}

/** 1 or 2, or 0 if the match counts for nobody. */
export function winnerOf({ setupKey, summary }: Entry): number {
  const verdict = verdictOn(setupKey);
  if (!verdict) return summary.winner;
  return verdict.isSigned ? playerNumber(verdict.winner) : 0;
}

export function verdictOn(setupKey: string): Verdict | undefined {
  return endings.current.value.find((each) => each.setupKey === setupKey)?.verdict;
}
