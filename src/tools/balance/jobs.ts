// The pieces of a balance run. Each is plain data with one right answer, so any core may take any.

import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { resolveSetup } from "../../content/setup.ts";
import { HealthState, type Pair, pairOf } from "../../engine/index.ts";
import { type Contender, emptyTally, playSeries, type Series, sumOf, type Tally } from "./series.ts";
import { type Longest, longestString, type StringKind } from "./strings.ts";

/** The search for strings in every pair of health states. */
export interface StringSearch {
  /** The attacker, then the defender. */
  readonly fighters: Pair<string>;
  readonly kind: StringKind;
  readonly isAtWall: boolean;
}

export type Job = Series | StringSearch;
export type ResultOf<Done extends Job> = Done extends Series ? Tally : Longest;
export type Runner = <Done extends Job>(job: Done) => Promise<ResultOf<Done>>;

/** Small enough to keep every core busy to the end. */
const MATCHES_A_JOB = 20;

export function longestOf(strings: readonly Longest[]): Longest {
  const longer = (best: Longest, next: Longest): Longest =>
    next.blows.length > best.blows.length ? next : best;
  return strings.find(({ isEndless }) => isEndless) ?? strings.reduce(longer);
}

function searchStrings(rulebook: Rulebook, { fighters, kind, isAtWall }: StringSearch): Longest {
  const entrants = pairOf((side) => ({ name: "CPU", pick: { style: fighters[side] } }));
  const match = matchFrom(resolveSetup(rulebook, {}, entrants, 0));
  const config = {
    rules: match.rules,
    stage: match.stage,
    fighters: pairOf((side) => match.fighters[side].config),
  };
  const states = Object.values(HealthState);
  return longestOf(
    states.flatMap((first) =>
      states.map((second) => longestString(config, { kind, isAtWall, health: [first, second] })),
    ),
  );
}

export function doJob<Done extends Job>(rulebook: Rulebook, job: Done): ResultOf<Done> {
  return ("contenders" in job ? playSeries(rulebook, job) : searchStrings(rulebook, job)) as ResultOf<Done>;
}

export async function playInParts(run: Runner, series: Series): Promise<Tally> {
  const parts: Promise<Tally>[] = [];
  for (let done = 0; done < series.matches; done += MATCHES_A_JOB) {
    const matches = Math.min(MATCHES_A_JOB, series.matches - done);
    parts.push(run({ ...series, firstMatch: series.firstMatch + done, matches }));
  }
  return sumOf(emptyTally(), await Promise.all(parts));
}

/** What a balance run is of, and who does the work. */
export interface BalanceRun {
  readonly rulebook: Rulebook;
  readonly stage: string;
  readonly seed: number;
  /** For each matchup. The other measures scale with it. */
  readonly matches: number;
  readonly run: Runner;
}

export const MAX_MATCHES = 100_000;
export const HARD = { level: "hard" } as const;

export function rosterOf({ rulebook }: BalanceRun): string[] {
  return [...rulebook.fighters.keys()];
}

/** `matches` is rounded up to an even number, so that both contenders stand on each side as often. */
export function play(
  { run, stage, seed }: BalanceRun,
  first: Contender,
  second: Contender,
  matches: number,
  firstMatch = 0,
): Promise<Tally> {
  return playInParts(run, {
    contenders: [first, second],
    stage,
    seed,
    firstMatch,
    matches: 2 * Math.ceil(matches / 2),
  });
}
