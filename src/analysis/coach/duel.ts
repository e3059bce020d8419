// The review of a duel.

import { createPlayer, type ReplayPlayer, statesOf } from "../../../replays/player.ts";
import type { Replay } from "../../../replays/replay.ts";
import {
  Action,
  copyOf,
  eventOf,
  eventsBetween,
  type Match,
  otherSide,
  type Pair,
  Phase,
  pairOf,
  SIDES,
  type Side,
} from "../../engine/index.ts";
import { type Answer, guessAt, reactionTo } from "./answers.ts";
import { type Forecaster, forecasterOf, ownChance } from "./chances.ts";
import { type Blow, type Exchanges, watchExchanges } from "./exchanges.ts";
import { type Opening, type Punish, punishOf, watchOpenings } from "./openings.ts";
import {
  bestBy,
  bestMoments,
  type Candidate,
  CHANCE_EVERY_FRAMES,
  costliest,
  groupsOf,
  rounded,
  sumOf,
} from "./ranking.ts";
import type { Moment, PlayerReview, Review, Tendency, Words } from "./review.ts";
import { deedOf, habit, lateReaction, lostGuess, missedPunish, praise, SITUATIONS } from "./wording.ts";

/** A replay that has been played through once. */
interface Study {
  readonly player: ReplayPlayer;
  readonly trial: Match;
  readonly forecaster: Forecaster;
  readonly exchanges: Pair<Exchanges>;
  readonly openings: readonly (Opening & { readonly punish?: Punish })[];
}

function chanceAt({ player, forecaster }: Study, side: Side, frame: number): number {
  player.seek(frame);
  return ownChance(forecaster, player.match, side);
}

function costOf(study: Study, { side, decision, cue, until }: Blow): number {
  return Math.max(0, chanceAt(study, side, Math.min(decision.frame, cue)) - chanceAt(study, side, until));
}

/** A hit this soon after an opening made use of it, though a guard could have stopped it. */
const LATE_HIT_FRAMES = 20;

function wasUsed({ player }: Study, { side, until, landed }: Opening): boolean {
  const after = eventsBetween(player.journal, until, until + LATE_HIT_FRAMES);
  return landed !== undefined || after.some((event) => event.type === "hit" && event.side === side);
}

/** One candidate for all the times that the same thing happened, shown at the costliest. */
function candidateFrom<Time extends { readonly frame: number; readonly cost: number }>(
  times: readonly Time[],
  isMistake: boolean,
  describe: (worst: Time) => Omit<Moment, "cost" | "totalCost" | "repeats">,
  totalCost = sumOf(times, ({ cost }) => cost),
): Candidate {
  const worst = bestBy(times, ({ cost }) => cost);
  const repeats = times.map(({ frame }) => frame);
  const costs = { cost: rounded(worst.cost), totalCost: rounded(sumOf(times, ({ cost }) => cost)) };
  return { totalCost, isMistake, make: () => ({ ...describe(worst), ...costs, repeats }) };
}

function missedPunishes(study: Study, side: Side): Candidate[] {
  const missed = study.openings.flatMap(({ punish, ...opening }) => {
    if (opening.side !== side || !punish) return [];
    const dealt = study.exchanges[otherSide(side)].blows.find(({ until }) => until >= opening.until);
    const isUsed = wasUsed(study, opening);
    if (isUsed && (!punish.endsRound || dealt?.loss)) return [];
    const cost = punish.chance - chanceAt(study, side, isUsed && dealt ? dealt.until : opening.until);
    return [{ opening, punish, frame: punish.at, cost: Math.max(0, cost) }];
  });
  return groupsOf(
    missed,
    ({ opening, punish }) => `${opening.cause} ${opening.move} ${punish.isCertain}`,
  ).map((times) =>
    candidateFrom(times, true, ({ opening, punish }) => ({
      ...missedPunish(study.player.setup, opening, punish),
      side,
      frame: punish.at,
      until: Math.max(punish.landsAt, opening.until),
      kind: punish.isCertain ? "certain" : "reactable",
      advice: [{ at: punish.at, buttons: punish.buttons, frames: 1 }],
      drill: { goal: "punish", side, cue: opening.cue, frame: opening.from, until: opening.until },
    })),
  );
}

interface Setback {
  readonly blow: Blow;
  readonly frame: number;
  readonly cost: number;
  readonly reaction?: Answer;
}

function momentOf(blow: Blow, kind: Moment["kind"], answer: Answer | undefined, words: Words) {
  const { side, cue, decision, failure, until } = blow;
  const frame = answer?.holds[0].at ?? decision.frame;
  const isFall = failure === "plank" || failure === "break";
  const goal = isFall ? "stayUp" : kind === "guess" ? "guess" : "react";
  const drill = { goal, side, cue: goal === "react" ? cue : frame, frame: blow.frame, until } as const;
  return { ...words, side, frame, until, kind, advice: answer?.holds ?? [], drill };
}

/** Each decision counts for what it lost, less what it won. */
function tendenciesOf(study: Study, side: Side, setbacks: readonly Setback[]): [Tendency, Setback[]][] {
  const { setup } = study.player;
  const { decisions } = study.exchanges[side];
  const setbackAfter = new Map(setbacks.map((setback) => [setback.blow.decision, setback]));
  const dealt = study.exchanges[otherSide(side)].blows;
  const gainAt = new Map(dealt.map((blow) => [blow.cue, costOf(study, blow)]));
  return groupsOf(decisions, (each) => `${each.situation} ${deedOf(setup, side, each)}`).map((same) => {
    const [{ situation }] = same;
    const lost = same.flatMap((decision) => setbackAfter.get(decision) ?? []);
    const gain = sumOf(same, ({ frame, hasLanded }) => (hasLanded ? (gainAt.get(frame) ?? 0) : 0));
    const tendency = {
      situation: SITUATIONS[situation],
      deed: deedOf(setup, side, same[0]),
      frames: same.map(({ frame }) => frame),
      outOf: situation === "open" ? 0 : decisions.filter((each) => each.situation === situation).length,
      lost: lost.map(({ frame }) => frame),
      cost: rounded(sumOf(lost, ({ cost }) => cost) - gain),
    };
    return [tendency, lost];
  });
}

