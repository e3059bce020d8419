import type { Scene } from "../../play/driver.ts";
import { comfort } from "../storage/player-data/settings.ts";
import type { Thumbs } from "./camera.ts";
import { createMotion, NO_OFFSETS } from "./motion.ts";
import { paintScene } from "./picture.ts";
import { createResolution } from "./surface/resolution.ts";
import { borrowSurface, returnSurface, stopUsingEmulatedWebGl } from "./surface/surface.ts";
import { createIdleClock, isResultSettled } from "./timing.ts";

export interface RenderOptions {
  readonly boxes?: boolean;
  /** Keeps the scene breathing while the match waits for a turn. */
  readonly lively?: boolean;
}

/** Shows a running match in an element, as sharply as the machine can keep up. */
export interface Renderer {
  /** False if there is nothing to draw on, for now or for good. */
  show(scene: Scene, nowMs: number, showing: RenderOptions, thumbs?: Thumbs): boolean;
  close(): void;
}

const RETRY_MS = 2_000;
/** What one match learns about the machine holds for the next. */
let resolution = createResolution();

export function openRenderer(holder: HTMLElement): Renderer {
  const idleTimeAt = createIdleClock();
  const offsetsAt = createMotion();
  let surface: ReturnType<typeof borrowSurface>;
  let retryAtMs = Number.NEGATIVE_INFINITY;
  let drawnAtMs: number | undefined;
  let shown: unknown[] = [];
  // Asking an element for its size in every frame would force a layout in every frame.
  let view = { width: holder.clientWidth, height: holder.clientHeight };
  const observer = new ResizeObserver(() => {
    view = { width: holder.clientWidth, height: holder.clientHeight };
  });
  observer.observe(holder);

  function keepSurface(nowMs: number): void {
    if ((surface && !surface.isLost()) || nowMs < retryAtMs) return;
    surface?.canvas.remove();
    surface = borrowSurface();
    retryAtMs = nowMs + RETRY_MS;
    shown = [];
    if (surface) holder.append(surface.canvas);
  }

  /** A paused match, or a frame that a fast display shows twice, is not drawn again. */
  function isNew(cells: Int32Array, others: readonly unknown[]): boolean {
    let isSame = true;
    for (let index = 0; index < cells.length + others.length; index++) {
      const ingredient = index < cells.length ? cells[index] : others[index - cells.length];
      isSame &&= ingredient === shown[index];
      shown[index] = ingredient;
    }
    return !isSame;
  }

  return {
    show(scene, nowMs, { boxes = false, lively = false }, thumbs) {
      const isSlow = drawnAtMs !== undefined && resolution.note(nowMs - drawnAtMs);
      if (isSlow && surface?.isEmulated) {
        stopUsingEmulatedWebGl();
        surface.discard();
        resolution = createResolution();
        retryAtMs = nowMs;
      }
      drawnAtMs = undefined;
      keepSurface(nowMs);
      if (!surface || surface.isLost()) return false;
      const { setup, match, journal } = scene;
      const { width, height } = resolution.sizeFor(view, devicePixelRatio);
      const smoothing = offsetsAt(match, nowMs);
      // Boxes are drawn where they truly are, and a fighter must fit their own.
      const offsets = boxes ? NO_OFFSETS : smoothing;
      const options = { comfort: comfort(), boxes, offsets, thumbs, idle: idleTimeAt(match, nowMs, lively) };
      const events = [setup, journal.at(-1), isResultSettled(scene)];
      const settings = [
        width,
        height,
        boxes,
        thumbs,
        ...offsets,
        ...Object.values(options.comfort),
        ...Object.values(options.idle),
      ];
      if (!isNew(match.cells, [...events, ...settings])) return true;
      surface.draw(width, height, (target) => paintScene(target, scene, options));
      drawnAtMs = nowMs;
      return true;
    },
    close() {
      observer.disconnect();
      if (surface) returnSurface(surface);
    },
  };
}
