// The counts from some matches. They are whole numbers, so they add up the same in any order.

import { Loss, MoveId, type Pair, pairOf } from "../../engine/index.ts";

export interface ContenderTally {
  wins: number;
  rounds: number;
  /** Each by `MoveId`. */
  readonly uses: number[];
  readonly hits: number[];
  blocks: number;
  parries: number;
  techs: number;
  breaks: number;
  guardBreaks: number;
}

export interface Tally {
  matches: number;
  leftWins: number;
  rounds: number;
  /** The sum of each match's rounds squared, and so for `framesSquared`: they give the spread. */
  roundsSquared: number;
  frames: number;
  framesSquared: number;
  /** By `Loss`. */
  readonly endings: number[];
  /** In the order of the bout, whichever side they stood on. */
  readonly contenders: Pair<ContenderTally>;
}

const zerosFor = (table: object): number[] => Object.keys(table).map(() => 0);

export function emptyContenderTally(): ContenderTally {
  const byMove = { uses: zerosFor(MoveId), hits: zerosFor(MoveId) };
  return { wins: 0, rounds: 0, ...byMove, blocks: 0, parries: 0, techs: 0, breaks: 0, guardBreaks: 0 };
}

export function emptyTally(): Tally {
  return {
    matches: 0,
    leftWins: 0,
    rounds: 0,
    roundsSquared: 0,
    frames: 0,
    framesSquared: 0,
    endings: zerosFor(Loss),
    contenders: pairOf(emptyContenderTally),
  };
}

interface Counts {
  [name: string]: number | Counts;
}

function addCounts(total: Counts, more: Counts): void {
  for (const [name, count] of Object.entries(more)) {
    if (typeof count === "number") total[name] = (total[name] as number) + count;
    else addCounts(total[name] as Counts, count);
  }
}

export function sumOf<Sum extends Tally | ContenderTally>(empty: Sum, parts: readonly Sum[]): Sum {
  for (const part of parts) addCounts(empty as unknown as Counts, part as unknown as Counts);
  return empty;
}
