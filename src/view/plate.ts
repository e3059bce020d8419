import type { Colour } from "./pen.ts";

/** What a whole picture is printed on. Coordinates are pixels, from the top left. */
export interface Plate {
  readonly width: number;
  readonly height: number;
  /** Fills the convex outline in the first `corners` x, y pairs of `points`. */
  fill(points: Float64Array, corners: number, colour: Colour, opacity: number): void;
  /** Fills an outline with a wash that runs from height `top` to height `bottom`. */
  shade(points: Float64Array, corners: number, top: number, bottom: number, wash: Wash): void;
}

/** An ink that fades from top to bottom, like a block that was wiped before printing. */
export interface Wash {
  readonly top: Colour;
  readonly bottom: Colour;
}
