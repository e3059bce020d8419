import { signal } from "@preact/signals";
import { otherSide, type Pair, pairOf, type Side } from "../../engine/index.ts";
import { savedPadLayout } from "../storage/player-data/controls.ts";
import { type Control, type Layout, STANDARD_PAD, UNMAPPED_PAD } from "./layouts.ts";
import { heldControls, learnAxes } from "./pad-controls.ts";
import { announce, lastDevice, type Pad } from "./presses.ts";

/** Start, on the standard mapping and on most pads without it. */
export const START: Control = "button9";

export const pads = signal<readonly Pad[]>([]);
/** Each player's pad. It stays theirs when the other one is pulled. */
export const seatedPads = signal<Pair<Pad | undefined>>([undefined, undefined]);

function swapPads(): void {
  const [first, second] = seatedPads.value;
  seatedPads.value = [second, first];
}

/** Gives a player a pad. If it was the other player's, the two swap. */
export function seatPad(side: Side, pad: Pad | undefined): void {
  const seated = seatedPads.value;
  if (pad && seated[otherSide(side)] === pad) swapPads();
  else seatedPads.value = pairOf((each) => (each === side ? pad : seated[each]));
}

export function padLayout(side: Side, pad: Pad): Layout {
  return savedPadLayout(side, pad.id) ?? (pad.isStandard ? STANDARD_PAD : UNMAPPED_PAD);
}

/** Some browsers show no pads on plain HTTP, and a frame may be denied them. */
export const arePadsDenied = signal(false);

function connectedGamepads(): Gamepad[] {
  // A browser complains in the console each time that it is asked in vain.
  if (arePadsDenied.peek()) return [];
  try {
    return [...navigator.getGamepads()].filter((gamepad): gamepad is Gamepad => gamepad?.connected === true);
  } catch {
    arePadsDenied.value = true;
    return [];
  }
}

function padFor({ id, index, mapping }: Gamepad): Pad {
  const known = pads.peek().find((pad) => pad.index === index && pad.id === id);
  return known ?? { id, index, isStandard: mapping === "standard", axisKinds: [], held: new Set() };
}

function reseat(present: readonly Pad[]): void {
  const pulled = pads.peek().filter((pad) => !present.includes(pad));
  const arrived = present.filter((pad) => !pads.peek().includes(pad));
  if (pulled.length + arrived.length === 0) return;
  for (const pad of pulled) {
    announce({ kind: "padPulled", pad });
    if (lastDevice.peek() === pad) lastDevice.value = undefined;
  }
  const waiting = present.filter((pad) => !seatedPads.peek().includes(pad));
  const [first, second] = seatedPads
    .peek()
    .map((pad) => (pad && present.includes(pad) ? pad : waiting.shift()));
  pads.value = present;
  seatedPads.value = [first, second];
}

/** Reads every pad, and announces each new press once, however many callers poll. */
export function pollPads(isListening: boolean): void {
  const gamepads = connectedGamepads();
  const present = gamepads.map(padFor);
  reseat(present);
  present.forEach((pad, at) => {
    const before = pad.held;
    learnAxes(gamepads[at], pad.axisKinds);
    pad.held = isListening ? heldControls(gamepads[at], pad.axisKinds, before) : new Set();
    for (const control of pad.held) {
      if (before.has(control)) continue;
      lastDevice.value = pad;
      announce({ kind: "pad", pad, control });
    }
  });
}
