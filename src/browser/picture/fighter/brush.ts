import type { Matrix, Pen } from "../brush.ts";
import { type Colour, INK, NO_WASH, shaded, type Wash, washed } from "../colours.ts";
import {
  arc,
  band,
  distance,
  type LocalSpace,
  type Point,
  type Shape,
  spaceAlong,
  spaceAt,
} from "./geometry.ts";

/** Where a figure stands. Its own x points at the opponent. */
export interface Placement {
  readonly x: number;
  readonly facing: 1 | -1;
  readonly scale: number;
}

export interface FigureColours {
  /** The same name must always stand for the same outline and tint. */
  readonly name: string;
  readonly outline: Colour;
  /** Applied to every colour but the outline. */
  readonly tint: (colour: Colour) => Colour;
  /** Laid over all of that. Unlike the rest, it can change with no part painted again. */
  readonly wash?: Wash;
}

export const OWN_COLOURS: FigureColours = { name: "own", outline: INK, tint: (colour) => colour };

/** Draws a fighter's parts: a dark outline, with flat colours inside it. */
export interface FigureBrush {
  outline(shapes: readonly Shape[]): void;
  /** Leaves a crescent of shadow, `depth` wide, on the side away from the light. */
  fill(shapes: readonly Shape[], colour: Colour, depth?: number): void;
  /** Only what `fill` leaves in the light. */
  lit(shapes: readonly Shape[], colour: Colour, depth: number): void;
  /** Shapes given together share one outline. */
  solid(shapes: readonly Shape[], colour: Colour, depth?: number): void;
  /** A band with an outline. */
  ribbon(path: readonly Point[], widthAt: (share: number) => number, colour: Colour): void;
  flat(shape: Shape, colour: Colour, opacity?: number): void;
  /** A line that swells in the middle, in the outline's colour unless told otherwise. */
  stroke(from: Point, to: Point, width: number, colour?: Colour): void;
  curve(from: Point, pull: Point, to: Point, width: number, colour?: Colour): void;
  /**
   * Draws a part that keeps its shape in `space`, so that it can be painted once and then only moved. `draw` must
   * use the space that it is given, and nothing else of the pose that `name` does not tell. The part is lit as if
   * its x pointed at `degrees`.
   */
  cutOut(name: string, space: LocalSpace, degrees: number, draw: (space: LocalSpace) => void): void;
}

const LINE = 0.0125;
/** The outline is drawn a little off centre, so that its thickness varies as a hand-drawn line's does. */
const LINE_OFFSET = -0.0042;
const TOWARD_LIGHT = { x: 0.8, y: 0.6 };
const ORIGIN = { x: 0, y: 0 };
const UNMOVED: Matrix = { x: 0, y: 0, acrossX: 1, acrossY: 0, upX: 0, upY: 1 };
/** A bone that turns toward the viewer seems shorter. Its part is painted for lengths this far apart. */
const LENGTH_STEP = 1.1;
const LEAST_ASPECT = 0.05;

/** Where the brush's shapes go: on the stage, or into the image of one part. */
interface Sheet {
  readonly pen: Pen;
  readonly matrix: Matrix;
  readonly light: Point;
  readonly wash: Wash;
}

/** Reused lists, one of each length. The pen does not keep them. */
const lists: number[][] = [];

