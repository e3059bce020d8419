import { compileAttacks, type Kit } from "../../content/compile/fighter.ts";
import { MOVE_NAMES, type MoveName } from "../../content/schemas/move.ts";
import { AttackKind, FRAMES_PER_SECOND, Loss, type RoundEnding } from "../../engine/index.ts";
import type { ContenderTally, Tally } from "./series.ts";

/** A measured figure, with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

export const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

function estimate(value: number, low: number, high: number): Estimate {
  return { value: toHundredths(value), low: toHundredths(Math.max(0, low)), high: toHundredths(high) };
}

/** Wilson's interval, which stays honest near 0 and 100%. */
export function percentEstimate(successes: number, trials: number): Estimate {
  if (trials === 0) return estimate(0, 0, 100);
  const middle = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const spread =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return estimate((100 * successes) / trials, 100 * (middle - spread), 100 * (middle + spread));
}

export function meanEstimate(total: number, sumOfSquares: number, count: number): Estimate {
  if (count === 0) return estimate(0, 0, 0);
  const mean = total / count;
  // One sample says nothing of the spread, so it is taken to be as large as the figure.
  const variance = count > 1 ? Math.max(0, sumOfSquares - total * mean) / (count - 1) : mean ** 2;
  const spread = Z * Math.sqrt(variance / count);
  return estimate(mean, mean - spread, mean + spread);
}

export function exactly(value: number): Estimate {
  return estimate(value, value, value);
}

// Tallies, turned into the figures that a designer reads.

export interface Score {
  readonly matches: number;
  readonly wins: number;
  readonly losses: number;
  /** A draw counts as half a win. */
  readonly winPercent: Estimate;
}

export interface Pace {
  readonly rounds: number;
  readonly roundSeconds: Estimate;
  readonly roundsPerMatch: Estimate;
  readonly endingPercent: Readonly<Record<RoundEnding, Estimate>>;
  /** Timeouts and decisions together. */
  readonly clockPercent: Estimate;
  /** Of the times that a fighter was Broken against one who was Whole or Cut, those that they won the round. */
  readonly comebackPercent: Estimate;
  /** Of each fighter's fighting time, that with momentum's bonus. */
  readonly momentumPercent: Estimate;
}

export interface Usage {
  readonly fighter: string;
  readonly moves: readonly {
    readonly move: MoveName;
    readonly perRound: number;
    readonly hitPercent: number;
    readonly isGrab: boolean;
    readonly uses: number;
    readonly hits: number;
  }[];
  readonly perRound: Readonly<
    Record<"blocks" | "parries" | "dodges" | "feints" | "techs" | "breaks" | "guardBreaks", number>
  >;
}

/** The first contender's. */
export function scoreOf({ matches, contenders: [first, second] }: Tally): Score {
  const halfDraws = (matches - first.wins - second.wins) / 2;
  return {
    matches,
    wins: first.wins,
    losses: second.wins,
    winPercent: percentEstimate(first.wins + halfDraws, matches),
  };
}

export function paceOf(tally: Tally): Pace {
  const { matches, rounds, roundsSquared, frames, framesSquared, endings } = tally;
  const shares = Object.entries(Loss)
    .filter(([, loss]) => loss !== Loss.none)
    .map(([name, loss]) => [name, percentEstimate(endings[loss], rounds)]);
  return {
    rounds,
    roundSeconds: meanEstimate(frames / FRAMES_PER_SECOND, framesSquared / FRAMES_PER_SECOND ** 2, rounds),
    roundsPerMatch: meanEstimate(rounds, roundsSquared, matches),
    endingPercent: Object.fromEntries(shares),
    clockPercent: percentEstimate(endings[Loss.timeout] + endings[Loss.decision], rounds),
    comebackPercent: percentEstimate(tally.comebacks, tally.brinks),
    momentumPercent: meanEstimate(tally.bonusPercent, tally.bonusPercentSquared, matches),
  };
}

export function usageOf(fighter: string, kit: Kit, tally: ContenderTally, rounds: number): Usage {
  const perRound = (count: number): number => toHundredths(count / Math.max(1, rounds));
  return {
    fighter,
    moves: compileAttacks(kit).map(({ id, base }) => {
      const [uses, hits] = [tally.uses[id], tally.hits[id]];
      const hitPercent = percentEstimate(Math.min(hits, uses), uses).value;
      return {
        move: MOVE_NAMES[id],
        perRound: perRound(uses),
        hitPercent,
        isGrab: base === AttackKind.grab,
        uses,
        hits,
      };
    }),
    perRound: {
      blocks: perRound(tally.blocks),
      parries: perRound(tally.parries),
      dodges: perRound(tally.dodges),
      feints: perRound(tally.feints),
      techs: perRound(tally.techs),
      breaks: perRound(tally.breaks),
      guardBreaks: perRound(tally.guardBreaks),
    },
  };
}
