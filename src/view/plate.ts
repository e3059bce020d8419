import type { Colour } from "./pen.ts";

/** What a whole picture is printed on. Coordinates are pixels, from the top left. */
export interface Plate {
  readonly width: number;
  readonly height: number;
  /** Fills the convex outline in the first `corners` x, y pairs of `points`. */
  fill(points: Float64Array, corners: number, colour: Colour, opacity: number): void;
  /** A rectangle whose ink fades from its top to its bottom, like a block wiped before printing. */
  wash(left: number, top: number, right: number, bottom: number, wash: Wash): void;
}

export interface Wash {
  readonly top: Colour;
  readonly bottom: Colour;
  readonly topOpacity?: number;
  readonly bottomOpacity?: number;
}