/** `costume` names all that the cut-out parts depend on, besides their own names and `colours`. */
export function figureBrushOn(
  pen: Pen,
  { x, facing, scale }: Placement,
  colours: FigureColours,
  costume = "",
): FigureBrush {
  const standing: Matrix = { x, y: 0, acrossX: scale * facing, acrossY: 0, upX: 0, upY: scale };
  const whole: Sheet = { pen, matrix: standing, light: TOWARD_LIGHT, wash: colours.wash ?? NO_WASH };
  const keyStart = `${costume} ${colours.name}`;
  let sheet = whole;

  const draw = ({ numbers, count }: Outline, colour: Colour, opacity?: number): void => {
    if (count < 6) return;
    const { matrix } = sheet;
    lists[count] ??= Array.from({ length: count }, () => 0.5);
    const points = lists[count];
    for (let at = 0; at < count; at += 2) {
      points[at] = matrix.x + numbers[at] * matrix.acrossX + numbers[at + 1] * matrix.upX;
      points[at + 1] = matrix.y + numbers[at] * matrix.acrossY + numbers[at + 1] * matrix.upY;
    }
    sheet.pen.polygon(points, washed(colour, sheet.wash), opacity);
  };
  const lineColour = (colour?: Colour): Colour =>
    colour === undefined ? colours.outline : colours.tint(colour);
  const brush: FigureBrush = {
    outline(shapes) {
      for (const shape of shapes) draw(offCentre(grown(shape, LINE), sheet.light), colours.outline);
    },
    fill(shapes, colour, depth = 0) {
      const tinted = colours.tint(colour);
      for (const shape of shapes) draw(traced(shape), depth > 0 ? shaded(tinted) : tinted);
      if (depth > 0) brush.lit(shapes, colour, depth);
    },
    lit(shapes, colour, depth) {
      const { light } = sheet;
      for (const shape of shapes)
        draw(litPart(shape, light.x * depth, light.y * depth), colours.tint(colour));
    },
    solid(shapes, colour, depth) {
      brush.outline(shapes);
      brush.fill(shapes, colour, depth);
    },
    ribbon(path, widthAt, colour) {
      draw(offCentre(traced(band(path, widthAt, LINE)), sheet.light), colours.outline);
      brush.flat(band(path, widthAt), colour);
    },
    flat: (shape, colour, opacity) => draw(traced(shape), colours.tint(colour), opacity),
    stroke(from, to, width, colour) {
      const along = spaceAlong(from, to, width / 2);
      const swell = [from, along(0.25, -1), along(0.6, -0.9), to, along(0.6, 0.9), along(0.25, 1)];
      draw(traced(swell), lineColour(colour));
    },
    curve(from, pull, to, width, colour) {
      const swell = band(arc(from, pull, to, 4), (share) => width * Math.sin(share * Math.PI));
      draw(traced(swell), lineColour(colour));
    },
    cutOut(name, space, degrees, drawPart) {
      const origin = space(0, 0);
      const across = space(1, 0);
      const up = space(0, 1);
      const girth = distance(origin, up);
      const aspect = Math.max(LEAST_ASPECT, distance(origin, across) / girth);
      const steps = Math.round(Math.log(aspect) / Math.log(LENGTH_STEP));
      const length = girth * LENGTH_STEP ** steps;
      const matrix = {
        x: x + origin.x * standing.acrossX,
        y: origin.y * scale,
        acrossX: ((across.x - origin.x) / length) * standing.acrossX,
        acrossY: ((across.y - origin.y) / length) * scale,
        upX: ((up.x - origin.x) / girth) * standing.acrossX,
        upY: ((up.y - origin.y) / girth) * scale,
      };
      const paint = (onto: Pen, placed = UNMOVED, wash = NO_WASH): void => {
        const light = spaceAt(ORIGIN, -degrees)(TOWARD_LIGHT.x, TOWARD_LIGHT.y);
        sheet = { pen: onto, matrix: placed, light, wash };
        drawPart(spaceAt(ORIGIN, 0, length, girth));
        sheet = whole;
      };
      if (!pen.cutOut?.(`${keyStart} ${name} ${steps}`, paint, matrix, whole.wash))
        paint(pen, matrix, whole.wash);
    },
  };
  return brush;
}

// Every shape is drawn up to three times: grown for its outline, as it is, and cut back to its lit part.
// These are a picture's busiest loops, so they work on flat lists of x, y, x, y... and make no garbage.

