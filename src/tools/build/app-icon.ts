// The app's icon, and the picture that a chat shows beside an invitation.
import { encode } from "fast-png";
import * as inks from "../../browser/picture/colours.ts";

const hex = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;
export const INK = hex(inks.INK);
const PAPER = hex(inks.PAPER);
const VERMILION = hex(inks.VERMILION);

/** A line with round ends on a square of 100. One that ends where it starts is a disc. */
type Stroke = readonly [x1: number, y1: number, x2: number, y2: number, width: number, colour: string];

const FIGHTER: readonly Stroke[] = [
  [31, 41, 31, 41, 8, INK],
  [30, 48, 28, 59, 7, INK],
  [31, 50, 38, 53, 4, INK],
  [38, 53, 43, 48, 4, INK],
  [28, 59, 36, 65, 5, INK],
  [36, 65, 37, 75, 5, INK],
  [28, 59, 21, 75, 5, INK],
];

/** Two fighters and the gap between them, before the sun. All of it survives a round mask. */
const STROKES: readonly Stroke[] = [
  [50, 46, 50, 46, 58, VERMILION],
  ...FIGHTER,
  ...FIGHTER.map(([x1, y1, x2, y2, width, colour]): Stroke => [100 - x1, y1, 100 - x2, y2, width, colour]),
  [0, 89, 100, 89, 30, INK],
];

/** The game's name, to the left of the icon. */
const TITLE = [
  [-78, 52, -77, 30],
  [-77, 30, -69, 45],
  [-69, 45, -61, 30],
  [-61, 30, -60, 52],
  [-53, 52, -45, 30],
  [-45, 30, -37, 52],
  [-49, 45, -41, 45],
  [-31, 52, -23, 30],
  [-23, 30, -15, 52],
  [-27, 45, -19, 45],
  [-8, 30, -8, 52],
].map(([x1, y1, x2, y2]): Stroke => [x1, y1, x2, y2, 4, INK]);

export function iconSvg(): string {
  const paths = STROKES.map(
    ([x1, y1, x2, y2, width, colour]) =>
      `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${colour}" stroke-width="${width}"/>`,
  );
  const paper = `<rect width="100" height="100" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round">${paper}${paths.join("")}</svg>`;
}

/** The same picture for home screens, which do not all take SVG. */
export const iconPng = (size: number): Uint8Array => pngOf(STROKES, size, size);

export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };

export function previewPng(): Uint8Array {
  const ground: Stroke = [-100, 89, 0, 89, 30, INK];
  const underline: Stroke = [-79, 60, -7, 60, 1.5, VERMILION];
  return pngOf([...STROKES, ...TITLE, ground, underline], PREVIEW.width, PREVIEW.height);
}

/** The square of 100 fills the picture's right end. */
function pngOf(strokes: readonly Stroke[], width: number, height: number): Uint8Array {
  const data = Buffer.alloc(3 * width * height, rgbOf(PAPER));
  for (const stroke of strokes) paint(stroke, data, width, height);
  return encode({ width, height, data, channels: 3 });
}

function paint(stroke: Stroke, pixels: Buffer, width: number, height: number): void {
  const [left, y1, right, y2, thickness] = stroke
    .slice(0, 5)
    .map((measure) => (Number(measure) * height) / 100);
  const [x1, x2] = [left + width - height, right + width - height];
  const rgb = rgbOf(stroke[5]);
  const [dx, dy] = [x2 - x1, y2 - y1];
  const from = (a: number, b: number): number => Math.max(0, Math.floor(Math.min(a, b) - thickness / 2 - 1));
  const to = (a: number, b: number): number => Math.max(a, b) + thickness / 2 + 1;
  for (let y = from(y1, y2); y < Math.min(height, to(y1, y2)); y++) {
    for (let x = from(x1, x2); x < Math.min(width, to(x1, x2)); x++) {
      const [px, py] = [x + 0.5 - x1, y + 0.5 - y1];
      const along = within01((px * dx + py * dy) / (dx * dx + dy * dy || 1));
      const cover = within01(thickness / 2 + 0.5 - Math.hypot(px - along * dx, py - along * dy));
      for (let channel = 0, at = 3 * (y * width + x); channel < 3; channel++, at++) {
        pixels[at] = Math.round(pixels[at] + (rgb[channel] - pixels[at]) * cover);
      }
    }
  }
}

const within01 = (value: number): number => Math.min(1, Math.max(0, value));
const rgbOf = (colour: string): Buffer => Buffer.from(colour.slice(1), "hex");
