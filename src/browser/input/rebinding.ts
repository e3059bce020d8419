import {
  type Buttons,
  otherSide,
  type Pair,
  pairOf,
  playerNumber,
  SIDES,
  type Side,
} from "../../engine/index.ts";
import { undone } from "../notices.ts";
import { saveLayout } from "../storage/player-data/controls.ts";
import { BUTTON_TITLES, layoutOf } from "./labels.ts";
import { type Bindable, type Control, conflictsOf, rebound } from "./layouts.ts";
import { isStart, padLayout } from "./pads.ts";
import { onPress, type Pad, type Press } from "./presses.ts";
import { buttonsHeld, buttonsPressed, keyLayout } from "./seats.ts";

/** One player's keyboard keys, or their pad. */
export interface Binding {
  readonly side: Side;
  readonly device: "keyboard" | Pad;
}

const padIdOf = ({ device }: Binding): string | undefined => (device === "keyboard" ? undefined : device.id);

/** A control that is in use is taken all the same, so that two can be swapped one at a time. */
export function bind(binding: Binding, name: Bindable, control: Control): void {
  const { side, device } = binding;
  saveLayout(side, padIdOf(binding), rebound(layoutOf(side, device), name, control));
}

/** Gives what undoes it, unless the controls were the defaults already. Buttons that are set anew stay so. */
export function resetBinding(binding: Binding): (() => void) | undefined {
  const { side, device } = binding;
  const before = layoutOf(side, device);
  saveLayout(side, padIdOf(binding), undefined);
  const after = layoutOf(side, device);
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  return () => saveLayout(side, padIdOf(binding), undone(layoutOf(side, device), before, after));
}

/** What else a button's control presses, in words, or nothing. Players share a keyboard, but never a pad. */
export function describeConflict({ side, device }: Binding, name: Bindable): string | undefined {
  const layout = layoutOf(side, device);
  const other = otherSide(side);
  const theirs = device === "keyboard" ? conflictsOf(layout, name, keyLayout(other)) : [];
  const clashes = [
    ...conflictsOf(layout, name).map((own) => BUTTON_TITLES[own]),
    ...theirs.map((their) => `player ${playerNumber(other)}'s ${BUTTON_TITLES[their]}`),
  ];
  return clashes.length > 0 ? `Also ${clashes.join(", ")}` : undefined;
}

/** Keys that the browser or the system needs, and keys that stay down by themselves. */
const RESERVED_KEYS = /^(Tab|CapsLock|ContextMenu|Unidentified|(Meta|OS)(Left|Right)|F\d+)$/;
const CHECK_EVERY_MS = 50;
const AT_REST_CHECKS = 5;

function cancels(press: Press, { side, device }: Binding): boolean {
  if (press.kind === "key") return press.event.code === "Escape";
  if (press.kind === "padPulled") return press.pad === device;
  if (press.kind !== "pad") return false;
  // Without the standard mapping, the button that we take for Start may be one to fight with.
  if (press.pad === device) return device.isStandard && padLayout(side, device).pause.includes(press.control);
  return isStart(press.pad, press.control) || press.control === "button1";
}

/** A trigger that reads 0 until it first moves seems to push its axis below zero, and to stay there. */
function mayBeTriggerAtRest(pad: Pad, control: Control): boolean {
  return !pad.isStandard && /^axis(?![01]-)\d+-$/.test(control);
}

/**
 * Reports each new press on one device, for rebinding, and `undefined` when the player backs out.
 * Returns the function that stops listening.
 */
export function captureControls(binding: Binding, report: (control?: Control) => void): () => void {
  const { device } = binding;
  let doubting: ReturnType<typeof setInterval> | undefined;

  function reportOnceReleased(pad: Pad, control: Control): void {
    let checks = 0;
    doubting = setInterval(() => {
      checks = pad.held.has(control) ? 0 : checks + 1;
      if (checks < AT_REST_CHECKS) return;
      clearInterval(doubting);
      report(control);
    }, CHECK_EVERY_MS);
  }

  const stopHearing = onPress((press) => {
    const isOwnKey = press.kind === "key" && device === "keyboard" && !RESERVED_KEYS.test(press.event.code);
    if (press.kind === "key" && (isOwnKey || cancels(press, binding))) press.event.preventDefault();
    if (cancels(press, binding)) {
      report();
    } else if (isOwnKey) {
      if (!press.event.repeat) report(press.event.code);
    } else if (press.kind === "pad" && press.pad === device) {
      clearInterval(doubting);
      if (mayBeTriggerAtRest(device, press.control)) reportOnceReleased(device, press.control);
      else report(press.control);
    }
  });
  return () => {
    clearInterval(doubting);
    stopHearing();
  };
}

const REFRESH_MS = 30;
/** The way out for a pad whose Start we do not know. */
const HOLD_TO_LEAVE_MS = 3_000;

/** Reports what is held and each press, for the button test. Returns the function that stops it. */
export function testButtons(
  onHeld: (held: Pair<Buttons>) => void,
  onPressed: (press: Press) => void,
  onLeave: () => void,
): () => void {
  let holding: ReturnType<typeof setTimeout> | undefined;
  const refreshing = setInterval(() => onHeld(pairOf(buttonsHeld)), REFRESH_MS);
  const stopHearing = onPress((press) => {
    const isBound = SIDES.some((side) => buttonsPressed(side, press) !== 0);
    const isEscape = press.kind === "key" && press.event.code === "Escape";
    if (press.kind === "key" && (isBound || isEscape)) press.event.preventDefault();
    if (isEscape || (press.kind === "pad" && isStart(press.pad, press.control) && !isBound)) return onLeave();
    onPressed(press);
    clearTimeout(holding);
    if (press.kind === "pad" && press.control.startsWith("button")) {
      holding = setTimeout(() => press.pad.held.has(press.control) && onLeave(), HOLD_TO_LEAVE_MS);
    }
  });
  return () => {
    clearInterval(refreshing);
    clearTimeout(holding);
    stopHearing();
  };
}
