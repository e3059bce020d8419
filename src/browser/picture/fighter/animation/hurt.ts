import {
  Action,
  AttackKind,
  DISTANCE_SCALE,
  type Fighter,
  groundBehind,
  type Match,
  type MatchEvent,
  moveOf,
  xOf,
} from "../../../../engine/index.ts";
import { between, easeInOut, easeOut, progress } from "../../curves.ts";
import {
  DAZED,
  FLYING,
  GUARD_BROKEN,
  HELD,
  HIT_HIGH,
  HIT_LOW,
  KIPPING,
  KNEELING,
  LYING,
  PULLED,
  RECOIL,
  REELING,
  SITTING,
  SLAMMED,
  SPRINGING,
  TUCKED,
  WINCING,
} from "../poses/reactions.ts";
import { LANDING } from "../poses/stances.ts";
import { attackAnimationOf } from "./archetype.ts";
import {
  type Actor,
  blend,
  carried,
  keyframed,
  lastEventWhere,
  type PartialPose,
  type Pose,
  posed,
  spanOf,
  withHipMoved,
} from "./pose.ts";
import { strikeHeight } from "./reach.ts";

/** A blow that lands below this doubles its victim over. */
const CHEST_HEIGHT = 1.25;

const SNAP_BACK_FRAMES = 6;

/**
 * A fighter who is stopped at full stretch is far ahead of their centre. They are drawn where the two met,
 * less `limb`, and thrown back from there: otherwise the blow would land on air.
 */
function fromMeeting(
  actor: Actor,
  pose: Pose,
  meeting: MatchEvent | undefined,
  frame: number,
  limb = 0,
): Pose {
  const { fighter, scene } = actor;
  if (!meeting) return pose;
  const gap = Math.abs(meeting.x - xOf(fighter)) - scene.match.rules.space.halfBody - limb;
  const left = 1 - easeOut(progress(frame, 0, SNAP_BACK_FRAMES));
  return carried(pose, spanOf(actor, Math.max(0, gap)) * left, 0);
}

interface Blow {
  readonly hit: MatchEvent | undefined;
  /** As it lands, and a moment later. */
  readonly impact: Pose;
  readonly after: Pose;
  readonly isThrow: boolean;
}

function blowTaken(actor: Actor): Blow {
  const { opponent } = actor.fighter;
  const hit = lastEventWhere(actor.scene, ({ type, side }) => type === "hit" && side === opponent.side);
  const move = opponent.config.moves[hit?.move ?? opponent.move];
  const isThrow = move.base === AttackKind.grab;
  if (move.pull > 0) return { hit, impact: posed(actor, HELD), after: posed(actor, PULLED), isThrow };
  const isLow = !isThrow && strikeHeight(actor.scene, opponent.side, move.id) < CHEST_HEIGHT;
  const impact = posed(actor, isThrow ? REELING : isLow ? HIT_LOW : HIT_HIGH);
  if (isLow) return { hit, impact, after: withHipMoved(impact, -0.08, -0.08), isThrow };
  const after = blend(impact, posed(actor, REELING), move.base === AttackKind.light ? 0.2 : 1);
  return { hit, impact, after, isThrow };
}

export function hitstunPose(actor: Actor): Pose {
  const { actionFrames } = actor.fighter;
  const { hit, impact, after } = blowTaken(actor);
  const pose = keyframed(
    [
      [0, impact],
      [Math.min(4, actionFrames * 0.2), after],
      [actionFrames * 0.7, posed(actor, WINCING)],
      [actionFrames, actor.stance],
    ],
    actor.frame,
  );
  return fromMeeting(actor, pose, hit, actor.frame);
}

const PARRIED_LIMB = 0.3 * DISTANCE_SCALE;

export function recoilPose(actor: Actor): Pose {
  const parry = lastEventWhere(actor.scene, ({ type }) => type === "parry");
  const pose = easingOff(actor, posed(actor, RECOIL), 0.55, actor.stance);
  return fromMeeting(actor, pose, parry, actor.frame / 2, PARRIED_LIMB);
}

export function staggerPose(actor: Actor): Pose {
  const { actionFrames } = actor.fighter;
  const dazed = posed(actor, DAZED);
  return keyframed(
    [
      [actionFrames * 0.1, posed(actor, GUARD_BROKEN)],
      [actionFrames * 0.4, { ...dazed, lean: -10, head: -6 }],
      [actionFrames * 0.8, withHipMoved(dazed, 0.05, -0.04)],
      [actionFrames, actor.stance],
    ],
    actor.frame,
  );
}

const HOIST_FRAMES = 8;

/** How high a thrower has lifted their victim, as the hold runs out. */
export function hoistOf({ flow }: Match, thrower: Fighter): number {
  const highest = attackAnimationOf(thrower.config, moveOf(thrower)).hoist ?? 0.12;
  return highest * easeInOut(1 - progress(flow.hitstop, 0, HOIST_FRAMES));
}

export function heldPose(actor: Actor): Pose {
  return carried(posed(actor, HELD), 0, hoistOf(actor.scene.match, actor.fighter.opponent));
}

