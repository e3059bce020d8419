import { clamp } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import type { Comfort } from "../storage/player-data/settings.ts";
import { type Colour, NO_WASH, type Wash } from "./colours.ts";

/**
 * What the art is drawn with, so that one drawing serves both the stage and the menus' previews.
 * Coordinates are stage units: x from the centre toward the right, y up from the floor.
 */
export interface Pen {
  /**
   * Fills an outline, given as x, y, x, y... It is convex, or a band that runs out along one side and back along
   * the other with as many corners. The pen does not keep the list.
   */
  polygon(points: readonly number[], colour: Colour, opacity?: number): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, colour: Colour, opacity?: number): void;
  /** Draws a part of a fighter from a stored image. False if it has none. */
  cutOut?(key: string, paint: (pen: Pen) => void, matrix: Matrix, wash: Wash): boolean;
}

/** Where a drawing's origin lands, and where a unit across it and a unit up it lead from there. */
export interface Matrix {
  readonly x: number;
  readonly y: number;
  readonly acrossX: number;
  readonly acrossY: number;
  readonly upX: number;
  readonly upY: number;
}

/** What a picture is drawn on. Coordinates are pixels, from the top left. */
export interface DrawTarget {
  readonly width: number;
  readonly height: number;
  /** Fills the outline in the first `corners` x, y pairs of `points`. */
  fill(points: Float64Array, corners: number, colour: Colour, opacity: number): void;
  /** Fills an outline with a gradient that runs from height `top` to height `bottom`. */
  shade(points: Float64Array, corners: number, top: number, bottom: number, gradient: Gradient): void;
  /** For scenery, and for the parts of fighters. Neither can crowd the other out. */
  readonly sprite?: DrawStored;
  readonly cutOut?: DrawStored;
}

/** Draws the art from a stored image of `scale` pixels to a unit. False if the shapes must be drawn after all. */
export type DrawStored = (key: string, paint: Paint, scale: number, matrix: Matrix, wash: Wash) => boolean;

/** Draws a sprite's art about the origin. */
export type Paint = (brush: Brush) => void;

export interface Gradient {
  readonly top: Colour;
  readonly bottom: Colour;
}

/** Where a layer's origin falls on the target, and how many pixels its unit covers. */
export interface LayerTransform {
  readonly originX: number;
  readonly originY: number;
  readonly scale: number;
  /** The scale when the camera is at fighting range. */
  readonly usualScale: number;
  /** How far to the right a point moves for each unit of its height. */
  readonly lean?: number;
}

/** A pen for scenery. It knows what part of its layer is in view, so that endless things can be drawn. */
export interface Brush extends Pen {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** The size of a pixel. Shapes that abut overlap by it, or antialiasing leaves a hairline between them. */
  readonly pixel: number;
  box(left: number, bottom: number, right: number, top: number, colour: Colour, opacity?: number): void;
  gradient(left: number, bottom: number, right: number, top: number, gradient: Gradient): void;
  /** Fills a convex outline with a gradient that runs from height `top` down to `bottom`. */
  shade(points: readonly number[], top: number, bottom: number, gradient: Gradient): void;
  /** Draws art that keeps its shape, at `x` and `y`. The same `key` must always stand for the same art. */
  sprite(key: string, x: number, y: number, paint: Paint, lean?: number): void;
  /** A straight stroke, which may taper. */
  line(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    fromWidth: number,
    toWidth: number,
    colour: Colour,
    opacity?: number,
  ): void;
}

const MAX_CORNERS = 128;
const pixels = new Float64Array(2 * MAX_CORNERS);

const LARGE_PIXELS = 50;

/** Enough sides that none strays half a pixel from the curve, and twice that where the eye would see. */
function sidesFor(radiusPixels: number): number {
  const sides = Math.PI * Math.sqrt(radiusPixels) * (radiusPixels > LARGE_PIXELS ? 2 : 1);
  // An even number keeps a thin ellipse alike at both ends.
  return clamp(2 * Math.ceil(sides / 2), 6, MAX_CORNERS);
}

/** Pixels to a unit beyond which no more is spent on sharpness. */
const FINEST_SCENERY = 330;
const FINEST_CUT_OUT = 660;
const CLOSEST_ZOOM = 1.42;
/** An image that is turned falls between the pixels, and needs this many more of its own to stay sharp. */
const TURNING_ALLOWANCE = 1.25;

/** Sharp enough for the closest zoom. It halves as the camera draws back, as the texture has no mipmaps. */
function spriteScaleFor({ scale, usualScale }: LayerTransform, allowance: number, most: number): number {
  const finest = Math.max(usualScale, Math.min(usualScale * CLOSEST_ZOOM * allowance, most));
  return Math.ceil(finest * 2 ** Math.min(0, Math.ceil(Math.log2((scale * allowance) / finest))));
}

