// Someone still mashing as a match ends must not press whichever button of the next menu is under them.

import { isMatchLive } from "../devices.ts";
import { onPress } from "../presses.ts";

/** A rest this long ends the mashing. */
const SETTLE_MS = 350;
const PRESSING_KEYS = new Set(["Enter", " "]);

let lastAttackAtMs = Number.NEGATIVE_INFINITY;

/** Hears of a press that would work a menu, and returns whether it belongs to the fight. */
export function isMashed(atMs = performance.now()): boolean {
  const isFighting = isMatchLive() || atMs - lastAttackAtMs < SETTLE_MS;
  if (isFighting) lastAttackAtMs = Math.max(lastAttackAtMs, atMs);
  return isFighting;
}

/** Keys and fingers press buttons by themselves, so it is their click that has to be stopped. */
export function swallowMashedClicks(): void {
  let isSwallowing = false;
  // By the event's own time: a phone stalls as it opens the result, and that is no rest of the player's.
  const hear = ({ timeStamp }: Event, couldBeAttack: boolean): void => {
    isSwallowing = couldBeAttack && !isMatchLive() && isMashed(timeStamp);
  };
  const swallow = (click: MouseEvent): void => {
    if (!isSwallowing || !click.isTrusted) return;
    click.preventDefault();
    click.stopPropagation();
  };
  onPress((press) => {
    const isAttack = press.kind === "touch" || (press.kind === "key" && PRESSING_KEYS.has(press.event.key));
    if (isAttack) isMashed();
  });
  addEventListener("keydown", (event) => hear(event, PRESSING_KEYS.has(event.key)), { capture: true });
  addEventListener("pointerdown", (event) => hear(event, event.pointerType === "touch"), { capture: true });
  addEventListener("click", swallow, { capture: true });
}
