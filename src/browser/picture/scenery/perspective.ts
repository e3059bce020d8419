// The ground has depth. A `depth` of 1 is the fighters' line; less is behind them, and more in front.

import type { DrawContext } from "../brush.ts";
import type { Colour } from "../colours.ts";

const EYE_HEIGHT = 1.5;

export function seenX({ eyeX }: DrawContext, x: number, depth: number): number {
  return eyeX + (x - eyeX) * depth;
}

export function seenY(y: number, depth: number): number {
  return EYE_HEIGHT + (y - EYE_HEIGHT) * depth;
}

/** The outline of a level patch at height `y`. */
export function patch(
  context: DrawContext,
  from: number,
  to: number,
  back: number,
  front: number,
  y = 0,
): number[] {
  // biome-ignore format: a corner a line
  return [
    seenX(context, from, back), seenY(y, back),
    seenX(context, to, back), seenY(y, back),
    seenX(context, to, front), seenY(y, front),
    seenX(context, from, front), seenY(y, front),
  ];
}

/** The outline of a wall that runs away from the camera, at `x`. */
export function flank(
  context: DrawContext,
  x: number,
  bottom: number,
  top: number,
  back: number,
  front: number,
): number[] {
  // biome-ignore format: a corner a line
  return [
    seenX(context, x, back), seenY(bottom, back),
    seenX(context, x, back), seenY(top, back),
    seenX(context, x, front), seenY(top, front),
    seenX(context, x, front), seenY(bottom, front),
  ];
}

/** Fills a rectangle that faces the camera. */
export function face(
  context: DrawContext,
  from: number,
  bottom: number,
  to: number,
  top: number,
  depth: number,
  colour: Colour,
): void {
  context.stage.box(
    seenX(context, from, depth),
    seenY(bottom, depth),
    seenX(context, to, depth),
    seenY(top, depth),
    colour,
  );
}
