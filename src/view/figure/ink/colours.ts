import type { Colour } from "../../pen.ts";

export const INK = 0x17141e;
export const PAPER = 0xf6ecd6;
export const GOLD = 0xe9b949;
export const VERMILION = 0xd9412b;

export function colourFrom(css: string): Colour {
  return Number.parseInt(css.slice(1), 16);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 0xff;
    return Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** From 0 to 1. */
export function lightnessOf(colour: Colour): number {
  return (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff)) / 0xff;
}

/** The same ink, printed over with the violet of dusk. */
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
