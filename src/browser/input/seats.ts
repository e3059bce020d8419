import { signal } from "@preact/signals";
import type { Buttons, Side } from "../../engine/index.ts";
import { savedKeyLayout } from "../storage/player-data/controls.ts";
import { held } from "./hardware.ts";
import { buttonsFor, type Control, DEFAULT_KEYS, type Layout, type Seat, withDefaults } from "./layouts.ts";
import { padLayout, pads, seatedPads } from "./pads.ts";
import type { Pad, Press } from "./presses.ts";

/** Whose layouts a seat uses. */
export function sideOf(seat: Seat): Side {
  return seat === "solo" ? 0 : seat;
}

export function keyLayout(side: Side): Layout {
  return withDefaults(DEFAULT_KEYS[side], savedKeyLayout(side));
}

/** Whether two people share this machine's devices in a match. */
export const isShared = signal(false);

/** The touch controls are player 1's, unless only player 2 lacks a pad. */
export function ownsTouch(seat: Seat): boolean {
  const [first, second] = seatedPads.value;
  return seat === "solo" || seat === (first && !second ? 1 : 0);
}

function ownsPad(seat: Seat, pad: Pad): boolean {
  return seat === "solo" || seatedPads.value[seat] === pad;
}

/** Someone alone has player 1's keys, and those of player 2 that player 1 leaves free. */
export function buttonsOfKey(seat: Seat, code: Control): Buttons {
  return buttonsFor(keyLayout(sideOf(seat)), code) || (seat === "solo" ? buttonsFor(keyLayout(1), code) : 0);
}

function buttonsOfPad(seat: Seat, pad: Pad, control: Control): Buttons {
  return ownsPad(seat, pad) ? buttonsFor(padLayout(sideOf(seat), pad), control) : 0;
}

export function buttonsPressed(seat: Seat, press: Press): Buttons {
  if (press.kind === "key") return buttonsOfKey(seat, press.event.code);
  if (press.kind === "pad") return buttonsOfPad(seat, press.pad, press.control);
  return press.kind === "touch" && ownsTouch(seat) ? press.buttons : 0;
}

/** Esc always pauses, as it always backs out. */
function isPauseKey(code: Control): boolean {
  return code === "Escape" || keyLayout(0).pause.includes(code) || keyLayout(1).pause.includes(code);
}

/** A control that somebody fights with never pauses. */
export function asksForPause(seat: Seat, press: Press): boolean {
  if (press.kind === "key") return isPauseKey(press.event.code) && !buttonsOfKey("solo", press.event.code);
  if (press.kind !== "pad") return press.kind === "touchPause";
  const isPause =
    ownsPad(seat, press.pad) && padLayout(sideOf(seat), press.pad).pause.includes(press.control);
  return isPause && !buttonsPressed(seat, press);
}

export function buttonsHeld(seat: Seat): Buttons {
  let buttons = ownsTouch(seat) ? held.touch : 0;
  for (const code of held.keys) buttons |= buttonsOfKey(seat, code);
  for (const pad of pads.value) for (const control of pad.held) buttons |= buttonsOfPad(seat, pad, control);
  return buttons;
}
