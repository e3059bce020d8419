import { Action, type Fighter, type Move, MoveId } from "../../engine/index.ts";
import type { Dice } from "./dice.ts";

/** How far ahead a guess looks. It fits the bits of `guardFrames`. */
export const HORIZON_FRAMES = 26;
export const ALWAYS = (1 << HORIZON_FRAMES) - 1;

/**
 * One thing that the opponent might do next. Its frames count from the moment that they are free, or
 * from now if they seem to be; a negative one lies in the stretch that has not been seen yet.
 */
export interface Guess {
  /** What they commit to: an attack, stance, parry, evade or Backdash. `stand` is for none. */
  action: Action;
  move: MoveId;
  startsAt: number;
  /** A bit for each frame on which they guard. */
  guardFrames: number;
  /** How much nearer than imagined they are, shortly and when they commit. */
  drift: number;
  driftAtStart: number;
}

export function noCommitment(): Guess {
  return { action: Action.stand, move: MoveId.light, startsAt: 0, guardFrames: 0, drift: 0, driftAtStart: 0 };
}

export function rangeOf(move: Move): number {
  return move.reach + move.lunge;
}

/** The plain attacks, from the shortest range to the longest as a rule. */
const ATTACKS = [MoveId.grab, MoveId.light, MoveId.heavy, MoveId.forwardHeavy] as const;
const ATTACK_PERCENT = [15, 35, 25, 8];
const GUARD_PERCENT = 50;
const PARRY_PERCENT = 4;
const STROLL_FRAMES = 8;

/** What anyone might do at this distance, for an opponent whose habits are not known. */
export function commonGuess(opponent: Fighter, distance: number, isRecovering: boolean, dice: Dice): Guess {
  const { moves, walkForward } = opponent.config;
  const guess = noCommitment();
  if (dice.chance(GUARD_PERCENT)) guess.guardFrames = ALWAYS;
  else if (!isRecovering) guess.drift = dice.between(-STROLL_FRAMES, STROLL_FRAMES) * walkForward;
  guess.driftAtStart = guess.drift;

  const move = ATTACKS.find(
    (id, index) => distance - guess.drift <= rangeOf(moves[id]) && dice.chance(ATTACK_PERCENT[index]),
  );
  if (move !== undefined) {
    guess.action = Action.attack;
    guess.move = move;
  } else if (dice.chance(PARRY_PERCENT)) {
    guess.action = Action.parry;
  }
  guess.startsAt = isRecovering ? Math.max(0, dice.between(-12, 16)) : dice.between(-12, 16);
  return guess;
}
