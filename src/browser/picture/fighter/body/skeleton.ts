import type { Look } from "../../../../content/schemas/look.ts";
import { clamp } from "../../../../engine/index.ts";
import type { Foot, Grip, Hand, Pose } from "../animation/pose.ts";
import {
  distance,
  heading,
  type LocalSpace,
  moved,
  type Point,
  partWay,
  spaceAlong,
  spaceAt,
} from "../geometry.ts";

/** Multipliers of the medium build, but for `scale`, which is the size of the whole figure. */
export interface Build {
  readonly scale: number;
  readonly chest: number;
  readonly waist: number;
  readonly arm: number;
  readonly leg: number;
  readonly head: number;
  readonly neck: number;
}

export const BUILD_OF: Readonly<Record<Look["build"], Build>> = {
  slight: { scale: 1, chest: 0.8, waist: 0.74, arm: 0.8, leg: 0.88, head: 1, neck: 1 },
  medium: { scale: 1.06, chest: 1, waist: 1, arm: 1.04, leg: 1, head: 1, neck: 1 },
  tall: { scale: 1.11, chest: 0.86, waist: 0.84, arm: 0.86, leg: 0.88, head: 0.92, neck: 1.08 },
  heavy: { scale: 1.11, chest: 1.45, waist: 1.7, arm: 1.55, leg: 1.36, head: 1.02, neck: 0.98 },
};

export interface Limb {
  readonly root: Point;
  readonly joint: Point;
  readonly end: Point;
  /** The hand's or the foot's own coordinates, with x toward fingers or toes. */
  readonly tip: LocalSpace;
}

export interface Arm extends Limb {
  readonly grip: Grip;
}

export interface Skeleton {
  /** From the hip, and from the waist. Their y runs up the spine, and their x is as wide as the build. */
  readonly pelvis: LocalSpace;
  readonly chest: LocalSpace;
  /** From the middle of the skull, whose radius is 1. */
  readonly head: LocalSpace;
  readonly leadArm: Arm;
  readonly rearArm: Arm;
  readonly leadLeg: Limb;
  readonly rearLeg: Limb;
}

const ARM_BONE = 0.305;
const LEG_BONE = 0.46;
const ANKLE_HEIGHT = 0.075;
const SKULL_RADIUS = 0.128;
export const FOOT_LENGTH = 0.2;

/** Two equal bones. `bow` is which way the joint points, and how far it is turned into view. */
function reachFor(root: Point, target: Point, bone: number, bow: number): Omit<Limb, "tip"> {
  const span = distance(root, target);
  const end = span > 2 * bone ? partWay(root, target, (2 * bone) / span) : target;
  const offset = Math.sqrt(Math.max(0, bone * bone - (span * span) / 4));
  return { root, joint: spaceAlong(root, end)(0.5, offset * bow), end };
}

function armOf(shoulder: Point, yoke: Point, [x, y, elbow]: Hand, grip: Grip, build: Build): Arm {
  const { root, joint, end } = reachFor(shoulder, moved(yoke, x, y), ARM_BONE, -elbow);
  const forearm = heading(joint, end);
  // The wrist bends to show the palm to the opponent.
  const angle = grip === "palm" && Math.abs(forearm) < 80 ? Math.min(80, forearm + 70) : forearm;
  return { root, joint, end, grip, tip: spaceAt(end, angle, 0.6 + 0.4 * build.arm) };
}

function legOf(hip: Point, [x, lift, tilt]: Foot): Limb {
  // A raised heel turns the foot about its toes, which stays where it was.
  const fromToes = spaceAt({ x: x + 0.18, y: lift }, Math.min(0, tilt));
  const ankle = fromToes(-0.18, ANKLE_HEIGHT);
  // A foot that the leg cannot reach is dragged along the ground, not lifted off it.
  const widest = Math.sqrt(Math.max(0, (2 * LEG_BONE) ** 2 - (hip.y - ankle.y) ** 2));
  const dragged = { x: clamp(ankle.x, hip.x - widest, hip.x + widest), y: ankle.y };
  const { root, joint, end } = reachFor(hip, dragged, LEG_BONE, 1);
  // A leg behind the body has its knee turned out toward the viewer, so it seems less bent.
  const turnedOut =
    Math.min(0.6, Math.max(0, hip.x - end.x) * 3) * Math.max(0.2, 1 + Math.min(0, tilt + 30) / 35);
  const knee = partWay(joint, partWay(root, end, 0.5), turnedOut);
  return {
    root,
    joint: { x: knee.x, y: Math.max(knee.y, Math.min(0.08, end.y)) },
    end,
    tip: spaceAt(end, tilt),
  };
}

function spun(skeleton: Skeleton, degrees: number): Skeleton {
  const centre = skeleton.pelvis(0.1, 0.15);
  const about = spaceAt(centre, -degrees);
  const turn = ({ x, y }: Point): Point => about(x - centre.x, y - centre.y);
  const turnSpace =
    (space: LocalSpace): LocalSpace =>
    (x, y) =>
      turn(space(x, y));
  const turnLimb = <Kind extends Limb>(limb: Kind): Kind => ({
    ...limb,
    root: turn(limb.root),
    joint: turn(limb.joint),
    end: turn(limb.end),
    tip: turnSpace(limb.tip),
  });
  return {
    pelvis: turnSpace(skeleton.pelvis),
    chest: turnSpace(skeleton.chest),
    head: turnSpace(skeleton.head),
    leadArm: turnLimb(skeleton.leadArm),
    rearArm: turnLimb(skeleton.rearArm),
    leadLeg: turnLimb(skeleton.leadLeg),
    rearLeg: turnLimb(skeleton.rearLeg),
  };
}

export function skeletonOf(pose: Pose, build: Build): Skeleton {
  if (pose.spin) return spun(skeletonOf({ ...pose, spin: 0 }, build), pose.spin);
  const hip = { x: pose.hip[0], y: pose.hip[1] };
  const pelvis = spaceAt(hip, -pose.lean, build.waist, 1);
  const chest = spaceAt(pelvis(0, 0.2), -pose.lean - pose.bend, build.chest, 1);
  const yoke = chest(0, 0.29);
  const neck = spaceAt(chest(0.03, 0.37), -(pose.lean + pose.bend + pose.head) / 2);
  const skull = spaceAt(neck(0.01, 0.085 * build.neck ** 2), -pose.head)(0.015, 0.085);
  const hipWidth = 0.05 * build.waist;
  return {
    pelvis,
    chest,
    head: spaceAt(skull, -pose.head, SKULL_RADIUS * build.head),
    leadArm: armOf(chest(0.14 * pose.twist, 0.29), yoke, pose.lead, pose.leadGrip, build),
    rearArm: armOf(
      chest(-0.15 * pose.twist - 0.06 * Math.min(0, pose.twist) ** 2, 0.28 - 0.08 * (build.arm - 1)),
      yoke,
      pose.rear,
      pose.rearGrip,
      build,
    ),
    leadLeg: legOf(moved(hip, hipWidth, 0), pose.leadFoot),
    rearLeg: legOf(moved(hip, -hipWidth, 0), pose.rearFoot),
  };
}
