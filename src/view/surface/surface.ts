import type { Plate } from "../plate.ts";

export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** Whether it is WebGL with no graphics card behind it. */
  readonly isEmulated: boolean;
  /** Once lost, a surface stays lost. Open another. */
  isLost(): boolean;
  /** Draws one picture, at once. The canvas holds it at least until the browser next shows a frame. */
  print(width: number, height: number, paint: (plate: Plate) => void): void;
  /** Gives its memory back, and leaves it lost. */
  discard(): void;
}

/** Setting a canvas's size clears it and allocates anew, even when the size is the same. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
