import type { Control } from "./layouts.ts";
import { START } from "./pads.ts";
import { onPress, type Pad, type Press } from "./presses.ts";

/** Keys that the browser or the system needs, and keys that stay down by themselves. */
const RESERVED_KEYS = /^(Tab|CapsLock|ContextMenu|Unidentified|(Meta|OS)(Left|Right)|F\d+)$/;
const CHECK_EVERY_MS = 50;
const AT_REST_CHECKS = 5;

function cancels(press: Press, device: "keyboard" | Pad): boolean {
  if (press.kind === "key") return press.event.code === "Escape";
  if (press.kind === "padPulled") return press.pad === device;
  if (press.kind !== "pad") return false;
  // Without the standard mapping, the button in Start's place may be one to fight with.
  if (press.pad === device) return press.control === START && device.isStandard;
  return press.control === START || press.control === "button1";
}

/** A trigger that reads 0 until it first moves seems to push its axis below zero, and to stay there. */
function mayBeTriggerAtRest(pad: Pad, control: Control): boolean {
  return !pad.isStandard && /^axis(?![01]-)\d+-$/.test(control);
}

/**
 * Reports each new press on one device, for rebinding, and `undefined` when the player backs out.
 * Returns the function that stops listening.
 */
export function captureControls(device: "keyboard" | Pad, report: (control?: Control) => void): () => void {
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
    if (press.kind === "key" && (isOwnKey || cancels(press, device))) press.event.preventDefault();
    if (cancels(press, device)) {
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
