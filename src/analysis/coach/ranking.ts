// Which few of a match's moments a review shows.

import type { BestMoment, Moment } from "./review.ts";

/** Four times a second. */
export const CHANCE_EVERY_FRAMES = 15;
const MOST_MOMENTS = 5;
const MOST_BEST = 3;
/** Lost guesses only fill a review up to this many moments. */
const LEAST_MOMENTS = 3;
/** But the worst of them is always shown if it cost this much, since a round turned on it. */
const TURNING_COST = 0.25;
const LEAST_COST = 0.01;

/** A moment is worked out in full only once it has been chosen. */
export interface Candidate {
  readonly totalCost: number;
  readonly isMistake: boolean;
  make(): Moment;
}

export const rounded = (share: number): number => Math.round(share * 1000) / 1000;

export function costliest(candidates: readonly Candidate[]): Moment[] {
  const ranked = candidates
    .filter(({ totalCost }) => totalCost >= LEAST_COST)
    .sort((a, b) => b.totalCost - a.totalCost);
  const turningPoint = ranked.find(({ isMistake, totalCost }) => !isMistake && totalCost >= TURNING_COST);
  const room = MOST_MOMENTS - (turningPoint ? 1 : 0);
  const mistakes = ranked.filter(({ isMistake }) => isMistake).slice(0, room);
  const shown = ranked.filter((each) => each === turningPoint || mistakes.includes(each));
  const fillers = ranked
    .filter((each) => !shown.includes(each))
    .slice(0, Math.max(0, LEAST_MOMENTS - shown.length));
  return [...shown, ...fillers].map(({ make }) => make());
}

export function bestMoments(moments: readonly (BestMoment & { readonly gain: number })[]): BestMoment[] {
  return moments
    .filter(({ gain }) => gain >= LEAST_COST)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_BEST)
    .map((moment) => ({ ...moment, gain: rounded(moment.gain) }));
}

/** `Map.groupBy` is newer than the Nodes and browsers that must run this. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const sumOf = <Item>(items: readonly Item[], read: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + read(item), 0);

/** The first, of those that are level. */
export const bestBy = <Item>(items: readonly Item[], read: (item: Item) => number): Item =>
  items.reduce((first, second) => (read(second) > read(first) ? second : first));
