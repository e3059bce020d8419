// A picker sees the standing and the turns already revealed. It cannot see a pick: none exists until both are in.

import {
  type Match,
  NOBODY,
  otherSide,
  type ReadsMove,
  type Role,
  readsRulesOf,
  roleOf,
  type Side,
  type Standing,
} from "../../../engine/index.ts";
import type { Dice } from "../dice.ts";
import { equilibriumOf } from "./equilibrium.ts";
import { chanceFor, movesOf, turnsOf } from "./payoffs.ts";

export interface Picker {
  /** The index of a move, among those of the side's role. */
  pick(standing: Standing): number;
  /** Told what the opponent turned out to have picked. */
  learn?(standing: Standing, move: ReadsMove): void;
}

const DRAW_STEPS = 1 << 20;

function drawFrom(dice: Dice, mix: ArrayLike<number>, size: number): number {
  let left = dice.below(DRAW_STEPS) / DRAW_STEPS;
  for (let index = 0; index < size - 1; index++) {
    left -= mix[index];
    if (left < 0) return index;
  }
  return size - 1;
}

export function playingEquilibrium(match: Match, side: Side, dice: Dice): Picker {
  return {
    pick(standing) {
      // Sudden death is one turn of rock, paper, scissors.
      if (match.flow.suddenDeath) return dice.below(movesOf(standing, side).length);
      const { mixes, size } = equilibriumOf(match).turnAt(standing);
      return drawFrom(dice, mixes[side], size);
    },
  };
}

const HABIT_PERCENT = 60;
/** A habit of Special or Break would lose too fast to be found. */
const PLAIN_MOVES = 3;

/** Has a favourite move in each role, drawn from its seed. */
export function keepingHabits(_match: Match, side: Side, dice: Dice): Picker {
  const favourite = (): number => dice.below(PLAIN_MOVES);
  const favourites: Record<Role, number> = {
    neutral: favourite(),
    advantage: favourite(),
    disadvantage: favourite(),
  };
  return {
    pick: (standing) =>
      dice.chance(HABIT_PERCENT)
        ? favourites[roleOf(standing.leader, side)]
        : dice.below(movesOf(standing, side).length),
  };
}

/** A rule of thumb in place of the solved table: health, ground, meter and the advantage. */
function roughChance(match: Match, { health, meter, position, leader }: Standing): number {
  const rules = readsRulesOf(match);
  const lead =
    (2.5 * (health[0] - health[1])) / match.rules.health +
    (match.stage.walls ? 0 : 0.7 * (position / rules.ground)) +
    (0.3 * (meter[0] - meter[1])) / rules.meter.full +
    (leader === NOBODY ? 0 : leader === 0 ? 0.3 : -0.3);
  return 0.5 + (0.5 * lead) / (1 + Math.abs(lead));
}

const WHIM_PERCENT = 20;
/** What is left of each earlier sighting when a new one is made. */
const MEMORY = 0.85;
/** A sighting after the same previous move counts this much more, which is what catches a cycle. */
const PATTERN_WEIGHT = 3;

/** Counts what the opponent picks, in each role and after each move, and plays what beats it. */
export function learningHabits(match: Match, side: Side, dice: Dice): Picker {
  const turnAt = turnsOf(match, (standing) => roughChance(match, standing));
  const sightings = new Map<string, number[]>();
  const previous: Partial<Record<Role, ReadsMove>> = {};

  function tallyOf(key: string): number[] {
    const tally = sightings.get(key) ?? [0, 0, 0, 0];
    sightings.set(key, tally);
    return tally;
  }

  function tallies(standing: Standing): [overall: number[], afterPrevious: number[]] {
    const role = roleOf(standing.leader, otherSide(side));
    return [tallyOf(role), tallyOf(`${role} ${previous[role]}`)];
  }

  return {
    learn(standing, move) {
      const seen = movesOf(standing, otherSide(side)).indexOf(move);
      for (const tally of tallies(standing)) {
        for (const index of tally.keys()) tally[index] = tally[index] * MEMORY + Number(index === seen);
      }
      previous[roleOf(standing.leader, otherSide(side))] = move;
    },
    pick(standing) {
      const game = turnAt(standing);
      const [overall, afterPrevious] = tallies(standing);
      // Some doubt about every move, and a different doubt each time, keeps it from being read in turn.
      const expected = overall.map(
        (count, index) => count + PATTERN_WEIGHT * afterPrevious[index] + dice.between(5, 15) / 10,
      );
      const worths = movesOf(standing, side).map((_, own) =>
        expected
          .slice(0, game.size)
          .reduce((sum, weight, other) => sum + weight * chanceFor(side, game, own, other), 0),
      );
      return dice.chance(WHIM_PERCENT) ? dice.below(PLAIN_MOVES) : worths.indexOf(Math.max(...worths));
    },
  };
}
