// The ground has depth. A `depth` of 1 is the fighters' line; less is behind them, and more in front.

import type { Colour } from "../pen.ts";
import type { Shot } from "../shot.ts";

const EYE_HEIGHT = 1.5;

export function seenX({ eyeX }: Shot, x: number, depth: number): number {
  return eyeX + (x - eyeX) * depth;
}

export function seenY(y: number, depth: number): number {
  return EYE_HEIGHT + (y - EYE_HEIGHT) * depth;
}

/** The outline of a level patch at height `y`. */
export function patch(shot: Shot, from: number, to: number, back: number, front: number, y = 0): number[] {
  // biome-ignore format: a corner a line
  return [
    seenX(shot, from, back), seenY(y, back),
    seenX(shot, to, back), seenY(y, back),
    seenX(shot, to, front), seenY(y, front),
    seenX(shot, from, front), seenY(y, front),
  ];
}

/** The outline of an upright that runs away from the eye, at `x`. */
export function flank(
  shot: Shot,
  x: number,
  bottom: number,
  top: number,
  back: number,
  front: number,
): number[] {
  // biome-ignore format: a corner a line
  return [
    seenX(shot, x, back), seenY(bottom, back),
    seenX(shot, x, back), seenY(top, back),
    seenX(shot, x, front), seenY(top, front),
    seenX(shot, x, front), seenY(bottom, front),
  ];
}

/** Fills an upright that faces the eye. */
export function face(
  shot: Shot,
  from: number,
  bottom: number,
  to: number,
  top: number,
  depth: number,
  colour: Colour,
): void {
  shot.stage.box(
    seenX(shot, from, depth),
    seenY(bottom, depth),
    seenX(shot, to, depth),
    seenY(top, depth),
    colour,
  );
}
