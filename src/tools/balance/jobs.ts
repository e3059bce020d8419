// The pieces of a balance run. Each is plain data with one right answer, so any core may take any.

import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { resolveSetup } from "../../content/setup.ts";
import { HealthState, type MatchConfig, type Pair, pairOf } from "../../engine/index.ts";
import { type Guess, solveGuesses } from "./guesses.ts";
import {
  type Bots,
  type Contender,
  emptyTally,
  playSeries,
  type Series,
  sumOf,
  type Tally,
} from "./series.ts";
import { type Longest, longestString, type StringKind } from "./strings.ts";

/** The search for strings in every pair of health states. */
export interface StringSearch {
  /** The attacker, then the defender. */
  readonly fighters: Pair<string>;
  readonly kind: StringKind;
  readonly isAtWall: boolean;
}

/** The close situations of a fighter against themselves. */
export interface GuessSearch {
  readonly guessesOf: string;
}

export type Job = Series | StringSearch | GuessSearch;
export type ResultOf<Done extends Job> = Done extends Series
  ? Tally
  : Done extends GuessSearch
    ? Guess[]
    : Longest;
export type Runner = <Done extends Job>(job: Done) => Promise<ResultOf<Done>>;

/** Small enough to keep every core busy to the end. */
const MATCHES_A_JOB = 20;

export function longestOf(strings: readonly Longest[]): Longest {
  const longer = (best: Longest, next: Longest): Longest =>
    next.blows.length > best.blows.length ? next : best;
  return strings.find(({ isEndless }) => isEndless) ?? strings.reduce(longer);
}

function configOf(rulebook: Rulebook, styles: Pair<string>): MatchConfig {
  const entrants = pairOf((side) => ({ name: "CPU", pick: { style: styles[side] } }));
  const { rules, stage, fighters } = matchFrom(resolveSetup(rulebook, {}, entrants, 0));
  return { rules, stage, fighters: pairOf((side) => fighters[side].config) };
}

function searchStrings(rulebook: Rulebook, { fighters, kind, isAtWall }: StringSearch): Longest {
  const config = configOf(rulebook, fighters);
  const states = Object.values(HealthState);
  // To a combo the defender's state matters only by ending the round sooner.
  const defending = kind === "combo" ? [HealthState.whole] : states;
  return longestOf(
    states.flatMap((first) =>
      defending.map((second) => longestString(config, { kind, isAtWall, health: [first, second] })),
    ),
  );
}

export function doJob(rulebook: Rulebook, job: Job, bots: Bots = {}): ResultOf<Job> {
  if ("contenders" in job) return playSeries(rulebook, job, bots);
  if (!("guessesOf" in job)) return searchStrings(rulebook, job);
  return solveGuesses(configOf(rulebook, [job.guessesOf, job.guessesOf]), job.guessesOf);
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
  /** The files of bots to measure, and how late they see. */
  readonly bots?: { readonly files: readonly string[]; readonly lateFrames: number };
}

export const MAX_MATCHES = 100_000;
export const HARD = { level: "hard" } as const;

export function rosterOf({ rulebook }: BalanceRun): string[] {
  return [...rulebook.fighters.keys()];
}

/** Any style may take any special. Its own comes first. */
export function specialsFor({ rulebook }: BalanceRun, fighter: string): string[] {
  const own = rulebook.fighters.get(fighter)?.special;
  return [...rulebook.specials.keys()].toSorted(
    (first, second) => Number(second === own) - Number(first === own),
  );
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

/** Against hard as each fighter in turn, two matches at a time, from where `firstMatch` leaves the turn. */
export async function playRoster(
  balance: BalanceRun,
  contender: Contender,
  matches: number,
  firstMatch = 0,
): Promise<Tally> {
  const roster = rosterOf(balance);
  const twos = Math.ceil(matches / 2);
  const parts = roster.slice(0, twos).map((_, turn) => {
    const fighter = roster[(turn + firstMatch / 2) % roster.length];
    return play(
      balance,
      contender,
      { fighter, strategy: HARD },
      2 * Math.ceil((twos - turn) / roster.length),
      firstMatch,
    );
  });
  return sumOf(emptyTally(), await Promise.all(parts));
}
