/** 0xRRGGBB. */
export type Colour = number;

/**
 * What the art is drawn with, so that one drawing serves both the stage and the menus' previews.
 * Coordinates are stage units: x from the centre toward the right, y up from the floor.
 */
export interface Pen {
  /** Fills a convex outline, given as x, y, x, y... The pen does not keep the list. */
  polygon(points: readonly number[], colour: Colour, opacity?: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, colour: Colour, opacity?: number): void;
}
