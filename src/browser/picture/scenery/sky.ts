import { SIDES } from "../../../engine/index.ts";
import type { Brush, DrawContext } from "../brush.ts";
import { blend, type Colour } from "../colours.ts";
import { between, easeInOut, random, wrap } from "../curves.ts";
import { dangerOf } from "../hud/damage.ts";

/** Heights and the colour at each, from the top down. The first and last colours run on for ever. */
export type GradientStops = readonly (readonly [height: number, colour: Colour])[];

export function drawGradient(brush: Brush, stops: GradientStops, floor = brush.bottom): void {
  const { left, right, top } = brush;
  const [highest, topColour] = stops[0];
  const [lowest, bottomColour] = stops[stops.length - 1];
  if (top > highest) brush.box(left, highest - brush.pixel, right, top, topColour);
  for (let stop = 1; stop < stops.length; stop++) {
    const [above, below] = [stops[stop - 1], stops[stop]];
    brush.gradient(left, below[0] - brush.pixel, right, above[0], { top: above[1], bottom: below[1] });
  }
  if (floor < lowest) brush.box(left, floor, right, lowest, bottomColour);
}

const REDDENING_FRAMES = 50;
/** Paler than vermilion, which must still show against it. */
const RED_SUN = 0xf26e4c;

/** The sun reddens while a fighter is Broken. */
export function sunColour({ scene }: DrawContext, calm: Colour): Colour {
  const danger = Math.max(...SIDES.map((side) => dangerOf(scene, side, REDDENING_FRAMES)));
  return blend(calm, RED_SUN, easeInOut(danger));
}

/** A bar with round ends. */
function mistBar(x: number, y: number, length: number, thickness: number): number[] {
  return Array.from({ length: 14 }, (_, corner) => {
    const half = corner < 7 ? 0.5 : -0.5;
    const angle = ((corner % 7) / 6 - 0.5) * Math.PI;
    return [x + half * (length + Math.cos(angle) * thickness), y + half * Math.sin(angle) * thickness];
  }).flat();
}

/** A bank of mist: its place when the match begins, its length and its colour. */
export type MistBank = readonly [x: number, y: number, length: number, colour: Colour];

const MIST_CIRCUIT = 9;

export function drawMist(brush: Brush, banks: readonly MistBank[], time: number, thickness = 0.11): void {
  const circuit = Math.max(MIST_CIRCUIT, (brush.right - brush.left) / 2 + 4);
  banks.forEach(([start, y, length, colour], bank) => {
    const x = wrap(start - time * between(0.0004, 0.001, random(bank, 1)), -circuit, circuit);
    const shift = length * (random(bank, 2) < 0.5 ? -0.3 : 0.3);
    brush.sprite(`mist ${colour} ${shift} ${thickness}`, x, y, (mist) => {
      mist.polygon(mistBar(0, 0, length, thickness), colour);
      mist.box(shift * 0.5 - length * 0.16, -thickness * 1.1, shift * 0.5 + length * 0.16, 0, colour);
      mist.polygon(mistBar(shift, -thickness * 1.35, length * 0.75, thickness * 0.8), colour);
    });
  });
}

/** Geese that cross the sky in a V. */
export function drawGeese(brush: Brush, height: number, time: number, colour: Colour): void {
  const lead = wrap(1.3 - time * 0.0022, -8, 7);
  for (let goose = 0; goose < 7; goose++) {
    const rank = (goose + 1) >> 1;
    const x = lead + rank * 0.23 + random(goose, 4) * 0.08;
    const y = height + rank * (goose % 2 ? 0.085 : -0.05);
    const beat = 0.012 + Math.sin(time * 0.09 + goose * 1.7) * 0.035;
    brush.line(x, y, x - 0.075, y + beat, 0.022, 0.003, colour);
    brush.line(x, y, x + 0.075, y + beat, 0.022, 0.003, colour);
  }
}
