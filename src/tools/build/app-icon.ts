import { crc32, deflateSync } from "node:zlib";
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

export function iconSvg(): string {
  const paths = STROKES.map(
    ([x1, y1, x2, y2, width, colour]) =>
      `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${colour}" stroke-width="${width}"/>`,
  );
  const paper = `<rect width="100" height="100" fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round">${paper}${paths.join("")}</svg>`;
}

/** The same picture for home screens, which do not all take SVG. */
export function iconPng(size: number): Buffer {
  // Each row starts with a zero: "not filtered".
  const rowBytes = 1 + 3 * size;
  const rows = Buffer.alloc(rowBytes * size);
  for (let y = 0; y < size; y++) rows.fill(rgbOf(PAPER), y * rowBytes + 1, (y + 1) * rowBytes);
  for (const stroke of STROKES) paint(stroke, size, rows);
  const header = Buffer.concat([uint32(size), uint32(size), Buffer.of(8, 2, 0, 0, 0)]);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.of())];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

function paint(stroke: Stroke, size: number, rows: Buffer): void {
  const [x1, y1, x2, y2, width] = stroke.slice(0, 5).map((measure) => (Number(measure) * size) / 100);
  const rgb = rgbOf(stroke[5]);
  const [dx, dy] = [x2 - x1, y2 - y1];
  const from = (a: number, b: number): number => Math.max(0, Math.floor(Math.min(a, b) - width / 2 - 1));
  const to = (a: number, b: number): number => Math.min(size, Math.max(a, b) + width / 2 + 1);
  for (let y = from(y1, y2); y < to(y1, y2); y++) {
    for (let x = from(x1, x2); x < to(x1, x2); x++) {
      const [px, py] = [x + 0.5 - x1, y + 0.5 - y1];
      const along = within01((px * dx + py * dy) / (dx * dx + dy * dy || 1));
      const cover = within01(width / 2 + 0.5 - Math.hypot(px - along * dx, py - along * dy));
      for (let channel = 0, at = y * (1 + 3 * size) + 1 + 3 * x; channel < 3; channel++, at++) {
        rows[at] = Math.round(rows[at] + (rgb[channel] - rows[at]) * cover);
      }
    }
  }
}

const within01 = (value: number): number => Math.min(1, Math.max(0, value));
const rgbOf = (colour: string): Buffer => Buffer.from(colour.slice(1), "hex");
const uint32 = (value: number): Buffer => Buffer.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}