/** A reused buffer, so it must be drawn before the next outline is begun. */
export interface Outline {
  readonly numbers: Float64Array;
  count: number;
}

const MOST_NUMBERS = 512;
const SHORTEST_EDGE = 1e-6;

let present: Outline = { numbers: new Float64Array(MOST_NUMBERS), count: 0 };
let spare: Outline = { numbers: new Float64Array(MOST_NUMBERS), count: 0 };

/** Returns the outline so far, and begins an empty one. */
function nextOutline(): Outline {
  const before = present;
  present = spare;
  present.count = 0;
  spare = before;
  return before;
}

function add(outline: Outline, x: number, y: number): void {
  outline.numbers[outline.count++] = x;
  outline.numbers[outline.count++] = y;
}

function traced(shape: Shape): Outline {
  nextOutline();
  for (let index = 0; index < shape.length; index++) add(present, shape[index].x, shape[index].y);
  return present;
}

function offCentre(outline: Outline, light: Point): Outline {
  for (let at = 0; at < outline.count; at += 2) {
    outline.numbers[at] += light.x * LINE_OFFSET;
    outline.numbers[at + 1] += light.y * LINE_OFFSET;
  }
  return outline;
}

/** The outline pushed outward by `width`. Sharp corners are bevelled. */
function grown(shape: Shape, width: number): Outline {
  nextOutline();
  // A cut through a corner leaves two points in one place, and no edge between them to push.
  for (let index = 0; index < shape.length; index++) {
    const { x, y } = shape[index];
    const next = shape[(index + 1) % shape.length];
    if ((next.x - x) ** 2 + (next.y - y) ** 2 > SHORTEST_EDGE ** 2) add(present, x, y);
  }
  const { numbers, count } = nextOutline();
  if (count < 6) return present;
  let inX = 0;
  let inY = 0;
  for (let at = -2; at < count; at += 2) {
    const x = numbers[(at + count) % count];
    const y = numbers[(at + count + 1) % count];
    const alongX = numbers[(at + 2) % count] - x;
    const alongY = numbers[(at + 3) % count] - y;
    const length = Math.sqrt(alongX * alongX + alongY * alongY);
    const outX = alongY / length;
    const outY = -alongX / length;
    const straightness = 1 + inX * outX + inY * outY;
    // The first turn only finds the edge that leads into the first corner.
    if (at >= 0 && straightness > 0.7) {
      add(present, x + ((inX + outX) * width) / straightness, y + ((inY + outY) * width) / straightness);
    } else if (at >= 0) {
      add(present, x + inX * width, y + inY * width);
      add(present, x + outX * width, y + outY * width);
    }
    inX = outX;
    inY = outY;
  }
  return present;
}

/** What the shape has in common with itself moved by `x` and `y`. */
function litPart(shape: Shape, x: number, y: number): Outline {
  traced(shape);
  for (let index = 0; index < shape.length && present.count > 0; index++) {
    const from = shape[index];
    const to = shape[(index + 1) % shape.length];
    const alongX = to.x - from.x;
    const alongY = to.y - from.y;
    const facesAway = alongY * x < alongX * y;
    if (!facesAway) continue;
    const edge = alongX * (from.y + y) - alongY * (from.x + x);
    const { numbers, count } = nextOutline();
    let lastX = numbers[count - 2];
    let lastY = numbers[count - 1];
    let lastSide = alongX * lastY - alongY * lastX - edge;
    for (let at = 0; at < count; at += 2) {
      const side = alongX * numbers[at + 1] - alongY * numbers[at] - edge;
      if (side > 0 !== lastSide > 0) {
        const share = lastSide / (lastSide - side);
        add(present, lastX + (numbers[at] - lastX) * share, lastY + (numbers[at + 1] - lastY) * share);
      }
      lastX = numbers[at];
      lastY = numbers[at + 1];
      lastSide = side;
      if (side > 0) add(present, lastX, lastY);
    }
  }
  return present;
}
