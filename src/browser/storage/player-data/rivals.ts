// A record lists its matches rather than counting them, so none counts twice, however often it is told or merged.
import * as v from "valibot";
import { stored } from "../stored.ts";

/** Enough of a match's id to tell it from any other between two players. */
const ID_LENGTH = 10;

const MatchesSchema = v.array(v.string("a match's id"), "a list of matches");
const RivalSchema = v.object(
  {
    key: v.string("a player's key"),
    /** As in the latest match, whose time is `playedAt`. */
    name: v.string("a name"),
    playedAt: v.number("a date"),
    won: MatchesSchema,
    lost: MatchesSchema,
    drawn: MatchesSchema,
  },
  "a rival",
);

export type Rival = v.InferOutput<typeof RivalSchema>;

/** This player's record against each opponent online, the last met first. */
export const rivals = stored({
  name: "rivals",
  schema: v.array(RivalSchema, "a list of rivals"),
  initial: (): Rival[] => [],
  merge: mergeRivals,
});

function mergeRivals(ours: readonly Rival[], theirs: readonly Rival[]): Rival[] {
  const byKey = new Map<string, Rival>();
  for (const rival of [...ours, ...theirs].sort((a, b) => b.playedAt - a.playedAt)) {
    const later = byKey.get(rival.key) ?? rival;
    const both = (line: Outcome): string[] => [...new Set([...later[line], ...rival[line]])];
    byKey.set(rival.key, { ...later, won: both("won"), lost: both("lost"), drawn: both("drawn") });
  }
  return [...byKey.values()];
}

type Outcome = "won" | "lost" | "drawn";

export function countAgainst(rival: Omit<Rival, Outcome>, matchId: string, outcome: Outcome): void {
  const record = { ...rival, won: [], lost: [], drawn: [], [outcome]: [matchId.slice(0, ID_LENGTH)] };
  rivals.update((kept) => mergeRivals(kept, [record]));
}
