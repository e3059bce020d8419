// The counts from some matches. They are whole numbers, so they add up the same in any order.

import { matchFrom } from "../../content/compile/match.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { MOVE_NAMES } from "../../content/schemas/move.ts";
import { type MatchSetup, resolveSetup } from "../../content/setup.ts";
import {
  Button,
  canLandDecisiveBlow,
  FRAMES_PER_SECOND,
  Loss,
  type Match,
  type MatchEvent,
  type Move,
  MoveId,
  matchWinner,
  NOBODY,
  otherSide,
  type Pair,
  PERCENT,
  Phase,
  pairOf,
  SIDES,
  type Side,
  step,
} from "../../engine/index.ts";
import { type NamedBot, seatBot } from "../../play/bots/seat.ts";
import { type CpuLevel, createDuelCpu } from "../../play/cpu/index.ts";
import type { Controller } from "../../play/driver.ts";
import { type AttackPlan, createAttackPlayer, createOneNotePlayer, type OneNotePlan } from "./plans.ts";

export interface ContenderTally {
  wins: number;
  rounds: number;
  /** Each by `MoveId`. */
  readonly uses: number[];
  /** A move of several hits counts once. */
  readonly hits: number[];
  blocks: number;
  parries: number;
  dodges: number;
  feints: number;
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
  /** Rounds in which a fighter was Broken against one who was Whole or Cut, and those that they won. */
  brinks: number;
  comebacks: number;
  /** Each fighter's fighting frames with momentum's bonus, as a percentage of a match's, summed and squared. */
  bonusPercent: number;
  bonusPercentSquared: number;
  /** By `Loss`. */
  readonly endings: number[];
  /** In the order of the series, whichever side they stood on. */
  readonly contenders: Pair<ContenderTally>;
}

const zerosFor = (table: object): number[] => Object.keys(table).map(() => 0);

export function emptyContenderTally(): ContenderTally {
  const byMove = { uses: zerosFor(MOVE_NAMES), hits: zerosFor(MOVE_NAMES) };
  return {
    wins: 0,
    rounds: 0,
    ...byMove,
    blocks: 0,
    parries: 0,
    dodges: 0,
    feints: 0,
    techs: 0,
    breaks: 0,
    guardBreaks: 0,
  };
}

export function emptyTally(): Tally {
  return {
    matches: 0,
    leftWins: 0,
    rounds: 0,
    roundsSquared: 0,
    frames: 0,
    framesSquared: 0,
    brinks: 0,
    comebacks: 0,
    bonusPercent: 0,
    bonusPercentSquared: 0,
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

export const ATTACK_KINDS = ["light", "heavy", "grab", "special", "super"] as const;
export type AttackKindName = (typeof ATTACK_KINDS)[number];

const isOfKind = ({ isSuper, button }: Move, kind: AttackKindName): boolean =>
  kind === "super" ? isSuper : !isSuper && button === Button[kind];

export type Strategy =
  | { readonly level: CpuLevel; readonly without?: AttackKindName }
  | { readonly oneNote: OneNotePlan }
  | { readonly plan: AttackPlan }
  /** A bot, by its file. */
  | { readonly bot: string; readonly lateFrames: number };

/** The bots that a series may name, by file. */
export type Bots = Readonly<Record<string, NamedBot>>;

export interface Contender {
  readonly fighter: string;
  /** Another special than the fighter's own. */
  readonly special?: string;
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

function controllerFor(strategy: Strategy, side: Side, setup: MatchSetup, bots: Bots): Controller {
  const { seed } = setup;
  if ("bot" in strategy) return seatBot(bots[strategy.bot], setup, side, strategy.lateFrames);
  if ("level" in strategy) {
    const { level, without } = strategy;
    return createDuelCpu(level, side, seed, without && ((move) => !isOfKind(move, without)));
  }
  return "plan" in strategy
    ? createAttackPlayer(strategy.plan, side, seed)
    : createOneNotePlayer(strategy.oneNote, side, seed);
}

function countDeed(doer: ContenderTally, other: ContenderTally, { type, move }: MatchEvent): void {
  if (type === "specialUsed" || (type === "attack" && move !== MoveId.special)) doer.uses[move]++;
  else if (type === "blocked") other.blocks++;
  else if (type === "parry") doer.parries++;
  else if (type === "dodge") doer.dodges++;
  else if (type === "feint") doer.feints++;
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
  const { flow, events, fighters, rules } = match;
  /** By side: whether the attack under way has hit yet, and whether they have faced the Decisive Blow. */
  const hasHit = [false, false];
  const isOnBrink = [false, false];
  let fighterFrames = 0;
  let bonusFrames = 0;
  let fightCalledAt = 0;
  let rounds = 0;
  while (!flow.decided && flow.fightFrames < LONGEST_ROUND_FRAMES) {
    if (flow.phase === Phase.fight) {
      for (const { side, momentum, opponent } of fighters) {
        fighterFrames++;
        if (rules.momentum.damagePercent[momentum] > PERCENT) bonusFrames++;
        isOnBrink[side] ||= canLandDecisiveBlow(match, opponent);
      }
    }
    step(match, players[0](match), players[1](match));
    for (let index = 0; index < events.count; index++) {
      const event = events.records[index];
      if (event.side !== NOBODY) countDeed(bySide[event.side], bySide[otherSide(event.side)], event);
      if (event.type === "attack") hasHit[event.side] = false;
      if (event.type === "hit" && event.side !== NOBODY) {
        const isThrown = fighters[event.side].config.moves[event.move].projectile !== null;
        if (isThrown || !hasHit[event.side]) bySide[event.side].hits[event.move]++;
        hasHit[event.side] ||= !isThrown;
      }
      if (event.type === "fight") fightCalledAt = event.frame;
      if (event.type !== "roundEnd") continue;
      rounds++;
      tally.brinks += isOnBrink.filter(Boolean).length;
      if (isOnBrink[event.side]) tally.comebacks++;
      isOnBrink.fill(false);
      tally.endings[event.reason]++;
      tally.frames += event.frame - fightCalledAt;
      tally.framesSquared += (event.frame - fightCalledAt) ** 2;
    }
  }
  const winner = matchWinner(match);
  if (winner !== NOBODY) bySide[winner].wins++;
  if (winner === 0) tally.leftWins++;
  const bonusPercent = Math.round((PERCENT * bonusFrames) / Math.max(1, fighterFrames));
  tally.bonusPercent += bonusPercent;
  tally.bonusPercentSquared += bonusPercent ** 2;
  tally.matches++;
  tally.rounds += rounds;
  tally.roundsSquared += rounds ** 2;
}

export function playSeries(
  rulebook: Rulebook,
  { contenders, stage, seed, firstMatch, matches }: Series,
  bots: Bots = {},
): Tally {
  const tally = emptyTally();
  const seatings = SIDES.map((swap) => {
    const entrants = pairOf((side) => {
      const { fighter, special } = contenders[side ^ swap];
      return { name: "CPU", pick: { style: fighter, special } };
    });
    return resolveSetup(rulebook, { stage }, entrants, 0);
  });
  for (let number = firstMatch; number < firstMatch + matches; number++) {
    const swap = number % 2;
    const setup = { ...seatings[swap], seed: (Math.imul(seed, SEED_STRIDE) + number) >>> 0 };
    playMatch(
      matchFrom(setup),
      pairOf((side) => controllerFor(contenders[side ^ swap].strategy, side, setup, bots)),
      tally,
      pairOf((side) => tally.contenders[side ^ swap]),
    );
  }
  return tally;
}
