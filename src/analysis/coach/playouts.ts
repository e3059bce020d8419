// Rounds played out for the model to be fitted to.

import {
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  canUse,
  distanceOf,
  forwardButton,
  framesUntilFree,
  initiativeOf,
  type Match,
  NOBODY,
  type Pair,
  Phase,
  type Side,
  step,
  threatRangeOf,
} from "../../engine/index.ts";
import type { Dice } from "../../play/cpu/dice.ts";
import type { Controller } from "../../play/driver.ts";
import { featuresOf, type Sample } from "./model.ts";

/** Player 1's share of a round that is over. */
export function resultOf({ flow }: Match): number {
  return flow.roundWinner === NOBODY ? 0.5 : 1 - flow.roundWinner;
}

/** Plays the round under way, and notes its features every so often. One still going at `lastFrame` gives none. */
export function sampleRound(
  match: Match,
  players: Pair<Controller>,
  everyFrames: number,
  lastFrame: number,
): Sample[] {
  const { flow } = match;
  const noted: number[][] = [];
  while (flow.phase <= Phase.fight && !flow.suddenDeath && flow.frame < lastFrame) {
    step(match, players[0](match), players[1](match));
    if (flow.phase === Phase.fight && flow.frame % everyFrames === 0) noted.push(featuresOf(match));
  }
  return flow.phase > Phase.fight ? noted.map((features) => ({ features, result: resultOf(match) })) : [];
}

/** Walks in, and attacks, guards or gives ground by chance. It costs far less than a CPU, and plays any rules. */
export function simplePlayer(side: Side, dice: Dice): Controller {
  let held: Buttons = 0;
  let framesLeft = 0;
  const hold = (buttons: Buttons, frames: number): Buttons => {
    held = buttons;
    framesLeft = frames;
    return buttons;
  };
  return (match) => {
    if (framesLeft-- > 0) return held;
    const fighter = match.fighters[side];
    if (framesUntilFree(fighter) > 1) return hold(Button.guard, framesUntilFree(fighter) - 2);
    const move = dice.pick(fighter.config.attacks);
    const reaches = distanceOf(match) <= threatRangeOf(move);
    if (!reaches) return hold(dice.chance(85) ? forwardButton(side) : backButton(side), 5);
    if (canUse(match, fighter, move) && (initiativeOf(fighter) > move.startup || dice.chance(55)))
      return hold(buttonsFor(move, side), 1);
    return dice.chance(15) ? hold(Button.parry, 1) : hold(Button.guard, dice.between(6, 20));
  };
}
