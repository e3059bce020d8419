import { DISTANCE_SCALE, type Fighter, indexFrom, type MatchEvent } from "../../../../engine/index.ts";
import type { Scene } from "../../../../play/driver.ts";
import { between, easeInOut, progress } from "../../curves.ts";
import type { Build } from "../body/skeleton.ts";

export type Grip = "fist" | "palm" | "blade" | "claw" | "hook" | "sling";
export type Expression = "calm" | "set" | "shout" | "pain" | "spent" | "shut";

/** The wrist, from between the shoulders. Then how the elbow points: 1 as it hangs, -1 the other way. */
export type Hand = readonly [x: number, y: number, elbow: number];
/** The ankle's place, and its height above a flat foot's. Then degrees that the toes are raised. */
export type Foot = readonly [x: number, lift: number, tilt: number];

/** A figure 1.9 tall that faces toward positive x. Angles are degrees, and lean forward when positive. */
export interface Pose {
  readonly hip: readonly [x: number, y: number];
  readonly lean: number;
  /** How much further the chest leans than the waist. */
  readonly bend: number;
  /** 1 with the lead shoulder forward, and -1 with the rear one. */
  readonly twist: number;
  /** From upright, whatever the chest does. */
  readonly head: number;
  readonly lead: Hand;
  readonly rear: Hand;
  readonly leadFoot: Foot;
  readonly rearFoot: Foot;
  readonly leadGrip: Grip;
  readonly rearGrip: Grip;
  readonly expression: Expression;
  /** How far cloth and hair stream: 1 straight behind, and -1 thrown ahead. */
  readonly flow: number;
  /** 1 while the feet keep to the footprints of the walk, and 0 when they go where the pose says. */
  readonly footing: number;
  /** Turns the whole figure about the belly, for a roll or a somersault. It is set last, and never blended. */
  readonly spin?: number;
}

/** What a pose changes in the fighter's stance. */
export type PartialPose = Partial<Pose>;

function blendHand(from: Hand, to: Hand, share: number): Hand {
  return [between(from[0], to[0], share), between(from[1], to[1], share), between(from[2], to[2], share)];
}

const HIGHEST_STEP = 0.1;

/** A foot that changes its place is lifted there, never slid. */
function blendFoot(from: Foot, to: Foot, share: number): Foot {
  const [x, lift, tilt] = blendHand(from, to, share);
  const step = Math.min(HIGHEST_STEP, Math.abs(to[0] - from[0]) / 4) * Math.sin(share * Math.PI);
  return [x, lift + step, tilt];
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const nearer = share < 0.5 ? from : to;
  return {
    hip: [between(from.hip[0], to.hip[0], share), between(from.hip[1], to.hip[1], share)],
    lean: between(from.lean, to.lean, share),
    bend: between(from.bend, to.bend, share),
    twist: between(from.twist, to.twist, share),
    head: between(from.head, to.head, share),
    lead: blendHand(from.lead, to.lead, share),
    rear: blendHand(from.rear, to.rear, share),
    leadFoot: blendFoot(from.leadFoot, to.leadFoot, share),
    rearFoot: blendFoot(from.rearFoot, to.rearFoot, share),
    leadGrip: nearer.leadGrip,
    rearGrip: nearer.rearGrip,
    expression: nearer.expression,
    flow: between(from.flow, to.flow, share),
    footing: between(from.footing, to.footing, share),
  };
}

export type Key = readonly [time: number, pose: Pose];

/** Eases from key to key. Of keys out of order, as very short actions make them, the later wins. */
export function keyframed(keys: readonly Key[], time: number): Pose {
  const passed = keys.findLastIndex(([keyTime]) => keyTime <= time);
  if (passed < 0) return keys[0][1];
  if (passed === keys.length - 1) return keys[passed][1];
  const [[start, from], [end, to]] = [keys[passed], keys[passed + 1]];
  return blend(from, to, easeInOut(progress(time, start, end)));
}

export function withHipMoved(pose: Pose, x: number, y: number): Pose {
  return { ...pose, hip: [pose.hip[0] + x, pose.hip[1] + y] };
}

/** A hand or a foot, moved. */
export function nudged(limb: Hand | Foot, x: number, y = 0): Hand & Foot {
  return [limb[0] + x, limb[1] + y, limb[2]];
}

/** The whole figure, moved. */
export function carried(pose: Pose, x: number, y: number): Pose {
  return {
    ...withHipMoved(pose, x, y),
    leadFoot: nudged(pose.leadFoot, x, y),
    rearFoot: nudged(pose.rearFoot, x, y),
  };
}

/** A fighter, as the animation needs them. */
export interface Actor {
  readonly scene: Scene;
  readonly fighter: Fighter;
  readonly build: Build;
  /** How they would be standing now, had they nothing else to do. */
  readonly stance: Pose;
  /** Frames into the action. After a round's last blow this runs on, though the core's count does not. */
  readonly frame: number;
}

/** The fighter's present stance, with these changes. */
export function posed({ stance }: Actor, changes: PartialPose): Pose {
  return { ...stance, ...changes };
}

/** A distance of the core's, in the figure's own units. */
export function spanOf({ build }: Actor, distance: number): number {
  return distance / DISTANCE_SCALE / build.scale;
}

const MOST_EVENTS_SEARCHED = 24;

export function lastEventWhere(
  { journal, match }: Scene,
  matches: (event: Readonly<MatchEvent>) => boolean,
): Readonly<MatchEvent> | undefined {
  const end = indexFrom(journal, match.flow.frame);
  for (let index = end - 1; index >= Math.max(0, end - MOST_EVENTS_SEARCHED); index--) {
    if (matches(journal[index])) return journal[index];
  }
  return undefined;
}
