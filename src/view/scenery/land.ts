import type { Brush, Gradient } from "../brush.ts";
import type { Colour } from "../colours.ts";
import { between, noise, random } from "../curves.ts";

export interface Ridge extends Gradient {
  readonly seed: number;
  /** The height at which it has faded into the mist, and is drawn no lower. */
  readonly foot: number;
  readonly lowest: number;
  readonly highest: number;
  /** The distance from one hill to the next. */
  readonly spacing: number;
  /** It sinks to its lowest within this distance of the centre, to leave the sun and the fight clear. */
  readonly valley: number;
}

const RIDGE_STEP = 0.25;

export function ridgeHeight({ seed, lowest, highest, spacing, valley }: Ridge, x: number): number {
  const crags = 1 - Math.abs(2 * noise(x / spacing, seed) - 1);
  const rough = 0.7 * crags + 0.22 * noise((x * 3.1) / spacing, seed + 1) + 0.08 * noise(x * 4.3, seed + 2);
  return between(lowest, highest, rough * between(0.25, 1, Math.min(1, (x / valley) ** 2)));
}

/** Hills without end, dark at the crest and pale at the foot. */
export function drawRidge(brush: Brush, ridge: Ridge): void {
  const { foot, highest } = ridge;
  let x = Math.floor(brush.left / RIDGE_STEP) * RIDGE_STEP;
  let height = ridgeHeight(ridge, x);
  while (x < brush.right) {
    const nextX = x + RIDGE_STEP;
    const nextHeight = ridgeHeight(ridge, nextX);
    const right = nextX + brush.pixel;
    brush.shade([x, foot, right, foot, right, nextHeight, x, height], highest, foot, ridge);
    x = nextX;
    height = nextHeight;
  }
}

/** Cedars in stands along a ridge's crest. */
export function drawCedars(brush: Brush, ridge: Ridge, size: number, colour: Colour): void {
  const gap = size * 0.36;
  for (let tree = Math.floor(brush.left / gap) - 1; tree * gap < brush.right + gap; tree++) {
    const x = (tree + random(tree, 1) * 0.6) * gap;
    const thickness = noise(x * 0.9, ridge.seed + 5);
    if (thickness < 0.5 || Math.abs(x) < ridge.valley * 0.45) continue;
    const height = size * between(0.6, 1.1, random(tree, 2)) * (thickness + 0.2);
    const root = ridgeHeight(ridge, x) - size * 0.2;
    brush.polygon([x - height * 0.22, root, x + height * 0.22, root, x, root + height * 0.8], colour);
    brush.polygon(
      [
        x - height * 0.15,
        root + height * 0.45,
        x + height * 0.15,
        root + height * 0.45,
        x,
        root + height * 1.15,
      ],
      colour,
    );
  }
}

export function drawPagoda(brush: Brush, x: number, y: number, size: number, colour: Colour): void {
  const storey = size * 0.15;
  for (let floor = 0; floor < 5; floor++) {
    const half = size * (0.2 - floor * 0.02);
    const eave = y + (floor + 0.62) * storey;
    brush.box(x - half * 0.48, y + (floor - 1) * storey, x + half * 0.48, eave, colour);
    brush.polygon(
      [
        x - half * 0.9,
        eave,
        x + half * 0.9,
        eave,
        x + half * 0.3,
        eave + storey * 0.45,
        x - half * 0.3,
        eave + storey * 0.45,
      ],
      colour,
    );
    for (const end of [-1, 1]) {
      brush.line(
        x + end * half * 0.6,
        eave + storey * 0.1,
        x + end * half * 1.2,
        eave + storey * 0.2,
        storey * 0.24,
        0,
        colour,
      );
    }
  }
  brush.line(x, y + storey * 4.8, x, y + size * 1.05, size * 0.028, size * 0.006, colour);
}

const VOLCANO_STEPS = 11;

/** A lone cone with hollow slopes and a ragged cap of snow. */
export function drawVolcano(
  brush: Brush,
  x: number,
  foot: number,
  peak: number,
  rock: Gradient,
  snow: Colour,
): void {
  const height = peak - foot;
  const halfWidthAt = (down: number): number => height * (0.09 + 0.75 * down + 0.95 * down ** 3);
  for (let step = 0; step < VOLCANO_STEPS; step++) {
    const [upper, lower] = [step / VOLCANO_STEPS, (step + 1) / VOLCANO_STEPS];
    const [top, bottom] = [peak - upper * height, peak - lower * height - brush.pixel];
    const [narrow, wide] = [halfWidthAt(upper), halfWidthAt(lower)];
    const band = [x - narrow, top, x + narrow, top, x + wide, bottom, x - wide, bottom];
    if (step < 2) brush.polygon(band, snow);
    else brush.shade(band, peak, foot, rock);
  }
  const line = 2 / VOLCANO_STEPS;
  const snowline = peak - line * height + brush.pixel;
  for (let gully = 0; gully < 7; gully++) {
    const [from, to] = [gully / 3.5 - 1, (gully + 1) / 3.5 - 1];
    const down = line + between(0.06, 0.2, random(gully, 11));
    const tipX = x + ((from + to) / 2) * halfWidthAt(down);
    brush.polygon(
      [
        x + from * halfWidthAt(line),
        snowline,
        x + to * halfWidthAt(line),
        snowline,
        tipX,
        peak - down * height,
      ],
      snow,
    );
  }
}
