import {
  type Match,
  MOVES_IN,
  nameOf,
  type Pair,
  pairOf,
  playTurn,
  ReadsMove,
  SIDES,
  type Side,
  standingOf,
} from "../../src/engine/index.ts";
import { chanceAfter, movesOf } from "../../src/play/cpu/reads/payoffs.ts";
import type { Picker } from "../../src/play/cpu/reads/pickers.ts";

const UNDECIDED = -1;

/** The share of rounds that player 1 takes, from a fresh match's standing and with no acting. */
export function shareOfRounds(match: Match, pickers: Pair<Picker>, rounds: number): number {
  let taken = 0;
  for (let round = 0; round < rounds; round++) {
    const standing = standingOf(match);
    let result = UNDECIDED;
    while (result === UNDECIDED) {
      const moves = pairOf((side) => movesOf(standing, side)[pickers[side].pick(standing)]);
      for (const side of SIDES) pickers[side].learn?.(standing, moves[1 - side]);
      playTurn(match, standing, moves[0], moves[1]);
      result = chanceAfter(match, standing, () => UNDECIDED);
    }
    taken += result;
  }
  return taken / rounds;
}

/** Every way to pick one fixed move in each role. */
export function fixedHabits(side: Side): { readonly name: string; readonly picker: Picker }[] {
  const { neutral, advantage, disadvantage } = MOVES_IN;
  const plans = neutral.flatMap((first) =>
    advantage.flatMap((second) => disadvantage.map((third) => [first, second, third])),
  );
  return plans.map((plan) => ({
    name: plan.map((move) => nameOf(ReadsMove, move)).join(", "),
    picker: { pick: (standing) => movesOf(standing, side).findIndex((move) => plan.includes(move)) },
  }));
}
