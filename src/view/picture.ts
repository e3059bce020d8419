import { otherSide } from "../core/sides.ts";
import type { Scene } from "../match/scene.ts";
import type { Comfort } from "../storage/kept/settings.ts";
import { aftermathFrames, framesSinceRoundEnd } from "./aftermath.ts";
import { drawBoxes } from "./boxes.ts";
import { brushOn } from "./brush.ts";
import { cameraFor, lensAt } from "./camera.ts";
import { drawDust } from "./effects/dust.ts";
import { drawBlowBackdrop, drawFlash, drawLostBreath, drawWipe } from "./effects/round-end.ts";
import { shaken } from "./effects/shake.ts";
import { drawSparks } from "./effects/sparks.ts";
import { drawFighter, sideInFront } from "./figure/draw-fighter.ts";
import type { Plate } from "./plate.ts";
import { BRIDGE } from "./scenery/bridge.ts";
import { DOJO } from "./scenery/dojo.ts";
import { drawGround } from "./scenery/ground.ts";
import { PLATEAU } from "./scenery/plateau.ts";
import type { Shot } from "./shot.ts";
import { NO_WAITING, type Waiting } from "./waiting.ts";

export interface PictureOptions {
  readonly comfort: Comfort;
  /** Shows hitboxes and hurtboxes. */
  readonly boxes?: boolean;
  readonly waiting?: Waiting;
}

const SCENERY = { plateau: PLATEAU, dojo: DOJO, bridge: BRIDGE };

function shotOf(plate: Plate, scene: Scene, { comfort, waiting = NO_WAITING }: PictureOptions): Shot {
  const { match } = scene;
  const steady = cameraFor(scene, plate, waiting.lingerFrames);
  const camera = comfort.shake ? shaken(steady, scene) : steady;
  const time = match.flow.frame - framesSinceRoundEnd(match) + aftermathFrames(match, waiting.lingerFrames);
  const layer = (nearness: number) => brushOn(plate, lensAt(camera, nearness));
  const weatherTime = time + waiting.idleFrames;
  return { scene, comfort, time, weatherTime, layer, stage: layer(1), eyeX: camera.x };
}

/** Paints the whole picture, back to front. The same scene and options always give the same picture. */
export function paintScene(plate: Plate, scene: Scene, options: PictureOptions): void {
  const { comfort, boxes, waiting = NO_WAITING } = options;
  const shot = shotOf(plate, scene, options);
  const scenery = SCENERY[scene.setup.stage.scene];
  const viewing = {
    aftermathFrames: aftermathFrames(scene.match, waiting.lingerFrames),
    idleFrames: waiting.idleFrames,
    comfort,
  };
  const front = sideInFront(scene.match);

  scenery.drawBehind(shot);
  drawGround(shot, scenery);
  drawBlowBackdrop(shot);
  drawFighter(shot.stage, scene, otherSide(front), viewing);
  drawFighter(shot.stage, scene, front, viewing);
  drawDust(shot);
  drawSparks(shot);
  drawLostBreath(shot);
  scenery.drawInFront(shot);
  drawFlash(shot);
  if (boxes) drawBoxes(shot.stage, scene);
  drawWipe(shot);
}
