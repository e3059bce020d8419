import type { Colour, Pen } from "../../pen.ts";
import { shaded } from "./colours.ts";
import { arc, frameAlong, type Point } from "./points.ts";
import { type Shape, strip } from "./shapes.ts";
import { grown, litPart, type Tracing, traced } from "./tracing.ts";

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
export interface FigureBrush {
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

/** A list of each length, since the pen keeps none. */
const lists: number[][] = [];

export function figureBrushOn(pen: Pen, { x, facing, scale }: Placement, inking: Inking): FigureBrush {
  const print = ({ numbers, count }: Tracing, colour: Colour, opacity?: number): void => {
    if (count < 6) return;
    lists[count] ??= Array.from({ length: count }, () => 0.5);
    const points = lists[count];
    for (let at = 0; at < count; at += 2) {
      points[at] = x + numbers[at] * scale * facing;
      points[at + 1] = numbers[at + 1] * scale;
    }
    pen.polygon(points, colour, opacity);
  };
  const lineInk = (colour?: Colour): Colour => (colour === undefined ? inking.outline : inking.tint(colour));
  const brush: FigureBrush = {
    outline(shapes) {
      for (const shape of shapes) print(grown(shape, LINE, MISREGISTER), inking.outline);
    },
    fill(shapes, colour, depth = 0) {
      const ink = inking.tint(colour);
      for (const shape of shapes) print(traced(shape), depth > 0 ? shaded(ink) : ink);
      if (depth <= 0) return;
      for (const shape of shapes) print(litPart(shape, TOWARD_LIGHT.x * depth, TOWARD_LIGHT.y * depth), ink);
    },
    solid(shapes, colour, depth) {
      brush.outline(shapes);
      brush.fill(shapes, colour, depth);
    },
    flat: (shape, colour, opacity) => print(traced(shape), inking.tint(colour), opacity),
    stroke(from, to, width, colour) {
      const along = frameAlong(from, to, width / 2);
      const swell = [from, along(0.25, -1), along(0.6, -0.9), to, along(0.6, 0.9), along(0.25, 1)];
      print(traced(swell), lineInk(colour));
    },
    curve(from, pull, to, width, colour) {
      const pieces = strip(arc(from, pull, to, 4), (share) => width * Math.sin(share * Math.PI));
      for (const piece of pieces) print(traced(piece), lineInk(colour));
    },
  };
  return brush;
}
