import {
  isPicking,
  type Match,
  PICK_BUTTONS,
  type Side,
  type Standing,
  standingOf,
} from "../../../engine/index.ts";
import type { Controller } from "../../driver.ts";
import { createDice, type Dice } from "../dice.ts";
import type { CpuLevel } from "../levels.ts";
import { movesOf } from "./payoffs.ts";
import { keepingHabits, learningHabits, type Picker, playingEquilibrium } from "./pickers.ts";

export const PICKERS: Readonly<Record<CpuLevel, (match: Match, side: Side, dice: Dice) => Picker>> = {
  easy: keepingHabits,
  normal: learningHabits,
  hard: playingEquilibrium,
};

/** Gives a pick whenever the match waits for one, so ask it only on the frame that plays the turn. */
export function createReadsCpu(level: CpuLevel, side: Side, seed: number): Controller {
  let picker: Picker | undefined;
  let lastTurn: Standing | undefined;
  return (match) => {
    picker ??= PICKERS[level](match, side, createDice(`reads cpu ${side} ${seed}`));
    if (!isPicking(match)) {
      if (lastTurn) picker.learn?.(lastTurn, match.fighters[side].opponent.pick);
      lastTurn = undefined;
      return 0;
    }
    lastTurn = standingOf(match);
    return PICK_BUTTONS[movesOf(lastTurn, side)[picker.pick(lastTurn)]];
  };
}
