import type { Scene } from "../match/scene.ts";
import { comfort } from "../storage/kept/settings.ts";
import { drawHud, HUD_FONTS } from "./drawn-hud.ts";
import { paintScene } from "./picture.ts";
import { borrowSurface, NO_PICTURE, returnSurface, shunEmulation } from "./surface/pool.ts";
import type { Surface } from "./surface/surface.ts";

export interface VideoPainter {
  /** A 2D canvas, which keeps its picture until the next is painted. */
  readonly canvas: HTMLCanvasElement;
  paint(scene: Scene, options?: { readonly boxes?: boolean }): void;
  close(): void;
}

function quickestSurface(): Surface | undefined {
  const surface = borrowSurface();
  if (!surface?.isEmulated) return surface;
  shunEmulation();
  returnSurface(surface);
  return borrowSurface();
}

/** Paints scenes on demand, with a HUD of its own. Rejects if the browser will not draw. */
export async function openVideoPainter(width: number, height: number): Promise<VideoPainter> {
  await Promise.allSettled(HUD_FONTS.map((font) => document.fonts.load(font)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  const surface = quickestSurface();
  if (!context || !surface) throw new Error(NO_PICTURE);
  return {
    canvas,
    paint(scene, { boxes } = {}) {
      if (surface.isLost()) throw new Error(NO_PICTURE);
      surface.print(width, height, (plate) => paintScene(plate, scene, { comfort: comfort(), boxes }));
      context.drawImage(surface.canvas, 0, 0, width, height);
      drawHud(context, scene);
    },
    close: () => returnSurface(surface),
  };
}
