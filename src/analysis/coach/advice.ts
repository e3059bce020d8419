// Presses that the coach proposes, and the limits that keep them within a person's reach.

import {
  BUTTON_NAMES,
  Button,
  type Buttons,
  backButton,
  forwardButton,
  type Match,
  type Side,
  step,
} from "../../engine/index.ts";
import type { Press } from "../../play/script/script.ts";

/** Three tenths of a second, to see what is coming and choose an answer. */
export const REACTION_FRAMES = 18;
/** Advice must work on this many frames in a row. */
export const WINDOW_FRAMES = 4;

/** Buttons held from a frame of the replay. */
export interface Hold {
  readonly at: number;
  readonly buttons: Buttons;
  readonly frames: number;
}

export function heldAt(holds: readonly Hold[], frame: number): Buttons {
  return holds.find(({ at, frames }) => frame >= at && frame < at + frames)?.buttons ?? 0;
}

/** As a `maai simulate` script has it. */
export function pressOf({ at, buttons, frames }: Hold, side: Side): Press {
  const lean = buttons & forwardButton(side) ? ["forward"] : buttons & backButton(side) ? ["back"] : [];
  const others = BUTTON_NAMES.filter((name) => buttons & Button[name] & ~(Button.left | Button.right));
  return { at, press: [...lean, ...others].join("+"), for: frames };
}

export function stepAs(match: Match, side: Side, own: Buttons, theirs: Buttons): void {
  if (side === 0) step(match, own, theirs);
  else step(match, theirs, own);
}

/** A frame in the middle of the first whole window among `frames`, or undefined if there is none. */
export function middleOfWindow(
  frames: Iterable<number>,
  works: (frame: number) => boolean,
): number | undefined {
  let run: number[] = [];
  for (const frame of frames) {
    run = works(frame) ? [...run, frame] : [];
    if (run.length === WINDOW_FRAMES) return Math.min(...run) + 1;
  }
  return undefined;
}

/** Both ends are in it. */
export function framesFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
