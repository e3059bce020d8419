import { AttackKind, DISTANCE_SCALE, projectileOf, stageX } from "../../../engine/index.ts";
import type { DrawContext } from "../brush.ts";
import { GOLD, INK, PAPER } from "../colours.ts";
import { strikeHeight } from "../fighter/animation/reach.ts";

/** Its trail is as long as this many frames of its flight. */
const TRAIL_FRAMES = 5;

/** A projectile's front is where the rules say that it is. */
export function drawProjectiles({ scene, stage }: DrawContext): void {
  for (const fighter of scene.match.fighters) {
    const move = projectileOf(fighter);
    if (!move?.projectile) continue;
    const heading = fighter.side === 0 ? 1 : -1;
    const radius = move.base === AttackKind.light ? 0.11 : 0.18;
    const x = stageX(fighter.side, fighter.projectileAdvance) / DISTANCE_SCALE - heading * radius;
    const y = strikeHeight(scene, fighter.side, move.id);
    const trail = (heading * move.projectile.speed * TRAIL_FRAMES) / DISTANCE_SCALE;
    stage.line(x, y, x - trail, y, radius * 1.6, 0, PAPER, 0.7);
    stage.ellipse(x, y, radius, radius, INK);
    stage.ellipse(x, y, radius * 0.7, radius * 0.7, GOLD);
  }
}
