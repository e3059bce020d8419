import type { Buttons } from "../../engine/index.ts";
import { Button, type ButtonName } from "../../engine/index.ts";
import { setTouched } from "./hardware.ts";
import { onPress } from "./presses.ts";

export interface TouchZone {
  readonly button: Buttons;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A thumb cannot feel the edge of a button, so each reaches this many radii from its centre. */
const REACH = 1.5;

/**
 * The nearest button in reach of a finger, or 0. A finger `slidingFrom` a button, or from none, must be
 * inside another to take it, or turning round would brush Parry.
 */
export function buttonAt(zones: readonly TouchZone[], x: number, y: number, slidingFrom?: Buttons): Buttons {
  let nearest = { button: 0, radii: REACH };
  for (const zone of zones) {
    const radii = Math.hypot(x - zone.x, y - zone.y) / zone.radius;
    const isReached = slidingFrom === undefined || slidingFrom === zone.button || radii <= 1;
    if (isReached && radii < nearest.radii) nearest = { button: zone.button, radii };
  }
  return nearest.button;
}

function measureZones(root: HTMLElement): TouchZone[] {
  return [...root.querySelectorAll<HTMLElement>("[data-button]")].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const button = Button[element.dataset.button as ButtonName];
    return { button, x: left + width / 2, y: top + height / 2, radius: width / 2 };
  });
}

/** Each finger presses the button nearest to it, and may slide to another. */
export function followFingers(root: HTMLElement, show: (buttons: Buttons) => void): () => void {
  const fingers = new Map<number, Buttons>();
  let zones: TouchZone[] = [];
  const report = (): void => {
    const buttons = [...fingers.values()].reduce((all, button) => all | button, 0);
    setTouched(buttons);
    show(buttons);
  };
  const place = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    fingers.set(pointerId, buttonAt(zones, clientX, clientY, fingers.get(pointerId)));
    report();
  };
  const press = (event: PointerEvent): void => {
    if (!(event.target as Element).closest(".touch-cluster")) return;
    zones = measureZones(root);
    place(event);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (fingers.delete(pointerId)) report();
  };
  const liftAll = (): void => {
    fingers.clear();
    report();
  };

  const listening = new AbortController();
  const { signal } = listening;
  root.addEventListener("pointerdown", press, { signal });
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && place(event), { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  const stopHearing = onPress(({ kind }) => kind === "away" && liftAll());
  return () => {
    listening.abort();
    stopHearing();
    liftAll();
  };
}
