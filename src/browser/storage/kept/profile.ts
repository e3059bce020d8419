// Each visit counts in a ledger of its own, whose figures only rise. Two copies of a profile, from two
// tabs or two devices, therefore merge with nothing lost and nothing counted twice.

import * as v from "valibot";
import { identifier, whole } from "../../../parsing/fields.ts";
import { stored } from "../stored.ts";

/** Enough that no match still on a screen can have been forgotten. */
const REMEMBERED_MATCHES = 200;

const LedgerSchema = v.record(identifier("A deed."), whole("How often.", 0, 1e9), "a group of counts");
const ProfileSchema = v.object(
  {
    ledgers: v.record(identifier("A visit."), LedgerSchema, "a group of ledgers"),
    countedMatches: v.array(v.string("a match's id"), "a list of matches"),
  },
  "a profile",
);

export type Profile = v.InferOutput<typeof ProfileSchema>;
type Ledger = v.InferOutput<typeof LedgerSchema>;

export const profile = stored({
  name: "profile",
  schema: ProfileSchema,
  initial: (): Profile => ({ ledgers: {}, countedMatches: [] }),
  merge: mergeProfiles,
});

function combined(ledgers: readonly Ledger[], combine: (first: number, second: number) => number): Ledger {
  const counts = new Map<string, number>();
  for (const [deed, count] of ledgers.flatMap(Object.entries<number>)) {
    counts.set(deed, combine(counts.get(deed) ?? 0, count));
  }
  return Object.fromEntries(counts);
}

export function sumOf(ledgers: readonly Ledger[]): Ledger {
  return combined(ledgers, (first, second) => first + second);
}

export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  const ledgers = new Map(Object.entries(ours.ledgers));
  for (const [visit, ledger] of Object.entries(theirs.ledgers)) {
    ledgers.set(visit, combined([ledgers.get(visit) ?? {}, ledger], Math.max));
  }
  return {
    ledgers: Object.fromEntries(ledgers),
    countedMatches: [...new Set([...ours.countedMatches, ...theirs.countedMatches])].slice(
      -REMEMBERED_MATCHES,
    ),
  };
}

/** Everything that the player has done. */
export function lifetimeCounts(): Ledger {
  return sumOf(Object.values(profile.current.value.ledgers));
}
