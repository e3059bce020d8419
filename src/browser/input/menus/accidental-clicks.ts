// Clicks that the player did not mean: the second of a double click, and attacks mashed as a match ends.

import { isMatchLive } from "../devices.ts";
import { onPress } from "../presses.ts";

/** A finger's clicks are not counted by every browser, so its double tap is told by time and place. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;

const REPEATING = "[data-repeats]";
/** Text and fields are left out, so that a double click still selects a word. */
const PRESSABLE = "a[href], button:not([aria-disabled=true]), summary";

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest(REPEATING) ?? target.closest(PRESSABLE)) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * The first click of a double click may uncover another button, such as the next fighter's Delete. So the
 * second presses nothing, unless both fall on one `data-repeats` element.
 */
export function swallowSecondClicks(): void {
  let last: { readonly click: MouseEvent; readonly control: Element } | undefined;
  /** The pointer that is down, or was last, if it came down as the second of a pair. */
  let second: PointerEvent | undefined;

  const isAfterOtherPress = (event: Event): boolean =>
    last !== undefined && !(last.control === controlOf(event) && last.control.matches(REPEATING));
  const followsClosely = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
    last !== undefined &&
    timeStamp - last.click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.click.clientX, clientY - last.click.clientY) < DOUBLE_TAP_PIXELS;
  // A mouse's clicks are counted by the system, at the speed that its owner has set.
  const isSecondClick = (event: MouseEvent): boolean =>
    (event.detail > 1 && isAfterOtherPress(event)) ||
    (second !== undefined && second.pointerType !== "mouse");

  const onPointerDown = (event: PointerEvent): void => {
    second = followsClosely(event) && isAfterOtherPress(event) ? event : undefined;
    // The timeline and the fight's touch buttons act at once, without waiting for a click.
    if (second) event.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    // Keys and pads click with a count of 0.
    if (click.detail === 0) return;
    if (isSecondClick(click)) swallow(click);
    const control = controlOf(click);
    last = control ? { click, control } : undefined;
  };
  // Enter repeats while it is held, and would press Delete once for every fighter.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.repeat && controlOf(event)?.matches(REPEATING) === false)
      event.preventDefault();
  };

  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", (up) => up.pointerId === second?.pointerId && up.stopPropagation(), first);
  // This is what would move the focus, open a list or drag a slider.
  addEventListener("mousedown", (event) => isSecondClick(event) && swallow(event), first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
}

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
  // The event's own time is used, because a phone stalls as it opens the result, which would look like a rest.
  const hear = ({ timeStamp }: Event, couldBeAttack: boolean): void => {
    isSwallowing = couldBeAttack && !isMatchLive() && isMashed(timeStamp);
  };

  onPress((press) => {
    const isAttack = press.kind === "touch" || (press.kind === "key" && PRESSING_KEYS.has(press.event.key));
    if (isAttack) isMashed();
  });
  addEventListener("keydown", (event) => hear(event, PRESSING_KEYS.has(event.key)), { capture: true });
  addEventListener("pointerdown", (event) => hear(event, event.pointerType === "touch"), { capture: true });
  addEventListener("click", (click) => isSwallowing && click.isTrusted && swallow(click), { capture: true });
}
