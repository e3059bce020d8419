import { Button, type Buttons } from "../buttons.ts";

/** A move in Reads. The numbers reach checksums, so they never change. */
export const ReadsMove = {
  none: 0,
  jab: 1,
  grab: 2,
  parry: 3,
  light: 4,
  heavy: 5,
  throw: 6,
  special: 7,
  guard: 8,
  sidestep: 9,
  tech: 10,
  break: 11,
} as const;
export type ReadsMove = (typeof ReadsMove)[keyof typeof ReadsMove];

export type Role = "neutral" | "advantage" | "disadvantage";

export const MOVES_IN: Readonly<Record<Role, readonly ReadsMove[]>> = {
  neutral: [ReadsMove.jab, ReadsMove.grab, ReadsMove.parry],
  advantage: [ReadsMove.light, ReadsMove.heavy, ReadsMove.throw, ReadsMove.special],
  disadvantage: [ReadsMove.guard, ReadsMove.sidestep, ReadsMove.tech, ReadsMove.break],
};

/**
 * By move, the input that picks it: the button that does the same in a duel. A turn is played on the
 * first frame with any input, so "no pick in time" has a button too.
 */
export const PICK_BUTTONS: readonly Buttons[] = [
  Button.left,
  Button.light,
  Button.grab,
  Button.parry,
  Button.light,
  Button.heavy,
  Button.grab,
  Button.special,
  Button.guard,
  Button.evade,
  Button.grab,
  Button.special,
];

export function movePicked(role: Role, buttons: Buttons): ReadsMove {
  const moves = MOVES_IN[role];
  for (let index = 0; index < moves.length; index++) {
    if (buttons & PICK_BUTTONS[moves[index]]) return moves[index];
  }
  return ReadsMove.none;
}

/** Jab beats Grab beats Parry beats Jab, and each defence stops one attack. Break beats them all. */
export function beats(move: ReadsMove, other: ReadsMove): boolean {
  if (move === ReadsMove.none || other === ReadsMove.none) return move !== ReadsMove.none;
  switch (move) {
    case ReadsMove.jab:
      return other === ReadsMove.grab;
    case ReadsMove.grab:
      return other === ReadsMove.parry;
    case ReadsMove.parry:
      return other === ReadsMove.jab;
    case ReadsMove.guard:
      return other === ReadsMove.light;
    case ReadsMove.sidestep:
      return other === ReadsMove.heavy;
    case ReadsMove.tech:
      return other === ReadsMove.throw;
    case ReadsMove.break:
      return true;
    default:
      return !beats(other, move);
  }
}
