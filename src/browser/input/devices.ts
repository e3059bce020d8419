import { Button, type Buttons, HELD_BUTTONS } from "../../engine/index.ts";
import { leftWithRight } from "../storage/player-data/controls.ts";
import { claimKeys, isShortcut } from "./browser-keys.ts";
import { heldListeners, readPads, watchHardware } from "./hardware.ts";
import type { Seat } from "./layouts.ts";
import { onPress, type Pad, type Press } from "./presses.ts";
import { asksForPause, buttonsHeld, buttonsPressed, isShared, sideOf } from "./seats.ts";

/** The topmost thing that takes keys and pads from the page behind it: a dialog, or a `data-menu` element. */
export function openMenu(): HTMLElement | undefined {
  const topmost = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  return topmost("dialog[open]") ?? topmost("[data-menu]");
}

const NOT_TYPED_IN = new Set(["button", "checkbox", "color", "file", "radio", "range", "reset", "submit"]);

export function isTextField(element: Element | null): element is HTMLInputElement | HTMLTextAreaElement {
  if (element?.tagName === "TEXTAREA") return true;
  return element?.tagName === "INPUT" && !NOT_TYPED_IN.has((element as HTMLInputElement).type);
}

/** "asked" is Escape, Start or the pause button. "away" is a lost focus or a hidden tab. */
export type PauseReason = "asked" | "padPulled" | "away";

export interface Devices {
  /** The buttons down now, and those tapped since the last call. Nothing while a menu is open. */
  read(): Buttons;
  /** Reads as soon as a key, touch or pad changes. The listener must latch: a tap that it gets is not read again. */
  onChange(listener: (buttons: Buttons) => void): void;
  /** Gives keys and pads back to the menus. */
  close(): void;
}

const opened = new Map<Devices, Seat>();
let releaseKeys: (() => void) | undefined;

/** Whether keys and pads are fighting at this moment, rather than working a menu. */
export function isMatchLive(): boolean {
  return opened.size > 0 && !openMenu() && !isTextField(document.activeElement);
}

/** Whether a match is open behind a menu. */
export function isMatchWaiting(): boolean {
  return opened.size > 0 && openMenu() !== undefined;
}

const BOTH_WAYS = Button.left | Button.right;

/** Keys and all-button pads can hold left with right. The engine hears of one, or of neither. */
function oneWay(buttons: Buttons, seat: Seat, newest: Buttons): Buttons {
  if ((buttons & BOTH_WAYS) !== BOTH_WAYS) return buttons;
  const kept = { neither: 0, last: newest, first: BOTH_WAYS ^ newest }[leftWithRight(sideOf(seat))];
  return (buttons & ~BOTH_WAYS) | kept;
}

/** Reads one seat's keys, pads and touches for a match. With two seats open, both hear of a shared pause. */
export function openDevices(seat: Seat, onPause?: (reason: PauseReason) => void): Devices {
  const padsUsed = new Set<Pad>();
  let tapped = 0;
  /** Pressed during the match. The button that closed a menu is still down, but must not attack. */
  let armed = 0;
  let lastRead = 0;
  let newestWay: Buttons = Button.right;
  let changeListener: ((buttons: Buttons) => void) | undefined;

  function hear(press: Press): void {
    if (press.kind === "away") tapped = 0;
    if (!isMatchLive() || (press.kind === "key" && isShortcut(press.event))) return;
    const buttons = buttonsPressed(seat, press);
    const isPause = asksForPause(seat, press);
    if (press.kind === "key" && (buttons || isPause)) press.event.preventDefault();
    if (press.kind === "key" && press.event.repeat) return;
    if (press.kind === "pad" && buttons) padsUsed.add(press.pad);
    tapped |= buttons;
    armed |= buttons;
    if (buttons & BOTH_WAYS) newestWay = buttons & Button.left ? Button.left : Button.right;

    if (isPause) onPause?.("asked");
    if (press.kind === "away") onPause?.("away");
    if (press.kind === "padPulled" && padsUsed.delete(press.pad)) onPause?.("padPulled");
  }

  function read(): Buttons {
    readPads();
    if (!isMatchLive()) {
      tapped = armed = lastRead = 0;
      return 0;
    }
    const down = buttonsHeld(seat);
    armed &= down;
    // A second tap right after the first waits one reading, so that the game sees the release between them.
    const waiting = tapped & lastRead & ~HELD_BUTTONS;
    lastRead = ((down & (HELD_BUTTONS | armed)) | tapped) & ~waiting;
    tapped = waiting;
    return oneWay(lastRead, seat, newestWay);
  }

  watchHardware();
  const stopHearing = onPress(hear);
  if (seat === 1) isShared.value = true;
  releaseKeys ??= claimKeys();
  const tellChange = (): void => changeListener?.(read());
  heldListeners.add(tellChange);
  const devices: Devices = {
    read,
    onChange(listener) {
      changeListener = listener;
    },
    close() {
      stopHearing();
      heldListeners.delete(tellChange);
      opened.delete(devices);
      isShared.value = [...opened.values()].includes(1);
      if (opened.size > 0) return;
      releaseKeys?.();
      releaseKeys = undefined;
    },
  };
  opened.set(devices, seat);
  return devices;
}
