import type { Buttons } from "../../engine/index.ts";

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