/** From the fighter's centre to their shoulders, when they lie on their back. */
export const LYING_LENGTH = 0.85 * DISTANCE_SCALE;

/** A pose on the ground, where a thicker body lies higher. */
function grounded(actor: Actor, changes: PartialPose): Pose {
  return withHipMoved(posed(actor, changes), 0, 0.19 * (actor.build.chest - 1) + 0.015);
}

export const FLIGHT_FRAMES = 20;

/** Off the feet, onto the back, and one small bounce. */
export function floored(actor: Actor, frame: number): Pose {
  const { hit, impact, isThrow } = blowTaken(actor);
  const [flying, slammed, lying] = [FLYING, SLAMMED, LYING].map((changes) => grounded(actor, changes));
  if (frame < FLIGHT_FRAMES) {
    const share = frame / FLIGHT_FRAMES;
    const pose =
      share < 0.3
        ? blend(impact, flying, Math.sqrt(share / 0.3))
        : blend(flying, slammed, progress(share, 0.3, 1) ** 2);
    const height = isThrow
      ? 0.6 * Math.sin(share * Math.PI) + 0.4 * (1 - share)
      : 0.22 * Math.sin(share * Math.PI);
    return fromMeeting(actor, carried(pose, 0, height), hit, frame);
  }
  const settled = progress(frame, FLIGHT_FRAMES, FLIGHT_FRAMES + 13);
  return carried(blend(slammed, lying, settled * settled), 0, 0.08 * Math.sin(settled * Math.PI));
}

const RISING_FRAMES = 40;

/** How much of a fighter would lie on thin air or in a wall, unless they are going over the edge. */
function overhangOf({ scene: { match }, fighter }: Actor): number {
  const ground = groundBehind(match, fighter) - fighter.slide;
  return ground < 0 && !match.stage.walls ? 0 : Math.max(0, LYING_LENGTH - Math.max(0, ground));
}

/** From `down` to standing, as `untilUp` runs from `-RISING_FRAMES` to 0. */
function gettingUp(actor: Actor, down: Pose, untilUp: number, landed: number): Pose {
  const isFlat = Math.min(landed, 1 - progress(untilUp, -RISING_FRAMES, -8));
  const pose = keyframed(
    [
      [-RISING_FRAMES, down],
      [-RISING_FRAMES * 0.65, grounded(actor, SITTING)],
      [-RISING_FRAMES * 0.3, posed(actor, { ...KNEELING, head: 10, expression: "set" })],
      [0, actor.stance],
    ],
    untilUp,
  );
  return carried(pose, spanOf(actor, overhangOf(actor)) * isFlat, 0);
}

export function knockdownPose(actor: Actor): Pose {
  const { actionFrames } = actor.fighter;
  const haste = Math.max(1, (2 * RISING_FRAMES) / actionFrames);
  const down = floored(actor, actor.frame * haste);
  return gettingUp(
    actor,
    down,
    (actor.frame - actionFrames) * haste,
    progress(actor.frame, 0, FLIGHT_FRAMES),
  );
}

/** A quick rise is a spring from the back onto the feet. */
export function risingPose(actor: Actor): Pose {
  const share = actor.frame / actor.fighter.actionFrames;
  const pose = keyframed(
    [
      [-0.05, grounded(actor, LYING)],
      [0.25, grounded(actor, KIPPING)],
      [0.52, posed(actor, SPRINGING)],
      [0.78, posed(actor, LANDING)],
      [1, actor.stance],
    ],
    share,
  );
  return carried(pose, spanOf(actor, overhangOf(actor)) * (1 - progress(share, 0.25, 0.78)), 0);
}

/** Back over the shoulders for the frames that are safe, and up from a crouch in those that are not. */
export function rollingPose(actor: Actor): Pose {
  const { active, actionFrames } = actor.fighter;
  const tucked = grounded(actor, TUCKED);
  const turned = progress(actor.frame, 0, active);
  if (turned === 1)
    return blend(tucked, actor.stance, easeOut(progress(actor.frame, active - 1, actionFrames)));
  // Lying on the back is already a quarter of the turn.
  const flat = carried({ ...tucked, lean: 0, bend: 0, head: 0 }, 0, -0.15);
  const curled = blend(flat, tucked, easeOut(progress(turned, -0.05, 0.3)));
  const pose = carried(
    curled,
    spanOf(actor, overhangOf(actor)) * (1 - turned),
    0.24 * Math.sin(turned ** 1.6 * Math.PI),
  );
  return { ...pose, spin: between(-90, -360, turned) };
}

/** Holds a pose for the first part of the action, then returns to `rest`. */
export function easingOff({ fighter, frame }: Actor, held: Pose, holdShare: number, rest: Pose): Pose {
  return blend(
    held,
    rest,
    easeInOut(progress(frame, fighter.actionFrames * holdShare, fighter.actionFrames)),
  );
}

export function isShaken(action: Action): boolean {
  return action >= Action.blockstun;
}
