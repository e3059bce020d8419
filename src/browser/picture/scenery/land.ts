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

/** Endless art is cut into sprites of this width. */
const TILE = 3;

function drawTiles(brush: Brush, key: string, paint: (tile: Brush, from: number) => void): void {
  for (
    let from = Math.floor((brush.left - RIDGE_STEP) / TILE) * TILE;
    from < brush.right + RIDGE_STEP;
    from += TILE
  )
    brush.sprite(`${key} ${from}`, 0, 0, (tile) => paint(tile, from));
}

/** Hills without end, dark at the crest and pale at the foot. No two ridges may share a seed. */
export function drawRidge(brush: Brush, ridge: Ridge): void {
  const { seed, foot, highest } = ridge;
  drawTiles(brush, `ridge ${seed}`, (tile, from) => {
    // One step more than the tile, so that the next overlaps it and no seam shows.
    for (let x = from; x <= from + TILE; x += RIDGE_STEP) {
      const right = x + RIDGE_STEP + tile.pixel;
      const crest = [right, ridgeHeight(ridge, x + RIDGE_STEP), x, ridgeHeight(ridge, x)];
      tile.shade([x, foot, right, foot, ...crest], highest, foot, ridge);
    }
  });
}

/** Groups of cedars along a ridge's crest. */
export function drawCedars(brush: Brush, ridge: Ridge, size: number, colour: Colour): void {
  const gap = size * 0.36;
  drawTiles(brush, `cedars ${ridge.seed}`, (tile, from) => {
    for (let tree = Math.ceil(from / gap); tree < (from + TILE) / gap; tree++) {
      const x = (tree + random(tree, 1) * 0.6) * gap;
      const thickness = noise(x * 0.9, ridge.seed + 5);
      if (thickness < 0.5 || Math.abs(x) < ridge.valley * 0.45) continue;
      const height = size * between(0.6, 1.1, random(tree, 2)) * (thickness + 0.2);
      const root = ridgeHeight(ridge, x) - size * 0.2;
      const waist = root + height * 0.45;
      tile.polygon([x - height * 0.22, root, x + height * 0.22, root, x, root + height * 0.8], colour);
      tile.polygon([x - height * 0.15, waist, x + height * 0.15, waist, x, root + height * 1.15], colour);
    }
  });
}

export function drawPagoda(brush: Brush, size: number, colour: Colour): void {
  const storey = size * 0.15;
  for (let floor = 0; floor < 5; floor++) {
    const half = size * (0.2 - floor * 0.02);
    const eave = (floor + 0.62) * storey;
    const roof = eave + storey * 0.45;
    brush.box(-half * 0.48, (floor - 1) * storey, half * 0.48, eave, colour);
    brush.polygon([-half * 0.9, eave, half * 0.9, eave, half * 0.3, roof, -half * 0.3, roof], colour);
    for (const out of [-half, half])
      brush.line(out * 0.6, eave + storey * 0.1, out * 1.2, eave + storey * 0.2, storey * 0.24, 0, colour);
  }
  brush.line(0, storey * 4.8, 0, size * 1.05, size * 0.028, size * 0.006, colour);
}

const VOLCANO_STEPS = 11;

/** A lone cone with hollow slopes and a ragged cap of snow. */
export function drawVolcano(brush: Brush, foot: number, peak: number, rock: Gradient, snow: Colour): void {
  const height = peak - foot;
  const halfWidthAt = (down: number): number => height * (0.09 + 0.75 * down + 0.95 * down ** 3);
  for (let step = 0; step < VOLCANO_STEPS; step++) {
    const [upper, lower] = [step / VOLCANO_STEPS, (step + 1) / VOLCANO_STEPS];
    const [top, bottom] = [peak - upper * height, peak - lower * height - brush.pixel];
    const [narrow, wide] = [halfWidthAt(upper), halfWidthAt(lower)];
    const band = [-narrow, top, narrow, top, wide, bottom, -wide, bottom];
    if (step < 2) brush.polygon(band, snow);
    else brush.shade(band, peak, foot, rock);
  }
  const line = 2 / VOLCANO_STEPS;
  const snowline = peak - line * height + brush.pixel;
  for (let gully = 0; gully < 7; gully++) {
    const [from, to] = [gully / 3.5 - 1, (gully + 1) / 3.5 - 1];
    const down = line + between(0.06, 0.2, random(gully, 11));
    const tip = [((from + to) / 2) * halfWidthAt(down), peak - down * height];
    brush.polygon([from * halfWidthAt(line), snowline, to * halfWidthAt(line), snowline, ...tip], snow);
  }
}
