import type { Colour, Pen } from "../../pen.ts";
import { shaded } from "./colours.ts";
import { arc, frameAlong, moved, type Point } from "./points.ts";
import { grown, leftOf, type Shape, strip } from "./shapes.ts";

/** Where a figure stands. Its own x points at the opponent. */
export interface Placement {
  readonly x: number;
  readonly facing: 1 | -1;
  readonly scale: number;
}

export interface Inking {
  readonly outline: Colour;
  /** Applied to every colour but the outline. */
  readonly tint: (colour: Colour) => Colour;
}

/** Prints as a woodblock does: a key line, and flat inks inside it. */
export interface Brush {
  outline(shapes: readonly Shape[]): void;
  /** Leaves a crescent of shadow, `depth` wide, on the side away from the light. */
  fill(shapes: readonly Shape[], colour: Colour, depth?: number): void;
  /** Shapes given together share one outline. */
  solid(shapes: readonly Shape[], colour: Colour, depth?: number): void;
  flat(shape: Shape, colour: Colour, opacity?: number): void;
  /** A line that swells in the middle, in the outline's ink unless told otherwise. */
  stroke(from: Point, to: Point, width: number, colour?: Colour): void;
  curve(from: Point, pull: Point, to: Point, width: number, colour?: Colour): void;
}

const LINE = 0.0125;
/** The key line is printed a little off, which makes it thick and thin like a cut one. */
const MISREGISTER = -0.003;
const TOWARD_LIGHT = { x: 0.8, y: 0.6 };

function litPart(shape: Shape, depth: number): Shape {
  const x = TOWARD_LIGHT.x * depth;
  const y = TOWARD_LIGHT.y * depth;
  let lit = shape;
  for (let index = 0; index < shape.length; index++) {
    const from = shape[index];
    const to = shape[(index + 1) % shape.length];
    const facesAway = (to.y - from.y) * x < (to.x - from.x) * y;
    if (facesAway) lit = leftOf(lit, moved(from, x, y), moved(to, x, y));
  }
  return lit;
}

export function brushOn(pen: Pen, { x, facing, scale }: Placement, inking: Inking): Brush {
  const print = (shape: Shape, colour: Colour, opacity?: number): void => {
    if (shape.length < 3) return;
    const points: number[] = [];
    for (const point of shape) points.push(x + point.x * scale * facing, point.y * scale);
    pen.polygon(points, colour, opacity);
  };
  const lineInk = (colour?: Colour): Colour => (colour === undefined ? inking.outline : inking.tint(colour));
  const brush: Brush = {
    outline(shapes) {
      for (const shape of shapes) print(grown(shape, LINE, MISREGISTER, MISREGISTER), inking.outline);
    },
    fill(shapes, colour, depth = 0) {
      const ink = inking.tint(colour);
      if (depth > 0) for (const shape of shapes) print(shape, shaded(ink));
      for (const shape of shapes) print(depth > 0 ? litPart(shape, depth) : shape, ink);
    },
    solid(shapes, colour, depth) {
      brush.outline(shapes);
      brush.fill(shapes, colour, depth);
    },
    flat: (shape, colour, opacity) => print(shape, inking.tint(colour), opacity),
    stroke(from, to, width, colour) {
      const along = frameAlong(from, to, width / 2);
      print([from, along(0.25, -1), along(0.6, -0.9), to, along(0.6, 0.9), along(0.25, 1)], lineInk(colour));
    },
    curve(from, pull, to, width, colour) {
      const pieces = strip(arc(from, pull, to, 4), (share) => width * Math.sin(share * Math.PI));
      for (const piece of pieces) print(piece, lineInk(colour));
    },
  };
  return brush;
}
