import type { Buttons, Side } from "../../engine/index.ts";
import { savedKeyLayout } from "../storage/player-data/controls.ts";
import { held } from "./hardware.ts";
import { buttonsFor, type Control, DEFAULT_KEYS, type Layout, type Seat } from "./layouts.ts";
import { padLayout, pads, seatedPads } from "./pads.ts";
import type { Pad, Press } from "./presses.ts";

/** Whose layouts a seat uses. */
export function sideOf(seat: Seat): Side {
  return seat === "solo" ? 0 : seat;
}

export function keyLayout(side: Side): Layout {
  return savedKeyLayout(side) ?? DEFAULT_KEYS[side];
}

export function ownsPad(seat: Seat, pad: Pad): boolean {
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
  return press.kind === "touch" && seat !== 1 ? press.buttons : 0;
}

export function buttonsHeld(seat: Seat): Buttons {
  let buttons = seat === 1 ? 0 : held.touch;
  for (const code of held.keys) buttons |= buttonsOfKey(seat, code);
  for (const pad of pads.value) for (const control of pad.held) buttons |= buttonsOfPad(seat, pad, control);
  return buttons;
}
