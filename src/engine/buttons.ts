import type { Move } from "./config.ts";
import type { Side } from "./sides.ts";

/** One frame of one player's input: the bits of the buttons held. */
export type Buttons = number;

export const Button = {
  left: 1 << 0,
  right: 1 << 1,
  guard: 1 << 2,
  parry: 1 << 3,
  light: 1 << 4,
  heavy: 1 << 5,
  grab: 1 << 6,
  evade: 1 << 7,
  special: 1 << 8,
} as const;

export type ButtonName = keyof typeof Button;
export const BUTTON_NAMES = Object.keys(Button) as readonly ButtonName[];
export const ALL_BUTTONS: Buttons = (1 << BUTTON_NAMES.length) - 1;

/** These act while held. The rest fire on the press. */
export const HELD_BUTTONS: Buttons = Button.left | Button.right | Button.guard;

export function forwardButton(side: Side): Buttons {
  return side === 0 ? Button.right : Button.left;
}

export function backButton(side: Side): Buttons {
  return side === 0 ? Button.left : Button.right;
}

/** 1 toward the opponent, -1 away, and 0 for neither or both. */
export function leanOf(buttons: Buttons, side: Side): number {
  return (buttons & forwardButton(side) ? 1 : 0) - (buttons & backButton(side) ? 1 : 0);
}

/** What to press for a move. */
export function buttonsFor({ button, lean }: Move, side: Side): Buttons {
  return button | (lean > 0 ? forwardButton(side) : lean < 0 ? backButton(side) : 0);
}
