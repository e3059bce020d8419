import type { Colour } from "../../pen.ts";

export function colourFrom(css: string): Colour {
  return Number.parseInt(css.slice(1), 16);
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
