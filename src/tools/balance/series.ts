// The counts from some matches. They are whole numbers, so they add up the same in any order.

import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { MOVE_NAMES } from "../../content/schemas/move.ts";
import { resolveSetup } from "../../content/setup.ts";
import {
  FRAMES_PER_SECOND,
  Loss,
  type Match,
  type MatchEvent,
  MoveId,
  matchWinner,
  NOBODY,
  otherSide,
  type Pair,
  pairOf,
  SIDES,
  type Side,
  step,
} from "../../engine/index.ts";
import { type CpuLevel, createCpu } from "../../play/cpu/index.ts";
import type { Controller } from "../../play/driver.ts";
import { type AttackPlan, createAttackPlayer, createOneNotePlayer, type OneNotePlan } from "./plans.ts";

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
  /** In the order of the series, whichever side they stood on. */
  readonly contenders: Pair<ContenderTally>;
}

const zerosFor = (table: object): number[] => Object.keys(table).map(() => 0);

export function emptyContenderTally(): ContenderTally {
  const byMove = { uses: zerosFor(MOVE_NAMES), hits: zerosFor(MOVE_NAMES) };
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

export type Strategy =
  { readonly level: CpuLevel } | { readonly oneNote: OneNotePlan } | { readonly plan: AttackPlan };

export interface Contender {
  readonly fighter: string;
  readonly strategy: Strategy;
}

/** Some numbered matches between two contenders. They swap sides from each match to the next. */
export interface Series {
  readonly contenders: Pair<Contender>;
  readonly stage: string;
  readonly seed: number;
  readonly firstMatch: number;
  readonly matches: number;
}

/** Without a clock a round may never end. Its match is then counted as a draw. */
const LONGEST_ROUND_FRAMES = 11 * 60 * FRAMES_PER_SECOND;
/** A prime above the most matches in a series, so that neighbouring seeds share none. */
const SEED_STRIDE = 1_000_003;

function controllerFor(strategy: Strategy, side: Side, seed: number): Controller {
  if ("level" in strategy) return createCpu(strategy.level, side, seed);
  return "plan" in strategy
    ? createAttackPlayer(strategy.plan, side, seed)
    : createOneNotePlayer(strategy.oneNote, side, seed);
}

function countDeed(doer: ContenderTally, other: ContenderTally, { type, move }: MatchEvent): void {
  if (type === "specialUsed" || (type === "attack" && move !== MoveId.special)) doer.uses[move]++;
  else if (type === "hit") doer.hits[move]++;
  else if (type === "blocked") other.blocks++;
  else if (type === "parry") doer.parries++;
  else if (type === "tech") doer.techs++;
  else if (type === "break") doer.breaks++;
  else if (type === "guardBreak") doer.guardBreaks++;
  else if (type === "roundEnd") doer.rounds++;
}

function playMatch(
  match: Match,
  players: Pair<Controller>,
  tally: Tally,
  bySide: Pair<ContenderTally>,
): void {
  const { flow, events } = match;
  let fightCalledAt = 0;
  let rounds = 0;
  while (!flow.decided && flow.fightFrames < LONGEST_ROUND_FRAMES) {
    step(match, players[0](match), players[1](match));
    for (let index = 0; index < events.count; index++) {
      const event = events.records[index];
      if (event.side !== NOBODY) countDeed(bySide[event.side], bySide[otherSide(event.side)], event);
      if (event.type === "fight") fightCalledAt = event.frame;
      if (event.type !== "roundEnd") continue;
      rounds++;
      tally.endings[event.reason]++;
      tally.frames += event.frame - fightCalledAt;
      tally.framesSquared += (event.frame - fightCalledAt) ** 2;
    }
  }
  const winner = matchWinner(match);
  if (winner !== NOBODY) bySide[winner].wins++;
  if (winner === 0) tally.leftWins++;
  tally.matches++;
  tally.rounds += rounds;
  tally.roundsSquared += rounds ** 2;
}

export function playSeries(
  rulebook: Rulebook,
  { contenders, stage, seed, firstMatch, matches }: Series,
): Tally {
  const tally = emptyTally();
  const seatings = SIDES.map((swap) => {
    const entrants = pairOf((side) => ({ name: "CPU", pick: { style: contenders[side ^ swap].fighter } }));
    return resolveSetup(rulebook, { stage }, entrants, 0);
  });
  for (let number = firstMatch; number < firstMatch + matches; number++) {
    const swap = number % 2;
    const matchSeed = (Math.imul(seed, SEED_STRIDE) + number) >>> 0;
    playMatch(
      matchFrom({ ...seatings[swap], seed: matchSeed }),
      pairOf((side) => controllerFor(contenders[side ^ swap].strategy, side, matchSeed)),
      tally,
      pairOf((side) => tally.contenders[side ^ swap]),
    );
  }
  return tally;
}
