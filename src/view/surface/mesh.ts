import type { DrawTarget } from "../brush.ts";
import { blend, type Colour } from "../colours.ts";
import { progress } from "../curves.ts";

/** A corner is x and y as shares of the plate, a colour and an opacity. */
export const CORNER_NUMBERS = 4;
/** Kaboom copies a batch into arrays that grow by half at a time. This many fill the largest size that is still cheap garbage. */
export const BATCH_CORNERS = 3_680;

/** Draws triangles. Neither list may be kept. */
type DrawBatch = (corners: Float64Array, indices: Uint16Array) => void;

export interface Mesh extends DrawTarget {
  /** Hands over what is still waiting. */
  finish(): void;
}

const corners = new Float64Array(BATCH_CORNERS * CORNER_NUMBERS);
const indices = new Uint16Array(BATCH_CORNERS * 3);

/** A plate that gathers shapes into batches of triangles, in painter's order. */
export function createMesh(width: number, height: number, drawBatch: DrawBatch): Mesh {
  let cornerCount = 0;
  let indexCount = 0;

  function finish(): void {
    if (cornerCount === 0) return;
    drawBatch(corners.subarray(0, cornerCount * CORNER_NUMBERS), indices.subarray(0, indexCount));
    cornerCount = indexCount = 0;
  }

  /** Returns where in `corners` the shape begins. */
  function addFan(points: Float64Array, count: number, colour: Colour, opacity: number): number {
    if (cornerCount + count > BATCH_CORNERS) finish();
    const first = cornerCount;
    let at = indexCount;
    for (let corner = 2; corner < count; corner++) {
      indices[at++] = first;
      indices[at++] = first + corner - 1;
      indices[at++] = first + corner;
    }
    indexCount = at;
    at = first * CORNER_NUMBERS;
    for (let corner = 0; corner < count; corner++) {
      corners[at++] = points[2 * corner] / width;
      corners[at++] = points[2 * corner + 1] / height;
      corners[at++] = colour;
      corners[at++] = opacity;
    }
    cornerCount += count;
    return first * CORNER_NUMBERS;
  }

  return {
    width,
    height,
    finish,
    fill: addFan,
    shade(points, count, top, bottom, gradient) {
      const start = addFan(points, count, gradient.top, 1);
      for (let corner = 0; corner < count; corner++) {
        const depth = progress(points[2 * corner + 1], top, bottom);
        corners[start + corner * CORNER_NUMBERS + 2] = blend(gradient.top, gradient.bottom, depth);
      }
    },
  };
}
