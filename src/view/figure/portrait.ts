import type { Side } from "../../core/sides.ts";
import { xOf } from "../../core/state.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import type { Scene } from "../../match/scene.ts";
import { canvasPen } from "./canvas-pen.ts";
import { drawFighter } from "./draw-fighter.ts";
import type { Viewing } from "./viewing.ts";

/** The stage units that must be in view, about the fighter. */
export interface Framing {
  readonly behind: number;
  readonly ahead: number;
  readonly bottom: number;
  readonly top: number;
}

export const ALL_MOVES: Framing = { behind: 1.15, ahead: 2.15, bottom: -0.2, top: 2.35 };
export const BUST: Framing = { behind: 0.56, ahead: 0.7, bottom: 0.65, top: 2.25 };
export const STANDING: Framing = { behind: 0.85, ahead: 0.85, bottom: -0.16, top: 2.15 };

/** Fills the canvas with one fighter, wherever they are on the stage. */
export function paintPortrait(
  context: CanvasRenderingContext2D,
  scene: Scene,
  side: Side,
  framing: Framing,
  viewing: Viewing,
): void {
  const { width, height } = context.canvas;
  const { behind, ahead, bottom, top } = framing;
  const scale = Math.min(width / (behind + ahead), height / (top - bottom));
  const facing = side === 0 ? 1 : -1;
  const middle = xOf(scene.match.fighters[side]) / DISTANCE_SCALE + (facing * (ahead - behind)) / 2;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2 - middle * scale, height + bottom * scale);
  drawFighter(canvasPen(context), scene, side, viewing);
}
