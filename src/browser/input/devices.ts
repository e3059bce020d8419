import { type Buttons, HELD_BUTTONS } from "../../engine/index.ts";
import { heldListeners, readPads, watchHardware } from "./hardware.ts";
import type { Seat } from "./layouts.ts";
import { START } from "./pads.ts";
import { onPress, type Pad, type Press } from "./presses.ts";
import { buttonsHeld, buttonsOfKey, buttonsPressed, ownsPad } from "./seats.ts";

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

const opened = new Set<Devices>();

/** Whether keys and pads are fighting at this moment, rather than working a menu. */
export function isMatchLive(): boolean {
  return opened.size > 0 && !openMenu() && !isTextField(document.activeElement);
}

function asksForPause(seat: Seat, press: Press): boolean {
  if (press.kind === "key") return press.event.code === "Escape" && !press.event.repeat;
  if (press.kind === "pad") return press.control === START && ownsPad(seat, press.pad);
  return press.kind === "touchPause";
}

/** Ctrl+R still reloads, unless a player fights with Ctrl itself. */
function isShortcut({ metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  const fightsWith = (modifier: string): boolean =>
    buttonsOfKey("solo", `${modifier}Left`) + buttonsOfKey("solo", `${modifier}Right`) > 0;
  return metaKey || (ctrlKey && !fightsWith("Control")) || (altKey && !fightsWith("Alt"));
}

/** Reads one seat's keys, pads and touches for a match. With two seats open, both hear of a shared pause. */
export function openDevices(seat: Seat, onPause?: (reason: PauseReason) => void): Devices {
  const padsUsed = new Set<Pad>();
  let tapped = 0;
  /** Pressed during the match. The button that closed a menu is still down, but must not attack. */
  let armed = 0;
  let lastRead = 0;
  let changeListener: ((buttons: Buttons) => void) | undefined;

  function hear(press: Press): void {
    if (press.kind === "away") tapped = 0;
    if (!isMatchLive() || (press.kind === "key" && isShortcut(press.event))) return;
    const buttons = buttonsPressed(seat, press);
    const isPause = buttons === 0 && asksForPause(seat, press);
    if (press.kind === "key" && (buttons || isPause)) press.event.preventDefault();
    if (press.kind === "key" && press.event.repeat) return;
    if (press.kind === "pad" && buttons) padsUsed.add(press.pad);
    tapped |= buttons;
    armed |= buttons;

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
    return lastRead;
  }

  watchHardware();
  const stopHearing = onPress(hear);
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
    },
  };
  opened.add(devices);
  return devices;
}
