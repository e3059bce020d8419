import { ACCESSORY_TITLES, ACHIEVEMENTS, isEarned } from "../../analysis/achievements.ts";
import { type Counts, deedsIn, type PlayedMatch } from "../../analysis/deeds.ts";
import { notify } from "../notices.ts";
import { freshId } from "./fresh-id.ts";
import { lifetimeCounts, mergeProfiles, type Profile, profile, sumOf } from "./kept/profile.ts";

const visit = freshId();
let ownCounts: Counts = {};
const ownMatches: string[] = [];

function withOwnLedger(present: Profile): Profile {
  return mergeProfiles(present, { ledgers: { [visit]: ownCounts }, countedMatches: ownMatches });
}

// Browsers do not lock their storage, so a tab that saves at the same instant can write over this one.
profile.current.subscribe(({ ledgers }) => {
  const isBehind = Object.entries(ownCounts).some(([deed, count]) => (ledgers[visit]?.[deed] ?? 0) < count);
  if (isBehind) queueMicrotask(() => profile.update(withOwnLedger));
});

function announce(before: Counts, after: Counts): void {
  const earned = ACHIEVEMENTS.filter((each) => isEarned(each, after) && !isEarned(each, before));
  if (earned.length === 0) return;
  const rewards = earned.map(({ title, reward }) => `${ACCESSORY_TITLES[reward]} (${title})`);
  notify({ text: `Unlocked for your fighters: ${rewards.join(", ")}.` });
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
    ownCounts = sumOf([ownCounts, deedsIn(match)]);
    ownMatches.push(id);
    return withOwnLedger(present);
  });
  announce(before, lifetimeCounts());
}
