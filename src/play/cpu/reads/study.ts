// How a player's picks compare with the equilibrium's, in the very standings that they met.

import {
  beats,
  MOVES_IN,
  otherSide,
  type Pair,
  ReadsMove,
  type Role,
  roleOf,
  type Side,
  type Standing,
} from "../../../engine/index.ts";
import type { Equilibrium } from "./equilibrium.ts";
import { chanceFor, movesOf } from "./payoffs.ts";

export interface PlayedTurn {
  readonly standing: Standing;
  readonly moves: Pair<ReadsMove>;
}

export interface MoveShare {
  readonly move: ReadsMove;
  /** Both from 0 to 1. */
  readonly played: number;
  readonly equilibrium: number;
}

export interface RoleStudy {
  readonly role: Role;
  /** Turns on which a move was picked. */
  readonly turns: number;
  readonly shares: readonly MoveShare[];
}

export interface Habit {
  readonly role: Role;
  /** The move picked too often, and the reply that would have made most of it. */
  readonly move: ReadsMove;
  readonly reply: ReadsMove;
  /** What always giving that reply would have added to the opponent's chance of the round, a turn, from 0 to 1. */
  readonly gain: number;
}

export interface PlayerStudy {
  readonly roles: readonly RoleStudy[];
  readonly habit?: Habit;
}

/** Fewer picks of a move than this are no habit. */
const LEAST_REPEATS = 2;

function studyRole(
  equilibrium: Equilibrium,
  all: readonly PlayedTurn[],
  side: Side,
  role: Role,
): RoleStudy & { habits: Habit[] } {
  const turns = all.filter(
    ({ standing, moves }) => roleOf(standing.leader, side) === role && moves[side] !== ReadsMove.none,
  );
  const shares = MOVES_IN[role].map((move) => ({ move, played: 0, equilibrium: 0 }));
  const replies = turns.length > 0 ? movesOf(turns[0].standing, otherSide(side)) : [];
  const gains = replies.map(() => 0);
  for (const { standing, moves } of turns) {
    const game = equilibrium.turnAt(standing);
    const picked = MOVES_IN[role].indexOf(moves[side]);
    const fairChance = side === 0 ? game.value : 1 - game.value;
    shares[picked].played += 1 / turns.length;
    for (const [index, share] of shares.entries())
      share.equilibrium += game.mixes[side][index] / turns.length;
    for (const reply of gains.keys())
      gains[reply] += (fairChance - chanceFor(side, game, picked, reply)) / turns.length;
  }
  const overused = shares
    .filter(
      ({ played, equilibrium }) => played > equilibrium && Math.round(played * turns.length) >= LEAST_REPEATS,
    )
    .sort((a, b) => b.played - b.equilibrium - (a.played - a.equilibrium));
  const habits = replies.flatMap((reply, index) => {
    // Nothing beats a Break, but any plain attack makes it pay in ground.
    const punished = overused.find(({ move }) =>
      move === ReadsMove.break ? reply !== ReadsMove.special : beats(reply, move),
    );
    return punished && gains[index] > 0 ? [{ role, move: punished.move, reply, gain: gains[index] }] : [];
  });
  return { role, turns: turns.length, shares, habits };
}

/** The most exploitable habit is the one that gave most away over the whole match. */
export function studyPlayer(equilibrium: Equilibrium, turns: readonly PlayedTurn[], side: Side): PlayerStudy {
  const studies = (Object.keys(MOVES_IN) as Role[]).map((role) => studyRole(equilibrium, turns, side, role));
  const costs = studies.flatMap(({ habits, turns }) =>
    habits.map((habit) => ({ habit, cost: habit.gain * turns })),
  );
  return {
    roles: studies.map(({ role, turns, shares }) => ({ role, turns, shares })),
    habit: costs.sort((a, b) => b.cost - a.cost)[0]?.habit,
  };
}
