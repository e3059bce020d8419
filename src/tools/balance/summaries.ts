// Tallies, turned into the figures that a designer reads.

import type { FighterData, MoveName } from "../../content/schemas/fighter.ts";
import { MOVE_NAMES } from "../../content/schemas/fighter.ts";
import { FRAMES_PER_SECOND, Loss, MoveId, type RoundEnding } from "../../engine/index.ts";
import { type Estimate, meanEstimate, percentEstimate, toHundredths } from "./estimates.ts";
import type { ContenderTally, Tally } from "./tally.ts";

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
}

export interface Usage {
  readonly fighter: string;
  readonly moves: readonly {
    readonly move: MoveName;
    readonly perRound: number;
    readonly hitPercent: number;
  }[];
  readonly perRound: Readonly<Record<"blocks" | "parries" | "techs" | "breaks" | "guardBreaks", number>>;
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

export function paceOf({ matches, rounds, roundsSquared, frames, framesSquared, endings }: Tally): Pace {
  const shares = Object.entries(Loss)
    .filter(([, loss]) => loss !== Loss.none)
    .map(([name, loss]) => [name, percentEstimate(endings[loss], rounds)]);
  return {
    rounds,
    roundSeconds: meanEstimate(frames / FRAMES_PER_SECOND, framesSquared / FRAMES_PER_SECOND ** 2, rounds),
    roundsPerMatch: meanEstimate(rounds, roundsSquared, matches),
    endingPercent: Object.fromEntries(shares),
    clockPercent: percentEstimate(endings[Loss.timeout] + endings[Loss.decision], rounds),
  };
}

export function usageOf(
  fighter: string,
  { moves }: FighterData,
  tally: ContenderTally,
  rounds: number,
): Usage {
  const perRound = (count: number): number => toHundredths(count / Math.max(1, rounds));
  return {
    fighter,
    moves: MOVE_NAMES.filter((move) => move !== "forwardHeavy" || moves.forwardHeavy).map((move) => ({
      move,
      perRound: perRound(tally.uses[MoveId[move]]),
      hitPercent: percentEstimate(tally.hits[MoveId[move]], tally.uses[MoveId[move]]).value,
    })),
    perRound: {
      blocks: perRound(tally.blocks),
      parries: perRound(tally.parries),
      techs: perRound(tally.techs),
      breaks: perRound(tally.breaks),
      guardBreaks: perRound(tally.guardBreaks),
    },
  };
}
