import type { Side } from "../../core/sides.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import type { MoveId } from "../../core/vocabulary.ts";
import type { Scene } from "../../match/scene.ts";
import { BUILD_OF } from "./body/builds.ts";
import { skeletonOf } from "./body/skeleton.ts";
import { reaching, tipOf } from "./motion/reach.ts";
import { schoolOf, techniqueOf } from "./motion/school.ts";
import { STANCES } from "./poses/stances.ts";

/** How high above the floor this fighter's move lands, in stage units, when at its full reach. */
export function strikeHeight({ setup, match }: Scene, side: Side, moveId: MoveId): number {
  const { config } = match.fighters[side];
  const move = config.moves[moveId];
  const build = BUILD_OF[setup.players[side].fighter.look.build];
  const { strike, weapon } = techniqueOf(config, move);
  const front = (move.reach - match.rules.space.halfBody) / DISTANCE_SCALE / build.scale;
  const pose = reaching({ ...STANCES[schoolOf(config)], ...strike }, weapon, front, build);
  return tipOf(skeletonOf(pose, build), weapon, build).y * build.scale;
}
