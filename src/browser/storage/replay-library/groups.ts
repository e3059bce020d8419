// Whose matches the library holds: which side was the player's, against whom, and in which sets.

import { groupsOf } from "../../../analysis/coach/ranking.ts";
import { FRAMES_PER_SECOND, otherSide, type Pair, pairOf, SIDES, type Side } from "../../../engine/index.ts";
import type { Entry } from "./entry.ts";

/** Undefined for a match that the player was not in. The first release kept no side, so there the name decides. */
export function ownSideOf({ kind, side, summary }: Entry, ownName: string | undefined): Side | undefined {
  if (kind !== "online") return kind === "offline" ? 0 : undefined;
  const named = SIDES.filter((each) => summary.names[each] === ownName);
  return side ?? (named.length === 1 ? named[0] : undefined);
}

export interface Group {
  /** The player, or else whoever was on the left in the newest match, comes first. */
  readonly names: Pair<string>;
  readonly wins: Pair<number>;
  readonly entries: readonly Entry[];
}

/** 1 or 2, or 0 for nobody. */
export type WinnerOf = (entry: Entry) => number;

function groupOf(entries: readonly Entry[], ownName: string | undefined, winnerOf: WinnerOf): Group {
  const [newest] = entries;
  const first = ownSideOf(newest, ownName) ?? 0;
  const names = pairOf((place) => newest.summary.names[place === 0 ? first : otherSide(first)]);
  const sideOfFirst = (entry: Entry): number =>
    ownSideOf(entry, ownName) ?? entry.summary.names.indexOf(names[0]);
  const wins = pairOf(
    (place) => entries.filter((each) => winnerOf(each) === 1 + (sideOfFirst(each) ^ place)).length,
  );
  return { names, wins, entries };
}

const pairingOf = ({ summary }: Entry): string => JSON.stringify(summary.names.toSorted());

/** A longer break than this ends a set. */
const SET_GAP_MS = 30 * 60_000;

function isSameSet(newer: Entry, older: Entry): boolean {
  const endedAtMs = older.keptAt + (1000 * older.summary.frames) / FRAMES_PER_SECOND;
  return (
    newer.kind === older.kind &&
    pairingOf(newer) === pairingOf(older) &&
    newer.keptAt - endedAtMs < SET_GAP_MS
  );
}

/** Runs of matches between the same two. Entries come newest first, and stay so. */
export function bySet(entries: readonly Entry[], ownName: string | undefined, winnerOf: WinnerOf): Group[] {
  const sets: Entry[][] = [];
  for (const [index, entry] of entries.entries()) {
    if (index > 0 && isSameSet(entries[index - 1], entry)) sets[sets.length - 1].push(entry);
    else sets.push([entry]);
  }
  return sets.map((set) => groupOf(set, ownName, winnerOf));
}

/** The last met first. Matches between two others are grouped by the pair. */
export function byOpponent(
  entries: readonly Entry[],
  ownName: string | undefined,
  winnerOf: WinnerOf,
): Group[] {
  const keyOf = (entry: Entry): string => {
    const own = ownSideOf(entry, ownName);
    return own === undefined ? pairingOf(entry) : `against ${entry.summary.names[otherSide(own)]}`;
  };
  return groupsOf(entries, keyOf).map((same) => groupOf(same, ownName, winnerOf));
}
