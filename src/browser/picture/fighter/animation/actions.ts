import { Action } from "../../../../engine/index.ts";
import { progress } from "../../curves.ts";
import {
  BACKDASH,
  BLOCK,
  BREAK,
  DEFLECT,
  EVADE,
  GUARD,
  LANDING,
  PARRY,
  PARRY_MISSED,
  STEP,
  TECH,
} from "../poses/stances.ts";
import { attackPose, counterStancePose, feintPose, isFeinting } from "./attack.ts";
import {
  easingOff,
  heldPose,
  hitstunPose,
  knockdownPose,
  recoilPose,
  risingPose,
  rollingPose,
  staggerPose,
} from "./hurt.ts";
import { type Actor, blend, keyframed, type PartialPose, type Pose, posed } from "./pose.ts";
import { walking } from "./standing.ts";

/** A guard works on its first frame, so it is nearly up by then. It still breathes a little. */
function guardPose(actor: Actor): Pose {
  return blend(actor.stance, posed(actor, GUARD), 0.8 + 0.12 * progress(actor.frame, 0, 2));
}

/** In `working` for exactly the active frames, and out of it by way of `after`. */
function windowPose(actor: Actor, working: PartialPose, after: Pose): Pose {
  const { startup, active, actionFrames } = actor.fighter;
  const pose = posed(actor, working);
  const end = startup + Math.max(1, active);
  return keyframed(
    [
      [-startup - 1, actor.stance],
      [startup, pose],
      [end - 1, pose],
      [(end + actionFrames) / 2, after],
      [actionFrames, actor.stance],
    ],
    actor.frame,
  );
}

function dashPose(actor: Actor, flight: PartialPose): Pose {
  const { actionFrames } = actor.fighter;
  const pose = posed(actor, flight);
  return keyframed(
    [
      [-3, actor.stance],
      [1, pose],
      [actionFrames * 0.4, pose],
      [actionFrames * 0.75, posed(actor, LANDING)],
      [actionFrames, actor.stance],
    ],
    actor.frame,
  );
}

const POSE_OF: Readonly<Record<Action, (actor: Actor) => Pose>> = {
  [Action.stand]: ({ stance }) => stance,
  [Action.walkForward]: (actor) => walking(actor, 1),
  [Action.walkBack]: (actor) => walking(actor, -1),
  [Action.guard]: guardPose,
  [Action.attack]: attackPose,
  [Action.stance]: counterStancePose,
  [Action.parry]: (actor) => windowPose(actor, PARRY, posed(actor, PARRY_MISSED)),
  [Action.deflect]: (actor) => easingOff(actor, posed(actor, DEFLECT), 0.2, actor.stance),
  [Action.evade]: (actor) =>
    isFeinting(actor.fighter)
      ? feintPose(actor)
      : windowPose(actor, EVADE, blend(posed(actor, EVADE), actor.stance, 0.6)),
  [Action.step]: (actor) => dashPose(actor, STEP),
  [Action.backdash]: (actor) => dashPose(actor, BACKDASH),
  [Action.break]: (actor) => easingOff(actor, posed(actor, BREAK), 0.55, actor.stance),
  [Action.tech]: (actor) => easingOff(actor, posed(actor, TECH), 0.35, actor.stance),
  [Action.blockstun]: (actor) => easingOff(actor, posed(actor, BLOCK), 0.3, posed(actor, GUARD)),
  [Action.hitstun]: hitstunPose,
  [Action.stagger]: staggerPose,
  [Action.recoil]: recoilPose,
  [Action.held]: heldPose,
  [Action.knockdown]: knockdownPose,
  [Action.rise]: risingPose,
  [Action.roll]: rollingPose,
};

export function actionPose(actor: Actor): Pose {
  return POSE_OF[actor.fighter.action](actor);
}
