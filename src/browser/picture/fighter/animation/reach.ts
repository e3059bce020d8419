import { DISTANCE_SCALE, type MoveId, type Side } from "../../../../engine/index.ts";
import type { Scene } from "../../../../play/driver.ts";
import type { Weapon } from "../attacks/keys.ts";
import { footShape, foremost, handShapes } from "../body/limbs.ts";
import { BUILD_OF, type Build, type Skeleton, skeletonOf } from "../body/skeleton.ts";
import { moved, type Point } from "../geometry.ts";
import { STANCES } from "../poses/stances.ts";
import { archetypeOf, blowOf } from "./archetype.ts";
import { nudged, type Pose, withHipMoved } from "./pose.ts";

const ELBOW_RADIUS = 0.05;

/** The foremost point of what strikes. */
export function tipOf(skeleton: Skeleton, weapon: Weapon, build: Build): Point {
  switch (weapon) {
    case "leadHand":
      return foremost(handShapes(skeleton.leadArm));
    case "rearHand":
      return foremost(handShapes(skeleton.rearArm));
    case "leadFoot":
      return foremost([footShape(skeleton.leadLeg)]);
    case "rearFoot":
      return foremost([footShape(skeleton.rearLeg)]);
    case "elbow":
      return moved(skeleton.rearArm.joint, ELBOW_RADIUS * build.arm, 0);
  }
}

function isKick(weapon: Weapon): weapon is "leadFoot" | "rearFoot" {
  return weapon === "leadFoot" || weapon === "rearFoot";
}

/** Sinks into a longer stride, or for a kick, hops the standing foot forward. */
function lunged(pose: Pose, weapon: Weapon, length: number): Pose {
  const leadFoot = nudged(pose.leadFoot, length * (isKick(weapon) ? 1 : 1.1));
  if (weapon === "leadFoot") {
    return {
      ...withHipMoved(pose, length, -0.05 * Math.min(1, length)),
      leadFoot,
      rearFoot: nudged(pose.rearFoot, length * 0.7),
    };
  }
  if (weapon === "rearFoot")
    return { ...withHipMoved(pose, length, 0), leadFoot, rearFoot: nudged(pose.rearFoot, length) };
  return { ...withHipMoved(pose, length, -0.3 * Math.min(0.55, length)), leadFoot };
}

/** Bends the limb, for a target too near to straighten it on. */
function shortened(pose: Pose, weapon: Weapon, length: number): Pose {
  const bend = Math.min(0.42, length * 0.8);
  if (isKick(weapon)) return { ...pose, [weapon]: nudged(pose[weapon], -bend, -bend * 0.4) };
  const upright = { ...pose, lean: pose.lean - bend * 25 };
  if (weapon === "elbow") return upright;
  const hand = weapon === "leadHand" ? "lead" : "rear";
  return { ...upright, [hand]: nudged(pose[hand], -Math.min(bend, pose[hand][0] - 0.38)) };
}

/** The pose, with its weapon ending at `front`. */
export function reaching(pose: Pose, weapon: Weapon, front: number, build: Build): Pose {
  const shortfall = (trial: Pose): number => front - tipOf(skeletonOf(trial, build), weapon, build).x;
  const wanted = shortfall(pose);
  // There is no room to swing a sling at close range, so the fist that holds it strikes.
  if (wanted < -0.25 && pose.rearGrip === "sling")
    return reaching({ ...pose, rearGrip: "fist" }, weapon, front, build);
  const near = wanted > 0 ? lunged(pose, weapon, wanted) : shortened(pose, weapon, -wanted);
  const left = shortfall(near);
  const exact = withHipMoved(near, left, 0);
  return isKick(weapon) ? { ...exact, [weapon]: nudged(near[weapon], left) } : exact;
}

/** How high above the floor this fighter's move lands, in stage units, when at its full reach. */
export function strikeHeight({ setup, match }: Scene, side: Side, moveId: MoveId, hit = 0): number {
  const { config } = match.fighters[side];
  const move = config.moves[moveId];
  const build = BUILD_OF[setup.players[side].fighter.look.build];
  const { strike, weapon } = blowOf(config, move, hit);
  const front = (move.reach - match.rules.space.halfBody) / DISTANCE_SCALE / build.scale;
  const pose = reaching({ ...STANCES[archetypeOf(config)], ...strike }, weapon, front, build);
  return tipOf(skeletonOf(pose, build), weapon, build).y * build.scale;
}
