import type { Buttons } from "../../engine/index.ts";
import { askForKeyLabels, learnKeyLabel } from "./key-labels.ts";
import type { Control } from "./layouts.ts";
import { pads, pollPads } from "./pads.ts";
import { announce, lastBuiltIn, lastDevice } from "./presses.ts";

const POLL_MS = 4;
const LOOK_FOR_PADS_MS = 200;

/** What is down at this moment, on the keyboard and on the touch controls. */
export const held = { keys: new Set<Control>(), touch: 0 as Buttons };

/** Called whenever what is down may have changed, without waiting for a picture. */
export const heldListeners = new Set<() => void>();

function tellHeld(): void {
  for (const listener of heldListeners) listener();
}

let isWatching = false;
let isAway = false;

export function setTouched(buttons: Buttons): void {
  const pressed = buttons & ~held.touch;
  held.touch = buttons;
  if (pressed) announce({ kind: "touch", buttons: pressed });
  tellHeld();
}

export function readPads(): void {
  pollPads(!isAway && !document.hidden);
}

/** No key-up reaches a window that has lost the focus, so nothing may stay down. */
function releaseAll(): void {
  held.keys.clear();
  held.touch = 0;
  announce({ kind: "away" });
}

function onKeyDown(event: KeyboardEvent): void {
  isAway = false;
  // A phone's on-screen keyboard has no codes.
  if (!event.code) return;
  lastDevice.value = lastBuiltIn.value = "keyboard";
  learnKeyLabel(event);
  if (!event.metaKey) held.keys.add(event.code);
  announce({ kind: "key", event });
  tellHeld();
}

function onKeyUp({ code, key }: KeyboardEvent): void {
  held.keys.delete(code);
  // macOS sends no key-up for a key let go while Command is down.
  if (key === "Meta") held.keys.clear();
  tellHeld();
}

/** Pads send no events. Polling between pictures too catches a tap that a slow picture would miss. */
function keepPolling(): void {
  readPads();
  if (pads.peek().length > 0) tellHeld();
  setTimeout(keepPolling, pads.peek().length > 0 ? POLL_MS : LOOK_FOR_PADS_MS);
}

/** Starts to follow every device, for as long as the page lives. A second call does nothing. */
export function watchHardware(): void {
  if (isWatching) return;
  isWatching = true;
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", onKeyUp, { capture: true });
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isAway = false;
      if (pointerType === "touch") lastDevice.value = lastBuiltIn.value = "touch";
    },
    { capture: true },
  );
  addEventListener("blur", () => {
    isAway = true;
    releaseAll();
  });
  addEventListener("focus", () => {
    isAway = false;
  });
  addEventListener("contextmenu", () => held.keys.clear());
  addEventListener("gamepadconnected", readPads);
  document.addEventListener("visibilitychange", () => document.hidden && releaseAll());
  void askForKeyLabels();
  keepPolling();
}
