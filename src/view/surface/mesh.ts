import { progress } from "../curves.ts";
import { blend } from "../inks.ts";
import type { Colour } from "../pen.ts";
import type { Plate } from "../plate.ts";

/** A vertex as Kaboom's batcher reads it. The position is in fractions of the plate. */
export interface Vertex {
  readonly pos: { x: number; y: number };
  readonly uv: { readonly x: number; readonly y: number };
  readonly color: { r: number; g: number; b: number };
  opacity: number;
}

export interface Mesh extends Plate {
  /** Hands over what is still waiting. */
  finish(): void;
}

/** Kaboom copies each batch through plain arrays. Up to this size they are cheap, short-lived garbage. */
const BATCH_VERTICES = 1_000;
const NO_TEXTURE = { x: 0, y: 0 };
const pool = Array.from(
  { length: BATCH_VERTICES },
  (): Vertex => ({ pos: { x: 0.5, y: 0.5 }, uv: NO_TEXTURE, color: { r: 0, g: 0, b: 0 }, opacity: 0.5 }),
);

/** A plate that gathers shapes into batches of triangles, in painter's order. */
export function createMesh(
  width: number,
  height: number,
  drawBatch: (vertices: readonly Vertex[], indices: number[]) => void,
): Mesh {
  let indices: number[] = [];
  let used = 0;

  function finish(): void {
    if (used > 0) drawBatch(pool.slice(0, used), indices);
    indices = [];
    used = 0;
  }

  function beginFan(corners: number): void {
    if (used + corners > BATCH_VERTICES) finish();
    for (let corner = 2; corner < corners; corner++) indices.push(used, used + corner - 1, used + corner);
  }

  function add(x: number, y: number, colour: Colour, opacity: number): void {
    const vertex = pool[used++];
    vertex.pos.x = x / width;
    vertex.pos.y = y / height;
    vertex.color.r = colour >> 16;
    vertex.color.g = (colour >> 8) & 0xff;
    vertex.color.b = colour & 0xff;
    vertex.opacity = opacity;
  }

  return {
    width,
    height,
    finish,
    fill(points, corners, colour, opacity) {
      beginFan(corners);
      for (let index = 0; index < 2 * corners; index += 2)
        add(points[index], points[index + 1], colour, opacity);
    },
    shade(points, corners, top, bottom, wash) {
      beginFan(corners);
      for (let index = 0; index < 2 * corners; index += 2) {
        const depth = progress(points[index + 1], top, bottom);

        add(points[index], points[index + 1], blend(wash.top, wash.bottom, depth), 1);
      }
    },
  };
}
