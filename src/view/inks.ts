import type { Colour } from "./pen.ts";

// The same inks as the menus' theme.
export const INK = 0x1d1a24;
export const PAPER = 0xf3e7cf;
export const GOLD = 0xe9b949;
/** Kept for danger. */
export const VERMILION = 0xd9412b;
export const SKY_BLUE = 0x8fc1e3;
export const WHITE_HOT = 0xfffbee;

export function blend(from: Colour, to: Colour, share: number): Colour {
  let blended = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 0xff;
    blended |= Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  }
  return blended;
}
