import {
  Action,
  DISTANCE_SCALE,
  type Fighter,
  HealthState,
  healthStateOf,
  type Match,
} from "../../../../engine/index.ts";
import { easeInOut, progress } from "../../curves.ts";
import type { Build } from "../body/skeleton.ts";
import { SECOND_STANCE, SPENT, STANCES } from "../poses/stances.ts";
import { type Archetype, archetypeOf } from "./archetype.ts";
import { type Actor, blend, type Foot, nudged, type Pose, withHipMoved } from "./pose.ts";

/** Frames to a breath, and how far the hips sink with it. */
const RHYTHMS: Readonly<Record<Archetype, readonly [frames: number, depth: number]>> = {
  even: [72, 0.014],
  quick: [36, 0.024],
  long: [120, 0.01],
  grappler: [96, 0.018],
  thrower: [48, 0.02],
  mantis: [150, 0.008],
};
const PANT_FRAMES = 38;

function wave(time: number, frames: number, lag = 0): number {
  return Math.sin((time / frames - lag) * 2 * Math.PI);
}

/** The stance, breathing, and as tired as the fighter is. */
export function stanceOf(match: Match, fighter: Fighter, time: number): Pose {
  const archetype = archetypeOf(fighter.config);
  const health = healthStateOf(match, fighter);
  const isBroken = health === HealthState.broken;
  const isPanting = health >= HealthState.wounded || fighter.exhaustion > 0;
  const weariness = isBroken || fighter.exhaustion > 0 ? 1 : isPanting ? 0.35 : 0;
  const fresh = fighter.stance ? SECOND_STANCE : STANCES[archetype];
  // The second stance changes the moves, so it must show however tired the fighter is.
  const stance = blend(fresh, { ...fresh, ...SPENT }, fighter.stance ? weariness / 4 : weariness);
  const [frames, depth] = isPanting ? [PANT_FRAMES, 0.02] : RHYTHMS[archetype];
  const stagger = isBroken ? wave(time, 130) + 0.4 * wave(time, 53) : 0;
  return {
    ...withHipMoved(stance, 0.008 * wave(time, frames * 2) + 0.05 * stagger, depth * wave(time, frames)),
    lean: stance.lean + 4 * stagger,
    bend: stance.bend - (isPanting ? 6 : 1.5) * wave(time, frames, 0.1),
    head: stance.head - (isPanting ? 5 : 1) * wave(time, frames, 0.2),
    lead: nudged(stance.lead, 0.012 * wave(time, frames, 0.35), depth * wave(time, frames, 0.2)),
    rear: nudged(stance.rear, 0, depth * wave(time, frames, 0.28)),
    expression: isPanting ? "spent" : stance.expression,
  };
}

/** Over each step, how far the hips rise, and the degrees that the trunk rocks. Magpie hops, and Mantis sways. */
const GAITS: Readonly<Record<Archetype, readonly [bounce: number, rock: number]>> = {
  even: [0, 0],
  quick: [0.015, 0],
  long: [0, 0],
  grappler: [-0.02, 2],
  thrower: [0.06, -2],
  mantis: [-0.03, 6],
};

export function walking({ stance, fighter, frame }: Actor, direction: 1 | -1): Pose {
  const [bounce, rock] = GAITS[archetypeOf(fighter.config)];
  const step = wave(fighter.advance / DISTANCE_SCALE, STRIDE);
  const moving = {
    ...withHipMoved(stance, 0, bounce * Math.abs(step)),
    lean: stance.lean + 5 * direction + rock * step,
    lead: nudged(stance.lead, 0.008 * rock * step),
    flow: direction > 0 ? 0.45 : -0.3,
  };
  return blend(stance, moving, easeInOut(progress(frame, -1, 8)));
}

/** Stage units from one footprint to the same foot's next. The starting places lie a whole number of these apart. */
const STRIDE = 0.75;
const FOOT_LIFT = 0.075;
/** A little short of a straight leg, with the height of the ankle left out. */
const LEG_SPAN = 0.9;

/**
 * Footprints are fixed to the stage, so a foot on the ground never slides, however the player wavers,
 * and a rollback needs no memory of the walk. Each foot spends half of a stride on its print.
 */
export function withFeetPlanted(pose: Pose, fighter: Fighter, build: Build): Pose {
  if (pose.footing === 0) return pose;
  const isWalking = fighter.action === Action.walkForward || fighter.action === Action.walkBack;
  // Counted from where a slide will end, so that the feet skid through a knockback and do not patter.
  const strides = (fighter.advance - fighter.slide) / DISTANCE_SCALE / STRIDE;
  const place = (foot: Foot, offset: number): Foot => {
    const phase = strides + offset - Math.floor(strides + offset);
    const swing = progress(phase, 0.5, 1);
    const ahead = (((swing + easeInOut(swing)) / 2 - phase + 0.25) * STRIDE) / build.scale;
    const lift = isWalking ? FOOT_LIFT * Math.sin(swing * Math.PI) : 0;
    return nudged(foot, ahead * pose.footing, lift * pose.footing);
  };
  const leadFoot = place(pose.leadFoot, 0.75);
  const rearFoot = place(pose.rearFoot, 0.25);
  const widest = Math.max(leadFoot[0] - pose.hip[0], pose.hip[0] - rearFoot[0]) - 0.05;
  const highest = 0.075 + Math.sqrt(Math.max(0.3, LEG_SPAN ** 2 - widest ** 2));
  const sink = Math.max(0, Math.min(0.12, pose.hip[1] - highest)) * pose.footing;
  return { ...withHipMoved(pose, 0, -sink), leadFoot, rearFoot, footing: 0 };
}
