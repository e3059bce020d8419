/** 0xRRGGBB. */
export type Colour = number;

// The same colours as the menus' theme.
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

export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function colourFrom(css: string): Colour {
  return Number.parseInt(css.slice(1), 16);
}

/** From 0 to 1. */
export function lightnessOf(colour: Colour): number {
  return (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff)) / 0xff;
}

/** The colour in shadow: darker, and a little violet. */
export function shaded(colour: Colour): Colour {
  const channel = (shift: number, share: number): number =>
    Math.round(((colour >> shift) & 0xff) * share) << shift;
  return channel(16, 0.76) | channel(8, 0.68) | channel(0, 0.76);
}

/** The sum of the channels' differences, from 0 to 765. */
export function difference(first: Colour, second: Colour): number {
  const gap = (shift: number): number => Math.abs(((first >> shift) & 0xff) - ((second >> shift) & 0xff));
  return gap(16) + gap(8) + gap(0);
}

/** A colour laid thinly over a drawing. */
export interface Wash {
  readonly colour: Colour;
  /** From 0 to 1. */
  readonly strength: number;
}

export const NO_WASH: Wash = { colour: 0, strength: 0 };

/** Ink takes only this share of a wash, so that outlines stay dark. A colour this far from ink takes all of it. */
export const WASH_ON_INK = 0.25;
export const UNLIKE_INK = 100;

export function washed(colour: Colour, wash: Wash): Colour {
  if (wash.strength === 0) return colour;
  const taken = WASH_ON_INK + (1 - WASH_ON_INK) * Math.min(1, difference(colour, INK) / UNLIKE_INK);
  return blend(colour, wash.colour, wash.strength * taken);
}
