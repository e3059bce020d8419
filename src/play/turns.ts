import type { MatchSetup } from "../content/setup.ts";
import {
  type Buttons,
  leaderOf,
  type Match,
  movePicked,
  PICK_BUTTONS,
  ReadsMove,
  roleOf,
  type Side,
} from "../engine/index.ts";

/** The picking of a turn of Reads, which is no part of the match's state. It is alike offline and online. */
export interface Turns {
  /** Whether picks are being taken now. */
  readonly isOpen: boolean;
  msLeft(side: Side): number;
  hasPicked(side: Side): boolean;
  /** A pick made at this device, until it is played. */
  pickOf(side: Side): ReadsMove | undefined;
  /** A pick is final. One that is not this side's to make now is ignored. */
  pick(side: Side, move: ReadsMove): void;
}

/** A page that was frozen loses no more of its turn than this. */
export const LONGEST_TICK_MS = 1000;

export function turnMsOf({ rules }: MatchSetup): number {
  return (rules.reads?.turnSeconds ?? 0) * 1000;
}

/** Whether a side has this move now. Not picking is always allowed. */
export function mayPick(match: Match, side: Side, move: ReadsMove): boolean {
  return movePicked(roleOf(leaderOf(match), side), PICK_BUTTONS[move]) === move;
}

/** Gives a function to show a device's buttons on every tick. A button held since the last turn picks nothing. */
export function pickOnPress(turns: Turns, match: Match, side: Side): (buttons: Buttons) => void {
  let held = 0;
  return (buttons) => {
    const move = movePicked(roleOf(leaderOf(match), side), buttons & ~held);
    held = buttons;
    if (move !== ReadsMove.none) turns.pick(side, move);
  };
}
