// Kaboom copies a vertex's eight numbers three times on their way to the card, which is most of what a
// picture costs. A corner needs only four, so each of its vertices carries two of our corners.

import type { Vec2 } from "kaboom";
import { BATCH_CORNERS, CORNER_NUMBERS } from "../mesh.ts";

const CORNER_BYTES = CORNER_NUMBERS * Float32Array.BYTES_PER_ELEMENT;

/** Has the card read Kaboom's buffer a corner at a time. Kaboom sets its own layout once, at its first draw. */
export function readAsCorners(gl: WebGLRenderingContext): void {
  const [position, uv, colour] = [0, 1, 2];
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.getVertexAttrib(position, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
  gl.vertexAttribPointer(position, 2, gl.FLOAT, false, CORNER_BYTES, 0);
  gl.vertexAttribPointer(uv, 2, gl.FLOAT, false, CORNER_BYTES, CORNER_BYTES / 2);
  gl.disableVertexAttribArray(colour);
}

/** A corner's colour and opacity arrive as its `uv`. */
export const CORNER_SHADER = `
varying vec4 colour;
vec4 vert(vec2 pos, vec2 uv, vec4 color) {
  vec3 shifted = floor(uv.x / vec3(65536.0, 256.0, 1.0));
  colour = vec4((shifted - 256.0 * vec3(0.0, shifted.xy)) / 255.0, uv.y);
  return def_vert();
}`;

// Made with fractions, so that no field has to change its kind when it is first given one.
const vertices = Array.from({ length: BATCH_CORNERS / 2 }, () => ({
  pos: { x: 0.5, y: 0.5 },
  uv: { x: 0.5, y: 0.5 },
  color: { r: 0.5, g: 0.5, b: 0.5 },
  opacity: 0.5,
}));

/**
 * `drawPolygon` makes vertices of its points with `pts.map`, at several objects each and with one opacity
 * for all. These points answer with vertices ready made, so that one call draws hundreds of shapes.
 */
export function asKaboomPoints(corners: Float64Array): Vec2[] {
  const count = Math.ceil(corners.length / CORNER_NUMBERS / 2);
  for (let index = 0; index < count; index++) {
    const vertex = vertices[index];
    const first = 2 * index * CORNER_NUMBERS;
    const second = Math.min(first + CORNER_NUMBERS, corners.length - CORNER_NUMBERS);
    vertex.pos.x = corners[first];
    vertex.pos.y = corners[first + 1];
    vertex.uv.x = corners[first + 2];
    vertex.uv.y = corners[first + 3];
    // Kaboom brings `pos` into -1..1, but only divides `color` by 255.
    vertex.color.r = (corners[second] * 2 - 1) * 255;
    vertex.color.g = (1 - corners[second + 1] * 2) * 255;
    vertex.color.b = corners[second + 2] * 255;
    vertex.opacity = corners[second + 3];
  }
  return { length: 3, map: () => vertices.slice(0, count) } as unknown as Vec2[];
}
