// What a player did in a match, for the profile and achievements. Each counter is one small reader of the journal.

import { matchFrom } from "../content/compile/match.ts";
import { MOVE_NAMES } from "../content/schemas/move.ts";
import type { MatchSetup } from "../content/setup.ts";
import {
  type EventType,
  HealthState,
  HURTING_EVENTS,
  type Journal,
  Loss,
  type MatchEvent,
  MoveId,
  NOBODY,
  otherSide,
  type Side,
} from "../engine/index.ts";

const MATCH_KINDS = ["online", "cpu", "local"] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export interface PlayedMatch {
  readonly setup: MatchSetup;
  /** Confirmed, up to and including the match's end. */
  readonly journal: Readonly<Journal>;
  /** The side that this profile's player took. */
  readonly side: Side;
  readonly kind: MatchKind;
}

type Reader = (match: PlayedMatch) => number;

function own(type: EventType, isSo: (event: Readonly<MatchEvent>) => boolean = () => true): Reader {
  return ({ journal, side }) =>
    journal.filter((event) => event.type === type && event.side === side && isSo(event)).length;
}

const roundsWonBy = (loss: Loss): Reader => own("roundEnd", ({ reason }) => reason === loss);

/** The health that the player lost in each round that they won. */
function damageInRoundsWon({ journal, side }: PlayedMatch): number[] {
  const rounds: number[] = [];
  let damage = 0;
  for (const { type, side: doer, amount } of journal) {
    if (HURTING_EVENTS.includes(type) && doer !== side) damage += amount;
    if (type !== "roundEnd") continue;
    if (doer === side) rounds.push(damage);
    damage = 0;
  }
  return rounds;
}

function comebacks(match: PlayedMatch): number {
  const { fullHealth, healthAt } = matchFrom(match.setup).fighters[match.side].config;
  return damageInRoundsWon(match).filter((damage) => fullHealth - damage <= healthAt[HealthState.broken])
    .length;
}

const SUPER = MOVE_NAMES.indexOf("super");

/** For each of the player's supers that landed, however many times it hit: whether it was their last chance. */
function supersLanded({ journal, side }: PlayedMatch): boolean[] {
  const landed: boolean[] = [];
  let [hasLastChance, isUnderWay] = [false, false];
  for (const event of journal) {
    if (event.type === "roundStart") hasLastChance = false;
    if (event.side !== side) continue;
    hasLastChance ||= event.type === "lastChance";
    isUnderWay ||= event.type === "super";
    if (!isUnderWay || event.type !== "hit" || event.move !== SUPER) continue;
    landed.push(hasLastChance);
    isUnderWay = false;
  }
  return landed;
}

const BEGINNINGS: readonly EventType[] = ["attack", "specialUsed", "pick"];

/** A Break that cost no ground, because the last thing that the opponent began was their special or super. */
function specialsRead({ journal, side }: PlayedMatch): number {
  let reads = 0;
  let isSpecialComing = false;
  for (const event of journal) {
    if (event.side === otherSide(side) && BEGINNINGS.includes(event.type))
      isSpecialComing = event.move === MoveId.special || event.move === SUPER;
    if (event.side === side && event.type === "break" && event.amount === 0 && isSpecialComing) reads++;
  }
  return reads;
}

/** The names are stored in profiles, so they never change. */
const READERS = {
  matches: () => 1,
  wins: own("matchEnd"),
  draws: ({ journal }) => journal.filter(({ type, side }) => type === "matchEnd" && side === NOBODY).length,
  roundsWon: own("roundEnd"),
  hits: own("hit"),
  counterHits: own("hit", ({ counter }) => counter),
  parries: own("parry"),
  dodges: own("dodge"),
  sequences: own("sequence"),
  decisiveBlows: roundsWonBy(Loss.decisive),
  ringOuts: roundsWonBy(Loss.ringOut),
  decisions: roundsWonBy(Loss.decision),
  flawlessRounds: (match) => damageInRoundsWon(match).filter((damage) => damage === 0).length,
  comebacks,
  specialsRead,
  supers: (match) => supersLanded(match).length,
  lastChances: (match) => supersLanded(match).filter(Boolean).length,
  struckDown: own("struckDown"),
  absorbed: (match) => own("absorbed")({ ...match, side: otherSide(match.side) }),
} satisfies Record<string, Reader>;

export type Counter = keyof typeof READERS;

/** Counts by "kind.counter", such as "online.wins". What is missing is 0. */
export type Counts = Readonly<Record<string, number>>;

export function countsIn(match: PlayedMatch): Counts {
  const counts = Object.entries(READERS).map(
    ([counter, read]) => [`${match.kind}.${counter}`, (read as Reader)(match)] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

/** In matches of one kind, or of all. */
export function countOf(counts: Counts, counter: Counter, kind?: MatchKind): number {
  const kinds: readonly MatchKind[] = kind ? [kind] : MATCH_KINDS;
  return kinds.reduce((sum, each) => sum + (counts[`${each}.${counter}`] ?? 0), 0);
}
