import type { Colour } from "../../pen.ts";
import { distance, type Frame, frameAlong, type Point } from "../ink/points.ts";
import { hull, type Shape, section } from "../ink/shapes.ts";
import type { Figure } from "./figure.ts";
import { creaseOn } from "./palette.ts";
import type { Limb } from "./skeleton.ts";

/** Radii at the root, at the swell of the muscle and at the end, then how far along that swell lies. */
export type Taper = readonly [root: number, swell: number, end: number, swellAt: number];

export interface Segment {
  readonly shape: Shape;
  readonly bone: Frame;
}

const CAP = [0, 30, 60, 90, 120, 150, 180].map((degrees) => ({
  out: Math.sin((degrees * Math.PI) / 180),
  across: Math.cos((degrees * Math.PI) / 180),
}));

export function segment(from: Point, to: Point, [root, swell, end, swellAt]: Taper, girth: number): Segment {
  const bone = frameAlong(from, to, girth);
  const along = girth / Math.max(0.01, distance(from, to));
  const points = [bone(swellAt, swell), bone(swellAt, -swell)];
  for (const { out, across } of CAP) {
    points.push(bone(-out * root * along, across * root), bone(1 + out * end * along, across * end));
  }
  return { shape: hull(points), bone };
}

export function upperArm({ build }: Figure, { root, joint }: Limb): Segment {
  return segment(root, joint, [0.072, 0.072, 0.048, 0.5], build.arm);
}

export function forearm({ build }: Figure, { joint, end }: Limb): Segment {
  return segment(joint, end, [0.048, 0.06, 0.032, 0.28], build.arm);
}

export function shin({ build }: Figure, { joint, end }: Limb): Segment {
  return segment(joint, end, [0.064, 0.078, 0.036, 0.32], build.leg);
}

/** Leaves the outline open at the root, so that the part grows out of what is under it. */
export function drawJoined({ brush }: Figure, { shape, bone }: Segment, colour: Colour, depth: number): void {
  brush.outline([section(shape, bone, 0.22)]);
  brush.fill([shape], colour, depth);
}

/** Bandages from `start` to the end of a forearm or a shin. */
export function drawBinding(
  { brush }: Figure,
  { shape, bone }: Segment,
  start: number,
  colour: Colour,
): void {
  brush.fill([section(shape, bone, start)], colour, 0.025);
  for (let along = start; along < 0.9; along += 0.17) {
    const half = 0.07 - 0.036 * along;
    brush.stroke(bone(along, half), bone(along + 0.09, -half), 0.008, creaseOn(colour));
  }
}
