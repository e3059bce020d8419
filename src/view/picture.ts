import { otherSide } from "../core/sides.ts";
import type { Scene } from "../match/scene.ts";
import type { Comfort } from "../storage/kept/settings.ts";
import { brushOn } from "./brush.ts";
import { drawFighter, sideInFront } from "./figure/draw-fighter.ts";
import type { Plate } from "./plate.ts";

export interface PictureOptions {
  readonly comfort: Comfort;
  /** Shows hitboxes and hurtboxes. */
  readonly boxes?: boolean;
  /** Time that has passed without a step, in frames: after the match, or while a turn is awaited. */
  readonly idleFrames?: number;
}

export function paintScene(plate: Plate, scene: Scene, { comfort, idleFrames = 0 }: PictureOptions): void {
  const { match } = scene;
  const brush = brushOn(plate, {
    originX: plate.width / 2,
    originY: plate.height * 0.8,
    scale: plate.width / 14,
  });
  brush.wash(brush.left, brush.bottom, brush.right, brush.top, { top: 0x4a3a63, bottom: 0xe9b949 });
  brush.box(-6, brush.bottom, 6, 0, 0x1d1a24);
  const viewing = { aftermathFrames: match.flow.phaseFrame, idleFrames, comfort };
  drawFighter(brush, scene, otherSide(sideInFront(match)), viewing);
  drawFighter(brush, scene, sideInFront(match), viewing);
}
