// The review of a match of Reads, from its solved game. A Break stops anything, so nothing in it is certain.

import { statesOf } from "../../../replays/player.ts";
import type { Replay } from "../../../replays/replay.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { readsMoveTitle } from "../../content/reads-moves.ts";
import {
  beats,
  eventOf,
  otherSide,
  type Pair,
  Phase,
  PICK_BUTTONS,
  pairOf,
  ReadsMove,
  roleOf,
  type Side,
  standingOf,
} from "../../engine/index.ts";
import { equilibriumOf } from "../../play/cpu/reads/equilibrium.ts";
import { chanceFor, movesOf } from "../../play/cpu/reads/payoffs.ts";
import { type PlayedTurn, studyPlayer } from "../../play/cpu/reads/study.ts";
import { percent, WHEN } from "../reads-habits.ts";
import { resultOf } from "./playouts.ts";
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
import type { Moment, PlayerReview, Review, Words } from "./review.ts";
import { times } from "./wording.ts";

interface Option {
  readonly move: ReadsMove;
  /** How often the best mix has it, and the player's chance with it against that mix and against the real pick. */
  readonly share: number;
  readonly expected: number;
  readonly actual: number;
}

interface Turn extends PlayedTurn {
  readonly frame: number;
  /** Player 1's chance, before and after. */
  readonly value: number;
  readonly options: Pair<readonly Option[]>;
  after: number;
  until: number;
}

/** A pick that gives away less than this against the best mix is sound. The solving is no finer. */
const SOUND_WITHIN = 0.02;
/** The solver takes about this many steps. */
const SOLVING_STEPS = 1_200;

function playThrough(replay: Replay, onProgress: (share: number) => void) {
  const equilibrium = equilibriumOf(matchFrom(replay.setup));
  for (let steps = 0; equilibrium.solveMore(); steps++) onProgress(Math.min(1, steps / SOLVING_STEPS));
  const turns: Turn[] = [];
  const chances: Review["chances"][number][] = [];
  let turn: Turn | undefined;
  let p1 = 0.5;
  for (const match of statesOf(replay)) {
    const { frame, phase, phaseFrame, turnFrame, suddenDeath } = match.flow;
    const hasEnded = eventOf(match, "roundEnd") !== undefined;
    if (eventOf(match, "pick") && !suddenDeath) {
      const standing = standingOf(match);
      const moves = pairOf((side) => match.fighters[side].pick);
      const game = equilibrium.turnAt(standing);
      const options = pairOf((side) => {
        const [replies, mix] = [movesOf(standing, otherSide(side)), game.mixes[otherSide(side)]];
        const reply = replies.indexOf(moves[otherSide(side)]);
        return movesOf(standing, side).map((move, index) => {
          const expected = sumOf(
            [...replies.keys()],
            (each) => mix[each] * chanceFor(side, game, index, each),
          );
          const actual = reply < 0 ? expected : chanceFor(side, game, index, reply);
          return { move, share: game.mixes[side][index], expected, actual };
        });
      });
      turn = { frame: frame - 1, standing, moves, options, value: game.value, after: p1, until: frame };
      turns.push(turn);
    } else if (hasEnded || (phase === Phase.fight && turnFrame === 0 && (turn || phaseFrame === 0))) {
      // Sudden death goes to whoever wins a turn, which is an even guess.
      p1 = hasEnded ? resultOf(match) : suddenDeath ? 0.5 : equilibrium.turnAt(standingOf(match)).value;
      if (turn) Object.assign(turn, { after: p1, until: frame });
      turn = undefined;
    }
    if (hasEnded || (phase === Phase.fight && phaseFrame % CHANCE_EVERY_FRAMES === 0))
      chances.push({ frame, p1: rounded(p1) });
  }
  return { equilibrium, chances, turns: turns.filter((each) => each !== turn) };
}

