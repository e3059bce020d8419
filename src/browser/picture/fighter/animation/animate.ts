import { type Match, Phase, type Side } from "../../../../engine/index.ts";
import type { Scene } from "../../../../play/driver.ts";
import { isRoundOver } from "../../timing.ts";
import { BUILD_OF } from "../body/skeleton.ts";
import type { FighterOptions } from "../draw-fighter.ts";
import { actionPose } from "./actions.ts";
import { countdownPose, roundEndPose } from "./between-rounds.ts";
import type { Actor, Pose } from "./pose.ts";
import { stanceOf, withFeetPlanted } from "./standing.ts";

/** So that two identical fighters do not breathe in step. */
const SECOND_PLAYERS_LAG = 23;

/** The clock for breathing and cloth. It stops for hitstop, and slows at a round's end. */
export function bodyTime(match: Match, side: Side, { roundEndTime, idleFrames }: FighterOptions): number {
  const { flow, rules } = match;
  const fought =
    flow.phase === Phase.countdown ? flow.phaseFrame : rules.flow.countdownFrames + flow.fightFrames;
  return fought + idleFrames + (isRoundOver(match) ? roundEndTime : 0) + side * SECOND_PLAYERS_LAG;
}

export function actorIn(scene: Scene, side: Side, time: number): Actor {
  const fighter = scene.match.fighters[side];
  const build = BUILD_OF[scene.setup.players[side].fighter.look.build];
  const stance = stanceOf(scene.match, fighter, time);
  return { scene, fighter, build, stance, frame: fighter.actionFrame };
}

export function poseOf(actor: Actor, roundEndTime: number): Pose {
  const { match } = actor.scene;
  if (match.flow.phase === Phase.countdown)
    return withFeetPlanted(countdownPose(actor), actor.fighter, actor.build);
  const pose = isRoundOver(match) ? roundEndPose(actor, roundEndTime) : actionPose(actor);
  return withFeetPlanted(pose, actor.fighter, actor.build);
}
