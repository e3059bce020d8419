import type { Side } from "../../core/sides.ts";
import type { Scene } from "../../match/scene.ts";
import { comfort } from "../../storage/kept/settings.ts";
import { canvasPen } from "./canvas-pen.ts";
import { drawFighter } from "./draw-fighter.ts";

export function paintPortrait(canvas: HTMLCanvasElement, scene: Scene, side: Side): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const scale = canvas.height / 2.5;
  context.setTransform(scale, 0, 0, -scale, canvas.width / 2, canvas.height * 0.92);
  drawFighter(canvasPen(context), scene, side, { aftermathFrames: 0, idleFrames: 0, comfort: comfort() });
}
