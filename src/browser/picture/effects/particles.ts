// The shapes that every effect is made of.

import type { Brush } from "../brush.ts";
import type { Colour } from "../colours.ts";
import { between, easeOut, random, TURN } from "../curves.ts";

/** Where an effect is, and how far through its life. */
export interface Burst {
  readonly brush: Brush;
  readonly x: number;
  readonly y: number;
  /** 1 if the blow travels to the right, and -1 to the left. */
  readonly heading: number;
  /** From 0 to 1. */
  readonly life: number;
  readonly seed: number;
}

/** Spikes that start as one star, then fly apart and thin away. They are longest along the blow. */
export function spikes(burst: Burst, count: number, reach: number, width: number, colour: Colour): void {
  const { brush, x, y, heading, life, seed } = burst;
  for (let spike = 0; spike < count; spike++) {
    const angle = ((spike + random(seed, spike) * 0.7) / count) * TURN;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const length = reach * between(0.5, 1, random(seed, spike + 40)) * (1 + 0.3 * cos * heading);
    const tip = length * between(0.7, 1.25, easeOut(life));
    const root = tip * life * 0.95;
    const waist = between(root, tip, 0.22);
    const half = width * (1 - life) ** 1.5;
    // biome-ignore format: a corner a line
    brush.polygon([
      x + cos * root, y + sin * root,
      x + cos * waist - sin * half, y + sin * waist + cos * half,
      x + cos * tip, y + sin * tip,
      x + cos * waist + sin * half, y + sin * waist - cos * half,
    ], colour);
  }
}

const ARC_PIECES = 28;

/** A crescent of `span` radians around `facing`, thickest in its middle. A whole turn is an even ring. */
export function arc(
  burst: Burst,
  radius: number,
  width: number,
  facing: number,
  span: number,
  colour: Colour,
): void {
  const { brush, x, y } = burst;
  const band: number[] = [];
  const rim = (piece: number, side: number): void => {
    const share = piece / ARC_PIECES;
    const angle = facing + (share - 0.5) * span;
    const distance = radius + (side * width * (span < TURN ? Math.sin(share * Math.PI) : 1)) / 2;
    band.push(x + Math.cos(angle) * distance, y + Math.sin(angle) * distance);
  };
  for (let piece = 0; piece <= ARC_PIECES; piece++) rim(piece, 1);
  for (let piece = ARC_PIECES; piece >= 0; piece--) rim(piece, -1);
  brush.polygon(band, colour);
}

export function ring(burst: Burst, radius: number, width: number, colour: Colour): void {
  const grown = radius * between(0.35, 1, easeOut(burst.life));
  arc(burst, grown, Math.min(grown, width * (1 - burst.life) ** 2), 0, TURN, colour);
}

/** Drops thrown along the blow, which slow, fall and shrink. */
export function spray(burst: Burst, count: number, reach: number, size: number, colour: Colour): void {
  const { brush, x, y, heading, life, seed } = burst;
  const flown = between(0.12, 1, easeOut(life));
  for (let drop = 0; drop < count; drop++) {
    const angle = between(-0.5, 1.1, random(seed, drop + 80));
    const distance = reach * between(0.3, 1, random(seed, drop + 120)) * flown;
    const alongX = Math.cos(angle) * heading;
    const alongY = Math.sin(angle);
    const dropX = x + alongX * distance;
    const dropY = y + alongY * distance - life * life * 0.55;
    const width = size * between(0.5, 1, random(seed, drop + 160)) * (1 - life * life);
    const tail = width * between(6, 1.5, life);
    const [backX, backY] = [-alongX * tail, (life - alongY) * tail];
    const half = width / 2 / Math.hypot(backX, backY);
    // biome-ignore format: a corner a line
    brush.polygon([
      dropX - backX * half, dropY - backY * half,
      dropX - backY * half, dropY + backX * half,
      dropX + backX, dropY + backY,
      dropX + backY * half, dropY - backX * half,
    ], colour);
  }
}

/** A pointed leaf or petal. `tumble` turns it edge on and back. */
export function leaf(
  brush: Brush,
  x: number,
  y: number,
  size: number,
  angle: number,
  tumble: number,
  colour: Colour,
): void {
  const alongX = Math.cos(angle) * size;
  const alongY = Math.sin(angle) * size;
  const breadth = 0.14 + 0.36 * Math.abs(Math.sin(tumble));
  const acrossX = -alongY * breadth;
  const acrossY = alongX * breadth;
  // biome-ignore format: a corner a line
  brush.polygon([
    x - alongX, y - alongY,
    x - alongX * 0.45 + acrossX, y - alongY * 0.45 + acrossY,
    x + alongX * 0.25 + acrossX * 0.85, y + alongY * 0.25 + acrossY * 0.85,
    x + alongX, y + alongY,
    x + alongX * 0.25 - acrossX * 0.85, y + alongY * 0.25 - acrossY * 0.85,
    x - alongX * 0.45 - acrossX, y - alongY * 0.45 - acrossY,
  ], colour);
}