function reviewPlayer({ equilibrium, turns }: ReturnType<typeof playThrough>, side: Side): PlayerReview {
  const costOf = ({ value, after }: Turn): number => (side === 0 ? value - after : after - value);
  const when = ({ standing }: Turn): string => WHEN[roleOf(standing.leader, side)];
  const [ours, theirs] = [side, otherSide(side)].map(
    (each) => (turn: Turn) => readsMoveTitle(turn.moves[each]),
  );
  const picked = (turn: Turn): Option | undefined =>
    turn.options[side].find(({ move }) => move === turn.moves[side]);
  const soundest = (turn: Turn): Option => bestBy(turn.options[side], ({ share }) => share);
  const isSound = (turn: Turn, option: Option): boolean =>
    soundest(turn).expected - option.expected < SOUND_WITHIN;
  const hindsight = (turn: Turn): Option =>
    bestBy(turn.options[side], (option) => (isSound(turn, option) ? option.actual : -1));
  function meeting(turn: Turn): string {
    const [own, other] = [turn.moves[side], turn.moves[otherSide(side)]];
    const verb = beats(own, other) ? "beat" : beats(other, own) ? "lost to" : "met";
    const price = own === ReadsMove.break && costOf(turn) > 0 ? ", but cost you ground" : "";
    return `Your ${ours(turn)} ${verb} their ${theirs(turn)}${price}.`;
  }
  const mixOf = (turn: Turn): string =>
    turn.options[side]
      .filter(({ share }) => share >= 0.005)
      .map(({ move, share }) => `${readsMoveTitle(move)} ${percent(share)}`)
      .join(", ");

  function candidate(
    all: readonly Turn[],
    kind: Moment["kind"],
    cost: typeof costOf,
    words: (turn: Turn) => Words,
  ) {
    const worst = bestBy(all, cost);
    const totalCost = sumOf(all, cost);
    const { frame, until, options } = worst;
    const isRepeated = kind === "guess" && all.length > 1;
    const { move } = kind === "guess" ? hindsight(worst) : soundest(worst);
    const passes = options[side].filter(
      (each) => isSound(worst, each) && !(isRepeated && each === picked(worst)),
    );
    const replies = options[otherSide(side)].map(({ move, share }) => ({ move, share: rounded(share) }));
    const moment: Moment = {
      ...words(worst),
      side,
      frame,
      until,
      kind,
      cost: rounded(cost(worst)),
      totalCost: rounded(totalCost),
      advice: [{ at: frame, buttons: PICK_BUTTONS[move], frames: 1 }],
      repeats: all.map((turn) => turn.frame),
      drill: { goal: "pick", side, cue: frame, frame, until, picks: passes.map(({ move }) => move), replies },
    };
    return { totalCost, isMistake: kind !== "guess" || isRepeated, make: () => moment };
  }

  const isUnsound = (turn: Turn): boolean => {
    const option = picked(turn);
    return option ? !isSound(turn, option) : costOf(turn) > 0;
  };
  const regretOf = (turn: Turn): number => {
    const option = picked(turn);
    return option ? soundest(turn).expected - option.expected : costOf(turn);
  };
  const unsound = groupsOf(turns.filter(isUnsound), (turn) => when(turn) + ours(turn)).map((all) =>
    candidate(all, "reactable", regretOf, (turn) => ({
      title: picked(turn) ? "A poor pick" : "Out of time",
      text: picked(turn)
        ? `${when(turn)}, you picked ${ours(turn)}. With this health, ground and combo it risks more than it can win.`
        : "You made no pick, which loses to any pick.",
      lesson: `The best mix here is ${mixOf(turn)}.`,
    })),
  );

  const { habit } = studyPlayer(equilibrium, turns, side);
  const usual = turns.filter((turn) => turn.moves[side] === habit?.move);
  const lost = turns.filter(
    (turn) => !isUnsound(turn) && costOf(turn) > 0 && hindsight(turn) !== picked(turn),
  );
  const punished = lost.filter((turn) => usual.includes(turn));
  const outOf = (turn: Turn): number => turns.filter((each) => when(each) === when(turn)).length;
  const isHabit = punished.length >= 2 && usual.length >= Math.max(3, outOf(usual[0]) / 2);
  const habits: Candidate[] = (isHabit ? [punished] : []).map((all) =>
    candidate(all, "guess", costOf, (turn) => ({
      title: "A costly habit",
      text: `${when(turn)}, you picked ${ours(turn)} ${usual.length} times out of ${outOf(turn)}, and lost by it ${times(all.length)}.`,
      lesson: `A pick that they can expect is easy to beat. The best mix here is ${mixOf(turn)}. ${readsMoveTitle(hindsight(turn).move)} would have done better this time.`,
    })),
  );
  const guesses = lost
    .filter((turn) => !isHabit || !punished.includes(turn))
    .map((each) =>
      candidate([each], "guess", costOf, (turn) => ({
        title: "A lost guess",
        text: meeting(turn),
        lesson: `It was a sound pick, so once is no mistake. ${readsMoveTitle(hindsight(turn).move)} would have done better this time.`,
      })),
    );

  const made = turns.filter((turn) => turn.moves[side] !== ReadsMove.none);
  return {
    moments: costliest([...unsound, ...habits, ...guesses]),
    best: bestMoments(made.map((turn) => ({ frame: turn.frame, gain: -costOf(turn), text: meeting(turn) }))),
    punishes: { taken: [], missed: [] },
    tendencies: groupsOf(made, (turn) => when(turn) + ours(turn)).map((same) => ({
      situation: `${when(same[0])} in Reads`,
      deed: `picked ${ours(same[0])}`,
      frames: same.map(({ frame }) => frame),
      outOf: outOf(same[0]),
      lost: same.filter((turn) => costOf(turn) > 0).map(({ frame }) => frame),
      cost: rounded(sumOf(same, costOf)),
    })),
  };
}

export function reviewReads(replay: Replay, onProgress: (share: number) => void): Review {
  const played = playThrough(replay, onProgress);
  return { source: "solved", chances: played.chances, players: pairOf((side) => reviewPlayer(played, side)) };
}
