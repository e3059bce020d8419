// The simulation stops at a round's last blow. Falls, victory poses and bows are only animation.

import { Action, DISTANCE_SCALE, groundBehind, isFree, Loss } from "../../../../engine/index.ts";
import { easeInOut, progress } from "../../curves.ts";
import { BOW, TRIUMPHS, UPRIGHT } from "../poses/ceremony.ts";
import { FLYING, KNEELING, TOPPLING } from "../poses/reactions.ts";
import { actionPose } from "./actions.ts";
import { archetypeOf } from "./archetype.ts";
import { FLIGHT_FRAMES, floored, LYING_LENGTH } from "./hurt.ts";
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
} from "./pose.ts";

/** A pose that keeps a little of the stance's breathing. */
function breathing(actor: Actor, changes: PartialPose): Pose {
  return blend(actor.stance, posed(actor, changes), 0.95);
}

/** Before the first round the fighters bow. Before the others they only settle into their stances. */
export function countdownPose(actor: Actor): Pose {
  const { flow, rules } = actor.scene.match;
  const upright = posed(actor, UPRIGHT);
  const greeting = flow.round === 1 ? posed(actor, BOW) : upright;
  return keyframed(
    [
      [0.08, upright],
      [0.22, greeting],
      [0.34, greeting],
      [0.48, upright],
      [0.56, upright],
      [0.68, actor.stance],
    ],
    flow.phaseFrame / Math.max(1, rules.flow.countdownFrames),
  );
}

/** The action that the round's end interrupted plays to its end. */
function finishing(actor: Actor, time: number): Pose {
  const { fighter, frame } = actor;
  if (isFree(fighter)) return blend(actionPose(actor), actor.stance, progress(time, 0, 10));
  const pose = actionPose({ ...actor, frame: Math.min(frame + time, fighter.actionFrames) });
  return blend(pose, actor.stance, progress(frame + time, fighter.actionFrames, fighter.actionFrames + 8));
}

const FALL_GRAVITY = 0.006;
const DEEPEST_FALL = 40;

function fallingOff(actor: Actor, time: number): Pose {
  const toppling = keyframed(
    [
      [0, actionPose(actor)],
      [6, posed(actor, actor.fighter.action === Action.knockdown ? FLYING : TOPPLING)],
      [26, posed(actor, { ...FLYING, expression: "shout", flow: -1.3 })],
    ],
    time,
  );
  const drop = Math.min(DEEPEST_FALL, FALL_GRAVITY * Math.max(0, time - 5) ** 2);
  // The plank may have gone from under a fighter at the opponent's end.
  const outward = actor.fighter.advance > 0 ? 1 : -1;
  return carried(toppling, outward * 1.55 * (1 - Math.exp(-time / 10)), -drop);
}

function cutDown(actor: Actor, time: number): Pose {
  const { fighter, scene } = actor;
  const thrown = (fighter.loss === Loss.decisive ? 0.9 : 0.55) * DISTANCE_SCALE;
  const travel = Math.min(thrown, groundBehind(scene.match, fighter) - LYING_LENGTH);
  const share = 1 - (1 - progress(time, 0, FLIGHT_FRAMES + 12)) ** 2;
  return carried(floored(actor, time), -spanOf(actor, travel) * share, 0);
}

/** A round's end that a rollback could still take back is not celebrated. */
function isConfirmed({ scene }: Actor): boolean {
  const end = lastEventWhere(scene, ({ type }) => type === "roundEnd");
  return scene.confirmedFrame > (end?.frame ?? scene.match.flow.frame - 1);
}

function triumphant(actor: Actor, time: number): Pose {
  const rest = finishing(actor, time);
  if (!isConfirmed(actor)) return rest;
  const triumph = breathing(actor, TRIUMPHS[archetypeOf(actor.fighter.config)]);
  const pose = blend(rest, triumph, easeInOut(progress(time, 50, 68)));
  if (!actor.scene.match.flow.decided) return pose;
  const [upright, bow] = [breathing(actor, UPRIGHT), posed(actor, BOW)];
  return keyframed(
    [
      [180, pose],
      [200, upright],
      [225, bow],
      [260, bow],
      [290, upright],
    ],
    time,
  );
}

export function roundEndPose(actor: Actor, time: number): Pose {
  const { loss, action, actionFrame } = actor.fighter;
  if (loss === Loss.none) return triumphant(actor, time);
  if (loss === Loss.ringOut) return fallingOff(actor, time);
  if (loss === Loss.decisive || loss === Loss.ko) return cutDown(actor, time);
  if (action === Action.knockdown) return floored(actor, actionFrame + time);
  const rest = finishing(actor, time);
  return isConfirmed(actor)
    ? blend(rest, breathing(actor, KNEELING), easeInOut(progress(time, 30, 60)))
    : rest;
}
