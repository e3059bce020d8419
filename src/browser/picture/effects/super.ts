// The moment that the fight stands still for a super. Like the rest of the picture, it is read from the journal.

import { DISTANCE_SCALE, type MatchEvent } from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import type { DrawContext } from "../brush.ts";
import type { Camera } from "../camera.ts";
import { GOLD, INK, PAPER } from "../colours.ts";
import { between, easeInOut, easeOut, progress, random } from "../curves.ts";
import { ageOf, recentEvents } from "../timing.ts";

const ZOOM = 1.35;
const CHEST_HEIGHT = 1.15;

interface SuperMoment {
  /** Both fighters may begin one on the same frame. */
  readonly supers: readonly Readonly<MatchEvent>[];
  /** How far through the freeze it is, and how strongly that shows: from 0 to 1 and back. */
  readonly share: number;
  readonly strength: number;
}

/** It is over by the end of the freeze, so that the opponent sees the blow come from the usual view. */
function superMomentOf(scene: Scene): SuperMoment | undefined {
  const frames = scene.match.rules.supers?.freezeFrames ?? 0;
  if (frames === 0 || scene.match.flow.hitstop === 0) return undefined;
  const supers = recentEvents(scene, frames).filter(({ type }) => type === "super");
  if (supers.length === 0) return undefined;
  const share = ageOf(scene, supers[0]) / frames;
  return {
    supers,
    share,
    strength: easeOut(progress(share, 0, 0.3)) * (1 - easeInOut(progress(share, 0.65, 1))),
  };
}

export function closedInOnSuper(camera: Camera, scene: Scene): Camera {
  const moment = superMomentOf(scene);
  if (moment?.supers.length !== 1) return camera;
  const zoom = between(1, ZOOM, moment.strength);
  return {
    ...camera,
    // This far and no further, the closer view stays within the usual one, so it shows nothing past the scenery.
    x: between(camera.x, moment.supers[0].x / DISTANCE_SCALE, 1 - 1 / zoom),
    floor: camera.floor + CHEST_HEIGHT * 0.7 * camera.scale * (zoom - 1),
    scale: camera.scale * zoom,
  };
}

/** The scenery dims, and a stroke of gold is brushed in behind the fighter. Without flashes it is faint and still. */
export function drawSuperBackdrop({ scene, stage, comfort }: DrawContext): void {
  const moment = superMomentOf(scene);
  if (!moment) return;
  const { supers, share, strength } = moment;
  const opacity = strength * (comfort.flashes ? 1 : 0.35);
  stage.box(stage.left, stage.bottom, stage.right, stage.top, INK, 0.75 * opacity);
  for (const event of supers) {
    const x = event.x / DISTANCE_SCALE;
    const heading = event.side === 0 ? 1 : -1;
    const drawn = comfort.flashes ? easeOut(progress(share, 0, 0.4)) : 1;
    for (let bristle = 0; bristle < 11; bristle++) {
      const y = 0.3 + bristle * 0.125;
      const from = -1.5 - random(bristle, 1) * 0.7;
      const to = between(from, 1.3 + random(bristle, 2) * 1.6, drawn);
      const colour = bristle % 5 === 0 ? PAPER : GOLD;
      const width = colour === PAPER ? 0.07 : 0.3;
      stage.line(
        x + heading * from,
        y + from * 0.22,
        x + heading * to,
        y + to * 0.22,
        width,
        0.03,
        colour,
        opacity,
      );
    }
  }
}
