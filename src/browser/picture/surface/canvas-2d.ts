// The same picture on a 2D canvas, for machines without a graphics card. Their WebGL is missing or
// emulated, and emulated antialiasing costs several times what the browser's own drawing of paths does.

import type { DrawTarget, Gradient } from "../brush.ts";
import { type Colour, cssColour } from "../colours.ts";
import { random } from "../curves.ts";
import type { Surface } from "./surface.ts";

type Context = CanvasRenderingContext2D;

const GRAIN_TILE = 128;
const GRAIN_ALPHA = 13;

/** Setting a canvas's size clears it and allocates anew, even when the size is the same. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

function grainFor(context: Context): CanvasPattern | null {
  const tile = Object.assign(document.createElement("canvas"), { width: GRAIN_TILE, height: GRAIN_TILE });
  const specks = new ImageData(GRAIN_TILE, GRAIN_TILE);
  for (let pixel = 0; pixel < GRAIN_TILE ** 2; pixel++)
    specks.data[4 * pixel + 3] = random(pixel) * GRAIN_ALPHA;
  tile.getContext("2d", { willReadFrequently: true })?.putImageData(specks, 0, 0);
  return context.createPattern(tile, "repeat");
}

export function targetOn(context: Context): DrawTarget {
  // A style is parsed whenever it is set, and runs of shapes share one.
  let lastFill: Colour | Gradient | undefined;
  let lastTop = 0;

  function fillOutline(points: Float64Array, corners: number, opacity: number): void {
    context.globalAlpha = opacity;
    context.beginPath();
    for (let index = 0; index < 2 * corners; index += 2) context.lineTo(points[index], points[index + 1]);
    context.fill();
  }

  return {
    width: context.canvas.width,
    height: context.canvas.height,
    fill(points, corners, colour, opacity) {
      if (lastFill !== colour) context.fillStyle = cssColour(colour);
      lastFill = colour;
      fillOutline(points, corners, opacity);
    },
    shade(points, corners, top, bottom, gradient) {
      if (lastFill !== gradient || lastTop !== top) {
        const style = context.createLinearGradient(0, top, 0, bottom);
        style.addColorStop(0, cssColour(gradient.top));
        style.addColorStop(1, cssColour(gradient.bottom));
        context.fillStyle = style;
      }
      lastFill = gradient;
      lastTop = top;
      fillOutline(points, corners, 1);
    },
  };
}

export function openCanvas2dSurface(): Surface | undefined {
  const canvas = document.createElement("canvas");
  // `willReadFrequently` keeps the drawing off the emulated graphics card.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) return undefined;
  const grain = grainFor(context);
  return {
    canvas,
    isEmulated: false,
    isLost: () => canvas.width === 0,
    discard: () => resize(canvas, 0, 0),
    draw(width, height, paint) {
      resize(canvas, width, height);
      paint(targetOn(context));
      if (!grain) return;
      context.globalAlpha = 1;
      context.imageSmoothingEnabled = false;
      context.fillStyle = grain;
      context.fillRect(0, 0, width, height);
    },
  };
}
