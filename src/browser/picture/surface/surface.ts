import type { DrawTarget } from "../brush.ts";
import { openCanvas2dSurface } from "./canvas-2d.ts";
import { openKaboomSurface } from "./kaboom.ts";

export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** Whether it is WebGL with no graphics card behind it. */
  readonly isEmulated: boolean;
  /** Once lost, a surface stays lost. Open another. */
  isLost(): boolean;
  /** Draws one picture, at once. The canvas holds it at least until the browser next shows a frame. */
  draw(width: number, height: number, paint: (target: DrawTarget) => void): void;
  /** Makes room for another match's sprites. */
  forgetSprites?(): void;
  /** Gives its memory back, and leaves it lost. */
  discard(): void;
}

export const NO_PICTURE = "The browser is not letting the game draw. Close other tabs, or reload the page.";

/** A browser allows a page only a few WebGL contexts, and a page plays many matches. */
const spare: Surface[] = [];
let isEmulationTooSlow = false;

/** Kaboom's, unless there is no WebGL or `stopUsingEmulatedWebGl` has been called. */
export function borrowSurface(): Surface | undefined {
  let surface = spare.pop();
  while (surface?.isLost()) surface = spare.pop();
  return surface ?? (isEmulationTooSlow ? undefined : openKaboomSurface()) ?? openCanvas2dSurface();
}

export function returnSurface(surface: Surface): void {
  surface.canvas.remove();
  surface.forgetSprites?.();
  if (isEmulationTooSlow && surface.isEmulated) surface.discard();
  else spare.push(surface);
}

/** For the rest of the page's life, gives up on WebGL that has no graphics card behind it. */
export function stopUsingEmulatedWebGl(): void {
  isEmulationTooSlow = true;
  for (const surface of spare.splice(0)) returnSurface(surface);
}
