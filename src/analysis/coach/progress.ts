// What a player's reviews add up to over many matches. Every figure keeps the moments that it was made of.

import type { Summary } from "../../../replays/summary.ts";
import { otherSide, type Pair, playerNumber, type Side } from "../../engine/index.ts";
import { groupsOf, sumOf } from "./ranking.ts";
import type { PlayerReview, Tendency } from "./review.ts";

export interface ReviewedMatch {
  readonly id: string;
  readonly playedAt: number;
  /** The player's. */
  readonly side: Side;
  readonly summary: Summary;
  readonly players: Pair<PlayerReview>;
}

/** A moment of a match, or with no frame the whole of it. */
export interface Occasion {
  readonly match: ReviewedMatch;
  readonly frame?: number;
}

const occasionsIn = (match: ReviewedMatch, frames: readonly number[]): Occasion[] =>
  frames.map((frame) => ({ match, frame }));

const MOST_PERIODS = 6;
const MOST_HABITS = 5;
const MOST_TENDENCIES = 4;
/** Fewer times than this show nothing. */
const LEAST_TIMES = 3;

/** The matches in up to `count` runs of about equal length. */
function periodsOf(matches: readonly ReviewedMatch[], count: number): ReviewedMatch[][] {
  return groupsOf(matches, (match) => `${Math.floor((matches.indexOf(match) * count) / matches.length)}`);
}

function punishesIn(matches: readonly ReviewedMatch[]) {
  const all = (line: "taken" | "missed"): Occasion[] =>
    matches.flatMap((match) => occasionsIn(match, match.players[match.side].punishes[line]));
  return { matches, taken: all("taken"), missed: all("missed") };
}

type Seen = Tendency & { readonly match: ReviewedMatch };

function tendenciesIn(matches: readonly ReviewedMatch[], sideOf: (match: ReviewedMatch) => Side): Seen[] {
  return matches.flatMap((match) =>
    match.players[sideOf(match)].tendencies.map((each) => ({ ...each, match })),
  );
}

const byDeed = (seen: readonly Seen[]): Seen[][] => groupsOf(seen, ({ situation, deed }) => situation + deed);

/** Each with its losses in the earlier and the later half of the matches, to show which way it is going. */
function habitsIn(matches: readonly ReviewedMatch[]) {
  const halves = periodsOf(matches, 2);
  return byDeed(tendenciesIn(matches, ({ side }) => side))
    .map((same) => {
      const lost = same.flatMap(({ match, lost }) => occasionsIn(match, lost));
      const periods = halves.map((half) => ({
        matches: half,
        lost: lost.filter(({ match }) => half.includes(match)),
      }));
      return {
        situation: same[0].situation,
        deed: same[0].deed,
        cost: sumOf(same, ({ cost }) => cost),
        lost,
        periods,
      };
    })
    .filter(({ cost, lost }) => cost > 0 && lost.length >= LEAST_TIMES)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_HABITS);
}

function recordIn(matches: readonly ReviewedMatch[]) {
  const wonBy = (sideOf: (side: Side) => Side): Occasion[] =>
    matches
      .filter(({ side, summary }) => summary.winner === playerNumber(sideOf(side)))
      .map((match) => ({ match }));
  return { won: wonBy((side) => side), lost: wonBy(otherSide) };
}

/** The opponent's usual answer to each situation that came up often enough. */
function usualAnswersIn(matches: readonly ReviewedMatch[]) {
  // In open play only attacks can be counted.
  const seen = tendenciesIn(matches, ({ side }) => otherSide(side)).filter(
    ({ outOf, deed }) => outOf > 0 || deed.startsWith("pressed"),
  );
  return groupsOf(seen, ({ situation }) => situation)
    .map((all) => {
      const [usual] = byDeed(all)
        .map((same) => ({
          ...same[0],
          times: same.flatMap(({ match, frames }) => occasionsIn(match, frames)),
        }))
        .sort((a, b) => b.times.length - a.times.length);
      const { situation, deed, times } = usual;
      return {
        situation,
        deed,
        times,
        outOf: sumOf(all, ({ frames }) => frames.length),
        isOfAttacks: usual.outOf === 0,
      };
    })
    .filter(({ times }) => times.length >= LEAST_TIMES)
    .sort((a, b) => b.times.length - a.times.length)
    .slice(0, MOST_TENDENCIES);
}

export function progressOf(reviewed: readonly ReviewedMatch[]) {
  const matches = reviewed.toSorted((a, b) => a.playedAt - b.playedAt);
  const duels = matches.filter(
    ({ players, side }) => Object.values(players[side].punishes).flat().length > 0,
  );
  const fightersIn = ({ summary, side }: ReviewedMatch) => [
    summary.fighters[side],
    summary.fighters[otherSide(side)],
  ];
  const rivalIn = ({ summary, side }: ReviewedMatch): string => summary.names[otherSide(side)];
  const commonest = (keyOf: (match: ReviewedMatch) => string): ReviewedMatch[][] =>
    groupsOf(matches, keyOf).sort((a, b) => b.length - a.length);
  return {
    punishes: periodsOf(duels, MOST_PERIODS).map(punishesIn),
    habits: habitsIn(matches),
    matchups: commonest((match) => JSON.stringify(fightersIn(match))).map((same) => ({
      fighters: fightersIn(same[0]),
      ...recordIn(same),
    })),
    rivals: commonest(rivalIn).map((same) => ({
      name: rivalIn(same[0]),
      ...recordIn(same),
      answers: usualAnswersIn(same),
    })),
  };
}

export type Progress = ReturnType<typeof progressOf>;
