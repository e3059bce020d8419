import type { Side } from "../../../core/sides.ts";
import type { Match } from "../../../core/state.ts";
import { Phase } from "../../../core/vocabulary.ts";
import type { Scene } from "../../../match/scene.ts";
import { isAftermath } from "../../aftermath.ts";
import { BUILD_OF } from "../body/builds.ts";
import type { Viewing } from "../viewing.ts";
import { actionPose } from "./actions.ts";
import type { Actor } from "./actor.ts";
import { aftermathPose, countdownPose } from "./between-rounds.ts";
import type { Pose } from "./pose.ts";
import { onFootprints, stanceOf } from "./standing.ts";

/** So that two of a kind do not breathe as one. */
const SECOND_PLAYERS_LAG = 23;

/** What breath and cloth go by. It stops for hitstop, and slows with the aftermath. */
export function bodyTime(match: Match, side: Side, { aftermathFrames, idleFrames }: Viewing): number {
  const { flow, rules } = match;
  const fought =
    flow.phase === Phase.countdown ? flow.phaseFrame : rules.flow.countdownFrames + flow.fightFrames;
  return fought + idleFrames + (isAftermath(match) ? aftermathFrames : 0) + side * SECOND_PLAYERS_LAG;
}

export function actorIn(scene: Scene, side: Side, time: number): Actor {
  const fighter = scene.match.fighters[side];
  const build = BUILD_OF[scene.setup.players[side].fighter.look.build];
  const stance = stanceOf(scene.match, fighter, time);
  return { scene, fighter, build, stance, frame: fighter.actionFrame };
}

export function poseOf(actor: Actor, aftermathFrames: number): Pose {
  const { match } = actor.scene;
  if (match.flow.phase === Phase.countdown)
    return onFootprints(countdownPose(actor), actor.fighter, actor.build);
  const pose = isAftermath(match) ? aftermathPose(actor, aftermathFrames) : actionPose(actor);
  return onFootprints(pose, actor.fighter, actor.build);
}
