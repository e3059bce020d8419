import { isAttacking } from "../../core/duel/actions.ts";
import type { Side } from "../../core/sides.ts";
import { type Match, xOf } from "../../core/state.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import type { Scene } from "../../match/scene.ts";
import type { Pen } from "../pen.ts";
import type { Viewing } from "./viewing.ts";

/** The fighter to draw last, so that a blow is seen to land. */
export function sideInFront({ fighters }: Match): Side {
  return isAttacking(fighters[1]) && !isAttacking(fighters[0]) ? 1 : 0;
}

export function drawFighter(pen: Pen, scene: Scene, side: Side, _viewing: Viewing): void {
  const x = xOf(scene.match.fighters[side]) / DISTANCE_SCALE;
  pen.polygon([x - 0.4, 0, x + 0.4, 0, x + 0.25, 1.55, x - 0.25, 1.55], 0x2f4a6b);
  pen.ellipse(x, 1.72, 0.15, 0.17, 0xe0b48a);
}
