import { otherSide, SIDES } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import type { Comfort } from "../storage/player-data/settings.ts";
import { brushOn, type DrawContext, type DrawTarget } from "./brush.ts";
import { type Camera, cameraFor, layerTransform, shaken, type Thumbs } from "./camera.ts";
import { drawDust } from "./effects/dust.ts";
import { blackoutOf, drawBlowBackdrop, drawFlash, drawLostBreath, drawWipe } from "./effects/round-end.ts";
import { drawSparks } from "./effects/sparks.ts";
import { closedInOnSuper, drawSuperBackdrop } from "./effects/super.ts";
import { drawFighter, sideInFront } from "./fighter/draw-fighter.ts";
import { drawFlyingMissile } from "./fighter/missiles.ts";
import { drawBoxes } from "./hitboxes.ts";
import { NO_OFFSETS, type Offsets } from "./motion.ts";
import { BRIDGE } from "./scenery/bridge.ts";
import { DOJO } from "./scenery/dojo.ts";
import { drawGround } from "./scenery/ground.ts";
import { PLATEAU } from "./scenery/plateau.ts";
import { framesSinceRoundEnd, type IdleTime, NO_IDLE_TIME, roundEndTime } from "./timing.ts";

export interface PictureOptions {
  readonly comfort: Comfort;
  /** Shows hitboxes and hurtboxes. */
  readonly boxes?: boolean;
  readonly idle?: IdleTime;
  readonly offsets?: Offsets;
  readonly thumbs?: Thumbs;
}

const SCENERY = { plateau: PLATEAU, dojo: DOJO, bridge: BRIDGE };

function drawContextOf(
  target: DrawTarget,
  scene: Scene,
  camera: Camera,
  { comfort, idle = NO_IDLE_TIME }: PictureOptions,
): DrawContext {
  const { match } = scene;
  const time = match.flow.frame - framesSinceRoundEnd(match) + roundEndTime(match, idle.lingerFrames);
  const layer = (nearness: number) => brushOn(target, layerTransform(camera, nearness));
  const weatherTime = time + idle.idleFrames;
  return { scene, comfort, time, weatherTime, layer, stage: layer(1), eyeX: camera.x };
}

/** Paints the whole picture, back to front. The same scene and options always give the same picture. */
export function paintScene(target: DrawTarget, scene: Scene, options: PictureOptions): void {
  const { comfort, boxes, idle = NO_IDLE_TIME, offsets = NO_OFFSETS } = options;
  const steady = cameraFor(scene, target, idle.lingerFrames, offsets, options.thumbs);
  const camera = comfort.shake ? shaken(closedInOnSuper(steady, scene), scene) : steady;
  const context = drawContextOf(target, scene, camera, options);
  const scenery = SCENERY[scene.setup.stage.scene];
  const fighterOptions = {
    roundEndTime: roundEndTime(scene.match, idle.lingerFrames),
    idleFrames: idle.idleFrames,
    comfort,
  };
  const front = sideInFront(scene.match);

  if (blackoutOf(context) < 1) {
    scenery.drawBehind(context);
    drawGround(context, scenery);
  }
  drawSuperBackdrop(context);
  drawBlowBackdrop(context);
  for (const side of [otherSide(front), front]) {
    const brush = brushOn(target, layerTransform({ ...camera, x: camera.x - offsets[side] }, 1));
    drawFighter(brush, scene, side, fighterOptions);
  }
  for (const side of SIDES) drawFlyingMissile(context.stage, scene, side);
  drawDust(context);
  drawSparks(context);
  drawLostBreath(context);
  scenery.drawInFront(context);
  drawFlash(context);
  if (boxes) drawBoxes(context.stage, scene);
  drawWipe(context);
}

/** The stage with nobody on it, for the menus. */
export function paintScenery(target: DrawTarget, scene: Scene, camera: Camera, comfort: Comfort): void {
  const context = drawContextOf(target, scene, camera, { comfort });
  const scenery = SCENERY[scene.setup.stage.scene];
  scenery.drawBehind(context);
  drawGround(context, scenery);
  scenery.drawInFront(context);
}
