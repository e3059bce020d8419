import { isMatchLive, isMatchWaiting, isTextField } from "../devices.ts";
import { watchHardware } from "../hardware.ts";
import type { Control } from "../layouts.ts";
import { isStart } from "../pads.ts";
import { onPress, type Pad } from "../presses.ts";
import { asksForPause, buttonsOfKey } from "../seats.ts";
import { isMashed, swallowMashedClicks, swallowSecondClicks } from "./accidental-clicks.ts";
import { moveFocus, moveFocusInOrder, pressBack, pressFocused, pressMain } from "./focus.ts";
import { type Direction, isSideways } from "./nearest.ts";

const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
const ANY_PAD_KEYS: Readonly<Record<Control, string>> = {
  hatLeft: "ArrowLeft",
  hatRight: "ArrowRight",
  hatUp: "ArrowUp",
  hatDown: "ArrowDown",
  "axis0-": "ArrowLeft",
  "axis0+": "ArrowRight",
  "axis1-": "ArrowUp",
  "axis1+": "ArrowDown",
};
const D_PAD_KEYS: Readonly<Record<Control, string>> = {
  button12: "ArrowUp",
  button13: "ArrowDown",
  button14: "ArrowLeft",
  button15: "ArrowRight",
};

const QUICK_FIND_KEYS = new Set(["/", "'"]);

let suspensions = 0;
let repeatTimer: ReturnType<typeof setTimeout> | undefined;

/** Leaves every key and pad to the caller, until the function returned is called. */
export function suspendMenuNavigation(): () => void {
  suspensions++;
  return () => suspensions--;
}

const isNavigating = (): boolean => suspensions === 0 && !isMatchLive();

/** Left and right move the caret, until it reaches that end of the text. */
function isForCaret(direction: Direction): boolean {
  const field = document.activeElement;
  if (!isTextField(field)) return false;
  if (field.type === "number") return isSideways(direction);
  if (field.tagName === "INPUT" && !isSideways(direction)) return false;
  const end = direction === "left" || direction === "up" ? 0 : field.value.length;
  return field.selectionStart !== end || field.selectionEnd !== end;
}

function onKey(event: KeyboardEvent): void {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing;
  if (event.defaultPrevented || isModified || !event.isTrusted || !isNavigating()) return;
  // Player 2's Grab is still being pressed as a menu opens, and must not open Firefox's Quick Find.
  const wouldFind = QUICK_FIND_KEYS.has(event.key) && !isTextField(document.activeElement);
  if (wouldFind && buttonsOfKey("solo", event.code)) event.preventDefault();
  const direction = ARROWS[event.key];
  if (direction && !isForCaret(direction)) {
    event.preventDefault();
    moveFocus(direction);
  }
  // The key that paused resumes, unless it has work to do in the menu.
  const isFree = !direction && !["Enter", " "].includes(event.key) && !isTextField(document.activeElement);
  const resumes = isFree && isMatchWaiting() && asksForPause("solo", { kind: "key", event });
  if ((event.key === "Escape" || resumes) && !event.repeat && pressBack()) event.preventDefault();
}

/** A screen that handles an arrow key gets the pad's directions as that key. */
function isClaimed(key: string): boolean {
  const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

function holdDirection(pad: Pad, control: Control, key: string, waitMs: number): void {
  clearTimeout(repeatTimer);
  if (!pad.held.has(control) || !isNavigating()) return;
  if (!isClaimed(key)) moveFocus(ARROWS[key]);
  repeatTimer = setTimeout(() => holdDirection(pad, control, key, REPEAT_EVERY_MS), waitMs);
}

function onPad(pad: Pad, control: Control): void {
  const key = ANY_PAD_KEYS[control] ?? (pad.isStandard ? D_PAD_KEYS[control] : undefined);
  const isAttack = !key && !isStart(pad, control) && isMashed();
  if (isAttack || !isNavigating()) return;
  if (key) holdDirection(pad, control, key, REPEAT_AFTER_MS);
  else if (control === "button0") pressFocused();
  else if (control === "button1") pressBack();
  else if (isStart(pad, control)) pressMain();
  else if (control === "button4" || control === "button5") moveFocusInOrder(control === "button5" ? 1 : -1);
}

/** Lets arrow keys and pads work every page and dialog. Call it once. */
export function startMenuNavigation(): void {
  watchHardware();
  swallowMashedClicks();
  swallowSecondClicks();
  // Added anew for each key, so that it runs after every listener of the screen, which may claim the key.
  addEventListener(
    "keydown",
    () => {
      removeEventListener("keydown", onKey);
      addEventListener("keydown", onKey);
    },
    { capture: true },
  );
  addEventListener("pointerdown", () => delete document.documentElement.dataset.navigating);
  onPress((press) => press.kind === "pad" && onPad(press.pad, press.control));
}