export function brushOn(target: DrawTarget, transform: LayerTransform): Brush {
  const { originX, originY, scale, usualScale, lean = 0 } = transform;
  const { width, height } = target;
  const sceneryScale = spriteScaleFor(transform, 1, FINEST_SCENERY);
  const cutOutScale = spriteScaleFor(transform, TURNING_ALLOWANCE, FINEST_CUT_OUT);

  function inPixels({ x, y, acrossX, acrossY, upX, upY }: Matrix): Matrix {
    return {
      x: originX + x * scale,
      y: originY - y * scale,
      acrossX: acrossX * scale,
      acrossY: -acrossY * scale,
      upX: upX * scale,
      upY: -upY * scale,
    };
  }

  function place(corner: number, x: number, y: number): void {
    pixels[2 * corner] = originX + (x + lean * y) * scale;
    pixels[2 * corner + 1] = originY - y * scale;
  }

  function placeAll(points: readonly number[]): number {
    const corners = Math.min(points.length >> 1, MAX_CORNERS);
    for (let corner = 0; corner < corners; corner++)
      place(corner, points[2 * corner], points[2 * corner + 1]);
    return corners;
  }

  function isInView(corners: number): boolean {
    // A bit for each side of the target that every corner so far lies beyond.
    let outside = 0b1111;
    for (let index = 0; index < 2 * corners && outside !== 0; index += 2) {
      const x = pixels[index];
      const y = pixels[index + 1];
      outside &= (x < 0 ? 1 : 0) | (x > width ? 2 : 0) | (y < 0 ? 4 : 0) | (y > height ? 8 : 0);
    }
    return outside === 0 && corners >= 3;
  }

  function draw(corners: number, colour: Colour, opacity = 1): void {
    if (opacity > 0 && isInView(corners)) target.fill(pixels, corners, colour, Math.min(1, opacity));
  }

  function shade(points: readonly number[], top: number, bottom: number, gradient: Gradient): void {
    const corners = placeAll(points);
    if (top <= bottom || !isInView(corners)) return;
    target.shade(pixels, corners, originY - top * scale, originY - bottom * scale, gradient);
  }

  return {
    left: -originX / scale,
    right: (width - originX) / scale,
    bottom: (originY - height) / scale,
    top: originY / scale,
    pixel: 1 / scale,
    shade,
    sprite(key, x, y, paint, upX = 0) {
      const matrix = inPixels({ x, y, acrossX: 1, acrossY: 0, upX, upY: 1 });
      if (target.sprite?.(key, paint, sceneryScale, matrix, NO_WASH)) return;
      paint(brushOn(target, { originX: matrix.x, originY: matrix.y, scale, usualScale, lean: upX }));
    },
    cutOut: (key, paint, matrix, wash) =>
      target.cutOut?.(key, paint, cutOutScale, inPixels(matrix), wash) ?? false,
    polygon: (points, colour, opacity) => draw(placeAll(points), colour, opacity),
    ellipse(x, y, radiusX, radiusY, colour, opacity) {
      const isBeside = originX + (x + radiusX) * scale < 0 || originX + (x - radiusX) * scale > width;
      if (isBeside && radiusX > 0) return;
      const corners = sidesFor(Math.min(Math.abs(radiusX), Math.abs(radiusY)) * scale);
      const cos = Math.cos((2 * Math.PI) / corners);
      const sin = Math.sin((2 * Math.PI) / corners);
      for (let corner = 0, across = 1, up = 0; corner < corners; corner++) {
        place(corner, x + radiusX * across, y + radiusY * up);
        const turned = across * cos - up * sin;
        up = across * sin + up * cos;
        across = turned;
      }
      draw(corners, colour, opacity);
    },
    box(left, bottom, right, top, colour, opacity) {
      place(0, left, bottom);
      place(1, right, bottom);
      place(2, right, top);
      place(3, left, top);
      draw(4, colour, opacity);
    },
    gradient: (left, bottom, right, top, gradient) =>
      shade([left, bottom, right, bottom, right, top, left, top], top, bottom, gradient),
    line(fromX, fromY, toX, toY, fromWidth, toWidth, colour, opacity) {
      const twiceLength = 2 * Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
      if (twiceLength === 0) return;
      const acrossX = (fromY - toY) / twiceLength;
      const acrossY = (toX - fromX) / twiceLength;
      place(0, fromX + acrossX * fromWidth, fromY + acrossY * fromWidth);
      place(1, fromX - acrossX * fromWidth, fromY - acrossY * fromWidth);
      place(2, toX - acrossX * toWidth, toY - acrossY * toWidth);
      place(3, toX + acrossX * toWidth, toY + acrossY * toWidth);
      draw(4, colour, opacity);
    },
  };
}

/** What the scenery and effects are given to draw one picture. */
export interface DrawContext {
  readonly scene: Scene;
  readonly comfort: Comfort;
  /** The world's time in frames: the match's own, frozen and slowed after a round's last blow. */
  readonly time: number;
  /** Like `time`, but it runs on while the match waits. It moves wind and water. */
  readonly weatherTime: number;
  /** Draws among the fighters, in stage units. */
  readonly stage: Brush;
  /** The place on the stage that the camera faces. */
  readonly eyeX: number;
  /** Draws farther off: 1 is among the fighters, and 0 the horizon. */
  layer(nearness: number): Brush;
}
