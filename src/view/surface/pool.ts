import { openKaboomSurface } from "./kaboom/surface.ts";
import { openPlainSurface } from "./plain.ts";
import type { Surface } from "./surface.ts";

export const NO_PICTURE = "The browser is not letting the game draw. Close other tabs, or reload the page.";

/** A browser allows a page only a few WebGL contexts, and a page plays many matches. */
const spare: Surface[] = [];
let isEmulationTooSlow = false;

/** Kaboom's, unless there is no WebGL or `shunEmulation` has been called. */
export function borrowSurface(): Surface | undefined {
  let surface = spare.pop();
  while (surface?.isLost()) surface = spare.pop();
  return surface ?? (isEmulationTooSlow ? undefined : openKaboomSurface()) ?? openPlainSurface();
}

export function returnSurface(surface: Surface): void {
  surface.canvas.remove();
  if (isEmulationTooSlow && surface.isEmulated) surface.discard();
  else spare.push(surface);
}

/** For the rest of the page's life, gives up on WebGL that has no graphics card behind it. */
export function shunEmulation(): void {
  isEmulationTooSlow = true;
  for (const surface of spare.splice(0)) returnSurface(surface);
}
