import type { Brush, DrawContext } from "../brush.ts";
import type { Colour } from "../colours.ts";
import { between, random, wrap } from "../curves.ts";
import { leaf } from "../effects/particles.ts";

/** Joints of a limb, as x, y and width. */
type Limb = readonly (readonly [number, number, number])[];

// biome-ignore format: a limb a line
const PINE_LIMBS: readonly Limb[] = [
  [[0, -0.1, 0.36], [0.04, 0.3, 0.25], [-0.1, 0.85, 0.21], [0.1, 1.4, 0.19], [0.5, 1.8, 0.16], [0.52, 2.25, 0.12], [0.8, 2.65, 0.06]],
  [[0.45, 1.75, 0.12], [0.95, 1.98, 0.08], [1.35, 1.9, 0.06], [1.8, 2.05, 0.03]],
  [[0, 1.15, 0.11], [-0.4, 1.5, 0.07], [-0.8, 1.52, 0.035]],
  [[0.52, 2.15, 0.08], [0.1, 2.25, 0.05], [-0.2, 2.2, 0.03]],
  [[0.6, 2.35, 0.06], [1.3, 2.45, 0.03]],
];
/** Boughs of needles, as x, y and half width. */
// biome-ignore format: one list
const PINE_BOUGHS = [[0.75, 2.68, 0.55], [1.42, 2.44, 0.4], [-0.2, 2.22, 0.48], [1.8, 2.04, 0.46], [1.05, 2.03, 0.27], [-0.8, 1.54, 0.46]];

/** One pad of needles: a low dome on a flat base. */
// biome-ignore format: one list
const PAD = [1, 0, 0.88, 0.17, 0.62, 0.32, 0.22, 0.42, -0.22, 0.42, -0.62, 0.32, -0.88, 0.17, -1, 0, -0.6, -0.08, 0.6, -0.08];
/** A bough's pads, back to front, as x, y and size. */
// biome-ignore format: one list
const PADS = [[0.05, 0.2, 0.62], [-0.48, 0.02, 0.56], [0.5, -0.03, 0.6]];

function drawBough(brush: Brush, x: number, y: number, half: number, { lit, needles }: PineColours): void {
  for (const [across, up, size] of PADS) {
    const [padX, padY] = [x + across * half, y + up * half];
    const outline = PAD.map((at, index) => (index % 2 ? padY : padX) + at * size * half);
    brush.shade(outline, padY + size * half * 0.42, padY - size * half * 0.08, { top: lit, bottom: needles });
  }
}

export interface PineColours {
  readonly bark: Colour;
  readonly needles: Colour;
  readonly lit: Colour;
}

/** A wind-bent pine. It leans to the right, or to the left if `size` is negative. */
export function drawPine(brush: Brush, y: number, size: number, colours: PineColours): void {
  const tall = Math.abs(size);
  for (const limb of PINE_LIMBS) {
    const joints = limb.map(([across, up, width]) => [across * size, y + up * tall, width * tall]);
    for (let joint = 1; joint < joints.length; joint++) {
      const [[fromX, fromY, from], [toX, toY, to]] = [joints[joint - 1], joints[joint]];
      brush.line(fromX, fromY, toX, toY, from, to, colours.bark);
      if (joint < joints.length - 1) brush.ellipse(toX, toY, to / 2, to / 2, colours.bark);
    }
  }
  for (const [boughX, boughY, half] of PINE_BOUGHS)
    drawBough(brush, boughX * size, y + boughY * tall, half * tall * 1.08, colours);
}

/** A tuft of grass. The taller blades carry a plume, if it is given a colour. */
export function drawGrass(brush: Brush, size: number, seed: number, colour: Colour, plume?: Colour): void {
  for (let blade = 0; blade < 4; blade++) {
    const length = size * between(0.5, 1, random(seed, blade));
    const lean = (blade - 1.5) * 0.25 - 0.16;
    const root = (blade - 2) * size * 0.04;
    const [kneeX, kneeY] = [root + lean * length * 0.35, length * 0.58];
    const [tipX, tipY] = [root + lean * length, length * (1 - 0.3 * Math.abs(lean))];
    brush.polygon([root - 0.012, 0, root + 0.012, 0, kneeX + 0.011, kneeY, kneeX - 0.011, kneeY], colour);
    brush.polygon(
      [kneeX - 0.011, kneeY - brush.pixel, kneeX + 0.011, kneeY - brush.pixel, tipX, tipY],
      colour,
    );
    if (plume && length > size * 0.8)
      leaf(brush, tipX + lean * 0.06, tipY + 0.04, 0.085, 1.6 - lean * 1.6, 0.2, plume);
  }
}

/** Leaves on the wind. They fill a patch of air that repeats, so that any view has its share. */
export function drawFallingLeaves(
  { layer, weatherTime }: DrawContext,
  count: number,
  colours: readonly Colour[],
): void {
  const brush = layer(1.15);
  const circuit = 14;
  for (let index = 0; index < count; index++) {
    const pace = between(0.6, 1.4, random(index, 21));
    const flutter = weatherTime * 0.03 * pace + index;
    const drifted = random(index, 22) * circuit - weatherTime * 0.009 * pace + Math.sin(flutter) * 0.16;
    const y = wrap(random(index, 23) * 9 - weatherTime * 0.0045 * pace + Math.cos(flutter * 2) * 0.04, -3, 6);
    const size = 0.055 * pace * Math.min(1, 6 - y, y + 3);
    const left = brush.left - 0.2;
    for (let x = wrap(drifted, left, left + circuit); x < brush.right + 0.2; x += circuit) {
      leaf(brush, x, y, size, Math.sin(flutter) + index, flutter * 1.7, colours[index % colours.length]);
    }
  }
}
