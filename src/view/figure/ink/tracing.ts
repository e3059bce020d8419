// Every shape is printed up to three times: grown for its key line, as it is, and cut back to its lit part.
// These are a picture's busiest loops, so they work on flat lists of x, y, x, y... and make no garbage.

import type { Shape } from "./shapes.ts";

/** An outline in the making. There is one, so it must be used up before the next is begun. */
export interface Tracing {
  readonly numbers: Float64Array;
  count: number;
}

const MOST_NUMBERS = 512;
const SHORTEST_EDGE = 1e-6;

let present: Tracing = { numbers: new Float64Array(MOST_NUMBERS), count: 0 };
let spare: Tracing = { numbers: new Float64Array(MOST_NUMBERS), count: 0 };

/** Returns the outline so far, and begins an empty one. */
function beginAnew(): Tracing {
  const before = present;
  present = spare;
  present.count = 0;
  spare = before;
  return before;
}

function add(tracing: Tracing, x: number, y: number): void {
  tracing.numbers[tracing.count++] = x;
  tracing.numbers[tracing.count++] = y;
}

export function traced(shape: Shape): Tracing {
  beginAnew();
  for (let index = 0; index < shape.length; index++) add(present, shape[index].x, shape[index].y);
  return present;
}

/** The outline pushed outward by `width`, and moved by `shift` along both axes. Sharp corners are bevelled. */
export function grown(shape: Shape, width: number, shift: number): Tracing {
  beginAnew();
  // A cut through a corner leaves two points in one place, and no edge between them to push.
  for (let index = 0; index < shape.length; index++) {
    const { x, y } = shape[index];
    const next = shape[(index + 1) % shape.length];
    if ((next.x - x) ** 2 + (next.y - y) ** 2 > SHORTEST_EDGE ** 2) add(present, x + shift, y + shift);
  }
  const { numbers, count } = beginAnew();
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
export function litPart(shape: Shape, x: number, y: number): Tracing {
  traced(shape);
  for (let index = 0; index < shape.length && present.count > 0; index++) {
    const from = shape[index];
    const to = shape[(index + 1) % shape.length];
    const alongX = to.x - from.x;
    const alongY = to.y - from.y;
    const facesAway = alongY * x < alongX * y;
    if (!facesAway) continue;
    const edge = alongX * (from.y + y) - alongY * (from.x + x);
    const { numbers, count } = beginAnew();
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
