import { openSurface, type Surface } from "./kaboom.ts";

export const NO_PICTURE =
  "This browser gives the game no WebGL to draw with. Turn on hardware acceleration, or try another browser.";

/** A browser allows a page only a few WebGL contexts, and a page plays many matches. */
const spare: Surface[] = [];

export function borrowSurface(): Surface | undefined {
  let surface = spare.pop();
  while (surface?.isLost()) surface = spare.pop();
  return surface ?? openSurface(true);
}

export function returnSurface(surface: Surface): void {
  surface.canvas.remove();
  spare.push(surface);
}
