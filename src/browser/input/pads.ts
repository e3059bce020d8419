import { signal } from "@preact/signals";
import { otherSide, type Pair, pairOf, SIDES, type Side } from "../../engine/index.ts";
import { savedPadLayout } from "../storage/player-data/controls.ts";
import {
  type Control,
  type Layout,
  STANDARD_PAD,
  UNMAPPED_PAD,
  UNMAPPED_XBOX_PAD,
  withDefaults,
} from "./layouts.ts";
import { heldControls, learnAxes } from "./pad-controls.ts";
import { forgetPad, isOriginal, preferPad, watchForCopy } from "./pad-copies.ts";
import { announce, lastDevice, type Pad } from "./presses.ts";

export const pads = signal<readonly Pad[]>([]);
/** Each player's pad. It stays theirs when the other one is pulled. */
export const seatedPads = signal<Pair<Pad | undefined>>([undefined, undefined]);
/** The pad that last left each seat, by being pulled or falling asleep. */
const departed: (Pad | undefined)[] = [];
/** Pads that a player took out of their seat. */
const benched = new WeakSet<Pad>();

export function swapPads(): void {
  const [first, second] = seatedPads.value;
  seatedPads.value = [second, first];
  departed.length = 0;
}

/** Gives a player a pad, or none. If it was the other player's, the two swap. */
export function seatPad(side: Side, pad: Pad | undefined): void {
  const seated = seatedPads.value;
  const before = seated[side];
  if (pad) preferPad(pad);
  else if (before) benched.add(before);
  if (pad && seated[otherSide(side)] === pad) swapPads();
  else seatedPads.value = pairOf((each) => (each === side ? pad : seated[each]));
}

/** A pad that wakes may be given another index, so its model says more about whose it was. */
function takeFreeSeat(pad: Pad): void {
  const seated = seatedPads.peek();
  if (seated.includes(pad) || benched.has(pad)) return;
  const free = SIDES.filter((side) => !seated[side]);
  const alike = free.filter((side) => departed[side]?.id === pad.id);
  const side = alike.find((each) => departed[each]?.index === pad.index) ?? alike.at(0) ?? free.at(0);
  if (side !== undefined) seatPad(side, pad);
}

export function padLayout(side: Side, pad: Pad): Layout {
  const usual = pad.isStandard ? STANDARD_PAD : pad.isUnmappedXbox ? UNMAPPED_XBOX_PAD : UNMAPPED_PAD;
  return withDefaults(usual, savedPadLayout(side, pad.id));
}

/** What menus take for Start: the pad's Pause, as its owner has it or as someone alone would. */
export function isStart(pad: Pad, control: Control): boolean {
  const sides = seatedPads.value[1] === pad ? SIDES : ([0] as const);
  return sides.some((side) => padLayout(side, pad).pause.includes(control));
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

/** By name or maker, or by the 11 buttons and 8 axes that Linux gives every pad of the kind. */
function isXbox({ id, buttons, axes }: Gamepad): boolean {
  return /x-?box|xinput|^0?45e-|vendor: 045e/i.test(id) || (buttons.length === 11 && axes.length === 8);
}

function padFor(gamepad: Gamepad): Pad {
  const { id, index, mapping } = gamepad;
  const known = pads.peek().find((pad) => pad.index === index && pad.id === id);
  if (known) return known;
  const isStandard = mapping === "standard";
  const isUnmappedXbox = !isStandard && isXbox(gamepad);
  const axisKinds: Pad["axisKinds"] = [];
  learnAxes(gamepad, axisKinds);
  const stuck = heldControls(gamepad, axisKinds, { has: () => true });
  return {
    id,
    index,
    isStandard,
    isUnmappedXbox,
    axisKinds,
    stuck,
    reported: new Set(stuck),
    held: new Set(),
  };
}

function notePresent(present: readonly Pad[]): void {
  const pulled = pads.peek().filter((pad) => !present.includes(pad));
  if (pulled.length === 0 && present.length === pads.peek().length) return;
  const seated = seatedPads.peek();
  for (const pad of pulled) {
    forgetPad(pad);
    if (seated.includes(pad)) departed[seated.indexOf(pad)] = pad;
    if (lastDevice.peek() === pad) lastDevice.value = undefined;
    announce({ kind: "padPulled", pad });
  }
  pads.value = present;
  seatedPads.value = pairOf((side) => present.find((pad) => pad === seated[side]));
}

/** Takes a reading, and gives the controls that show a hand on the pad. */
function readPad(pad: Pad, gamepad: Gamepad): Control[] {
  const before = pad.reported;
  learnAxes(gamepad, pad.axisKinds);
  pad.reported = heldControls(gamepad, pad.axisKinds, before);
  const pressed = [...pad.reported].filter((control) => !before.has(control));
  const freed = [...pad.stuck].filter((control) => !pad.reported.has(control));
  for (const control of freed) pad.stuck.delete(control);
  // A browser shows a pad only once a button is down, so that first press is known by its release.
  return [...pressed, ...freed.filter((control) => control.startsWith("button"))];
}

let polledAtMs = 0;

/** Reads every pad, and announces each new press once, however many callers poll. */
export function pollPads(isListening: boolean): void {
  const gamepads = connectedGamepads();
  const present = gamepads.map(padFor);
  const [lastMs, nowMs] = [polledAtMs, performance.now()];
  polledAtMs = nowMs;
  notePresent(present);
  present.forEach((pad, at) => {
    const touched = readPad(pad, gamepads[at]);
    watchForCopy(pad, touched, lastMs, nowMs);
    const counts = isListening && isOriginal(pad);
    const before = pad.held;
    pad.held = new Set(counts ? [...pad.reported].filter((control) => !pad.stuck.has(control)) : []);
    const pressed = [...pad.held].filter((control) => !before.has(control));
    if (!counts || touched.length + pressed.length === 0) return;
    // A headset has buttons, but nothing to walk with.
    if (pad.isStandard || pad.axisKinds.length >= 2) takeFreeSeat(pad);
    lastDevice.value = pad;
    for (const control of pressed) announce({ kind: "pad", pad, control });
  });
}