/** It was the player's usual answer and lost more than once, or in open play it lost again and again. */
function isHabit({ frames, outOf, cost }: Tendency, lost: readonly Setback[]): boolean {
  if (cost <= 0) return false;
  if (outOf > 0) return lost.length >= 2 && frames.length >= 3 && frames.length >= 0.4 * outOf;
  // A guard stops far more than it lets through, and open play does not count what it stops.
  const isGuard = lost[0]?.blow.decision.action === Action.guard;
  return lost.length >= (isGuard ? 4 : 3) && lost.length >= frames.length / 5;
}

/** Some of a habit's losses would have been lost to any guess. */
const HABIT_SHARE = 0.5;

function reviewPlayer(study: Study, side: Side): PlayerReview {
  const { player, trial, exchanges } = study;
  const { setup } = player;
  const setbacks = exchanges[side].blows.map((blow): Setback => {
    const reaction = reactionTo(player, trial, blow);
    return { blow, frame: blow.decision.frame, cost: costOf(study, blow), reaction };
  });
  const seen = setbacks.flatMap(({ reaction, ...rest }) => (reaction ? [{ ...rest, reaction }] : []));
  const reactions = groupsOf(seen, ({ blow }) => `${blow.damage > 0 ? blow.move : blow.failure}`).map(
    (times) =>
      candidateFrom(times, true, ({ blow, reaction }) =>
        momentOf(blow, "reactable", reaction, lateReaction(setup, blow, reaction)),
      ),
  );
  const unseen = setbacks.filter(({ reaction, blow }) => !reaction && blow.damage > 0);
  const tendencies = tendenciesOf(study, side, unseen);
  const guesses = tendencies.flatMap(([tendency, lost]) => {
    const blows = lost.map(({ blow }) => blow);
    const isMistake = isHabit(tendency, lost);
    const describe = ({ blow }: Setback) => {
      const answer = guessAt(player, trial, blow);
      const words = isMistake ? habit(tendency, blows, blow, answer) : lostGuess(setup, blow, answer);
      return momentOf(blow, "guess", answer, words);
    };
    if (isMistake) return [candidateFrom(lost, true, describe, HABIT_SHARE * tendency.cost)];
    return lost.map((setback) => candidateFrom([setback], false, describe));
  });
  const chances = study.openings.filter((each) => each.side === side && each.cause !== "hit");
  const dealt = exchanges[otherSide(side)].blows.filter(({ damage }) => damage > 0);
  return {
    moments: costliest([...missedPunishes(study, side), ...reactions, ...guesses]),
    best: bestMoments(
      dealt.map((blow) => ({ frame: blow.cue, gain: costOf(study, blow), text: praise(setup, blow) })),
    ),
    punishes: {
      taken: chances
        .filter((each) => (each.punish ? wasUsed(study, each) : each.landed !== undefined))
        .map(({ from }) => from),
      missed: chances.filter((each) => each.punish && !wasUsed(study, each)).map(({ from }) => from),
    },
    tendencies: tendencies.map(([tendency]) => tendency),
  };
}

/** Health put the moments in order, but is no measure of chances, so none of its figures may be shown. */
function withoutFigures({ moments, best, punishes, tendencies }: PlayerReview): PlayerReview {
  return {
    moments: moments.map((moment) => ({ ...moment, cost: null, totalCost: null })),
    best: best.map((moment) => ({ ...moment, gain: null })),
    punishes,
    tendencies: tendencies.map((tendency) => ({ ...tendency, cost: 0 })),
  };
}

export function reviewDuel(replay: Replay, onProgress: (share: number) => void): Review {
  const forecaster = forecasterOf(replay, (share) => onProgress(0.7 * share));
  const player = createPlayer(replay);
  const trial = copyOf(player.match);
  const [exchanges, watchers] = [pairOf(watchExchanges), pairOf(watchOpenings)];
  const openings: Study["openings"][number][] = [];
  const chances: Review["chances"][number][] = [];
  const done = forecaster.source === "fitted" ? 0 : 0.7;
  for (const match of statesOf(replay)) {
    const { frame, phase, phaseFrame } = match.flow;
    for (const side of SIDES) {
      exchanges[side].watch(match);
      const opening = watchers[side](match);
      if (opening) openings.push({ ...opening, punish: punishOf(opening, trial, forecaster), states: [] });
    }
    if (phase === Phase.fight ? phaseFrame % CHANCE_EVERY_FRAMES === 0 : eventOf(match, "roundEnd")) {
      chances.push({ frame, p1: rounded(forecaster.chanceOf(match)) });
      onProgress(done + ((0.95 - done) * frame) / replay.frames);
    }
  }
  const players = pairOf((side) => reviewPlayer({ player, trial, forecaster, exchanges, openings }, side));
  if (forecaster.source !== "none") return { source: forecaster.source, chances, players };
  return { source: "none", chances: [], players: pairOf((side) => withoutFigures(players[side])) };
}
