// Each page load keeps counts of its own, under `ledgers`, and they only rise. So two copies of a profile,
// from two tabs or two devices, merge with nothing lost and nothing counted twice.

import * as v from "valibot";
import { ACCESSORY_TITLES, ACHIEVEMENTS, isEarned } from "../../../analysis/achievements.ts";
import { type Counts, countsIn, type PlayedMatch } from "../../../analysis/match-counts.ts";
import { identifier, whole } from "../../../parsing/fields.ts";
import { notify } from "../../notices.ts";
import { freshId, stored } from "../stored.ts";

/** Enough that no match still on a screen can have been forgotten. */
const REMEMBERED_MATCHES = 200;

const CountsSchema = v.record(identifier("A counter."), whole("How often.", 0, 1e9), "a group of counts");
const ProfileSchema = v.object(
  {
    ledgers: v.record(identifier("A page load."), CountsSchema, "a group of ledgers"),
    countedMatches: v.array(v.string("a match's id"), "a list of matches"),
  },
  "a profile",
);

export type Profile = v.InferOutput<typeof ProfileSchema>;

export const profile = stored({
  name: "profile",
  schema: ProfileSchema,
  initial: (): Profile => ({ ledgers: {}, countedMatches: [] }),
  merge: mergeProfiles,
});

function combined(all: readonly Counts[], combine: (first: number, second: number) => number): Counts {
  const counts = new Map<string, number>();
  for (const [counter, count] of all.flatMap(Object.entries<number>)) {
    counts.set(counter, combine(counts.get(counter) ?? 0, count));
  }
  return Object.fromEntries(counts);
}

function sumOf(all: readonly Counts[]): Counts {
  return combined(all, (first, second) => first + second);
}

export function mergeProfiles(ours: Profile, theirs: Profile): Profile {
  const ledgers = new Map(Object.entries(ours.ledgers));
  for (const [loadId, counts] of Object.entries(theirs.ledgers)) {
    ledgers.set(loadId, combined([ledgers.get(loadId) ?? {}, counts], Math.max));
  }
  return {
    ledgers: Object.fromEntries(ledgers),
    countedMatches: [...new Set([...ours.countedMatches, ...theirs.countedMatches])].slice(
      -REMEMBERED_MATCHES,
    ),
  };
}

/** Everything that the player has done. */
export function lifetimeCounts(): Counts {
  return sumOf(Object.values(profile.current.value.ledgers));
}

/** What this page load has counted, and its key among the `ledgers`. */
const loadId = freshId();
let ownCounts: Counts = {};
const ownMatches: string[] = [];

function withOwnCounts(present: Profile): Profile {
  return mergeProfiles(present, { ledgers: { [loadId]: ownCounts }, countedMatches: ownMatches });
}

// Browsers do not lock their storage, so a tab that saves at the same instant can write over this one.
profile.current.subscribe(({ ledgers }) => {
  const isBehind = Object.entries(ownCounts).some(
    ([counter, count]) => (ledgers[loadId]?.[counter] ?? 0) < count,
  );
  if (isBehind) queueMicrotask(() => profile.update(withOwnCounts));
});

function announce(before: Counts, after: Counts): void {
  const earned = ACHIEVEMENTS.filter((each) => isEarned(each, after) && !isEarned(each, before));
  const rewards = earned.flatMap(({ title, reward }) =>
    reward ? `${ACCESSORY_TITLES[reward]} (${title})` : [],
  );
  const honours = earned.flatMap(({ title, reward }) => (reward ? [] : title));
  if (rewards.length > 0) notify({ text: `Unlocked for your fighters: ${rewards.join(", ")}.` });
  if (honours.length > 0) notify({ text: `Earned: ${honours.join(", ")}.` });
}

/**
 * Adds a real match to the profile: never a replay, a takeover or training. Call it once the match's end
 * is confirmed. A match that is unfinished, or whose `id` has been counted, changes nothing.
 */
export function countMatch({ id, ...match }: PlayedMatch & { readonly id: string }): void {
  if (!match.journal.some(({ type }) => type === "matchEnd")) return;
  const before = lifetimeCounts();
  profile.update((present) => {
    if (present.countedMatches.includes(id)) return present;
    ownCounts = sumOf([ownCounts, countsIn(match)]);
    ownMatches.push(id);
    return withOwnCounts(present);
  });
  announce(before, lifetimeCounts());
}
