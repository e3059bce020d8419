import type { Colour, Pen } from "../pen.ts";

export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** Draws on a 2D canvas, whose transform must already turn stage units into pixels. */
export function canvasPen(context: CanvasRenderingContext2D): Pen {
  const fill = (colour: Colour, opacity = 1): void => {
    context.fillStyle = cssColour(colour);
    context.globalAlpha = opacity;
    context.fill();
  };
  return {
    polygon(points, colour, opacity) {
      context.beginPath();
      for (let index = 0; index < points.length; index += 2) context.lineTo(points[index], points[index + 1]);
      fill(colour, opacity);
    },
    ellipse(x, y, radiusX, radiusY, colour, opacity) {
      context.beginPath();
      context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
      fill(colour, opacity);
    },
  };
}
