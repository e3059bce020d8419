import { NOBODY } from "../sides.ts";
import { distanceOf, emit, type Fighter, forBoth, type Match, moveOf } from "../state.ts";
import { DISTANCE_SCALE, divide, percentOf } from "../units.ts";
import { Action, Loss } from "../vocabulary.ts";
import { inStartup, recoveryFrame } from "./actions.ts";
import { releaseFramesOf } from "./attacks.ts";
import { healthRulesOf } from "./meters.ts";

/** How far from the middle the ground now ends, on both sides. */
export function edgeOf({ stage, flow }: Match): number {
  return stage.edge - stage.plankWidth * flow.planksFallen;
}

/** The ground that a fighter has left behind them. */
export function groundBehind(match: Match, fighter: Fighter): number {
  return edgeOf(match) + fighter.advance;
}

/** Fighting frames until the end planks fall, once their warning has begun; otherwise -1. */
export function framesUntilPlankFall({ stage, flow }: Match): number {
  if (stage.plankFalls.length === 0) return -1;
  const falls = stage.plankFalls[(flow.round - 1) % stage.plankFalls.length];
  if (flow.planksFallen >= falls.length) return -1;
  const frames = falls[flow.planksFallen] - flow.fightFrames;
  return frames <= stage.plankWarningFrames ? frames : -1;
}

function fallWithPlank(match: Match, fighter: Fighter): void {
  if (fighter.loss === Loss.none && Math.abs(fighter.advance) > edgeOf(match)) fighter.loss = Loss.ringOut;
}

export function tickPlanks(match: Match): void {
  const frames = framesUntilPlankFall(match);
  if (frames === match.stage.plankWarningFrames) emit(match, "plankWarning", NOBODY);
  if (frames !== 0) return;
  match.flow.planksFallen++;
  emit(match, "plankFall", NOBODY);
  forBoth(match, fallWithPlank);
}

/** A slide covers a quarter of what is left each frame, so knockback is sharp and then eases out. */
const SLIDE_DIVISOR = 4;
const SLOWEST_SLIDE = DISTANCE_SCALE / 40;

/** One frame's share of a dash that starts fast and slows to a stop. The shares add up exactly. */
function dashStride(distance: number, frame: number, frames: number): number {
  const left = frames - frame;
  const whole = frames * frames;
  return divide(distance * left * left, whole) - divide(distance * (left - 1) * (left - 1), whole);
}

export function speedPercentOf(match: Match, fighter: Fighter): number {
  return (
    healthRulesOf(match, fighter).speedPercent + match.rules.pressure.speedBonusPercent[fighter.pressure]
  );
}

/** A frame's walk: forward for a `lean` of 1, and back for -1. */
export function walkSpeedOf(match: Match, fighter: Fighter, lean: number): number {
  const { walkForward, walkBack } = fighter.config;
  return percentOf(lean > 0 ? walkForward : walkBack, speedPercentOf(match, fighter));
}

function lungeWith(fighter: Fighter, framesLeft: number): number {
  const { lunge } = moveOf(fighter);
  const frames = releaseFramesOf(fighter);
  if (framesLeft <= 0 || framesLeft >= frames) return framesLeft <= 0 ? 0 : lunge;
  const left = divide(Math.abs(lunge) * framesLeft * framesLeft, frames * frames);
  return lunge < 0 ? 0 - left : left;
}

/** The ground that the attack under way has still to cover before it is active. */
export function lungeLeft(fighter: Fighter): number {
  return lungeWith(fighter, fighter.startup - fighter.actionFrame - 1);
}

function attackStride(fighter: Fighter): number {
  if (inStartup(fighter))
    return lungeWith(fighter, fighter.startup - fighter.actionFrame) - lungeLeft(fighter);
  const { retreat, recovery } = moveOf(fighter);
  const frame = recoveryFrame(fighter);
  return frame < 0 || retreat === 0 ? 0 : 0 - dashStride(retreat, frame, recovery);
}

/** How far forward the fighter means to go on this frame. */
function strideOf(match: Match, fighter: Fighter): number {
  const { actionFrame, actionFrames, config } = fighter;
  switch (fighter.action) {
    case Action.walkForward:
      return walkSpeedOf(match, fighter, 1);
    case Action.walkBack:
      return 0 - walkSpeedOf(match, fighter, -1);
    case Action.step:
      return dashStride(config.step.distance, actionFrame, actionFrames);
    case Action.backdash:
      return 0 - dashStride(config.backdash.distance, actionFrame, actionFrames);
    case Action.attack:
      return attackStride(fighter);
    case Action.roll:
      return 0 - dashStride(match.rules.wakeUp?.rollDistance ?? 0, actionFrame, actionFrames);
    default:
      return 0;
  }
}

function retreat(match: Match, fighter: Fighter, distance: number): void {
  fighter.advance = Math.max(-edgeOf(match), fighter.advance - distance);
}

function fallsAfter(match: Match, fighter: Fighter, distance: number): boolean {
  return fighter.slideCanFall === 1 && !match.stage.walls && distance > groundBehind(match, fighter);
}

/** Whether what is left of the fighter's slide ends past an open edge. */
export function isSlidingOut(match: Match, fighter: Fighter): boolean {
  return fallsAfter(match, fighter, fighter.slide);
}

function slideStride(left: number): number {
  return Math.min(left, Math.max(SLOWEST_SLIDE, divide(left, SLIDE_DIVISOR)));
}

/** Takes this frame's share off a pull, and gives it. */
function takePull(fighter: Fighter): number {
  if (fighter.slide >= 0) return 0;
  const distance = slideStride(0 - fighter.slide);
  fighter.slide += distance;
  return distance;
}

export function pullIn(match: Match, fighter: Fighter, distance: number): void {
  fighter.slide = 0 - Math.min(distance, distanceOf(match) - 2 * match.rules.space.halfBody);
  fighter.slideCanFall = 0;
}

function slide(match: Match, fighter: Fighter): void {
  if (fighter.slide <= 0) return;
  const distance = slideStride(fighter.slide);
  fighter.slide -= distance;
  if (fallsAfter(match, fighter, distance)) {
    fighter.advance -= distance;
    fighter.loss = Loss.ringOut;
  } else {
    retreat(match, fighter, distance);
  }
  if (fighter.slide === 0) fighter.slideCanFall = 0;
}

export function knockBack(fighter: Fighter, distance: number, canFall: boolean): void {
  fighter.slide = Math.max(0, fighter.slide) + distance;
  if (canFall && distance > 0) fighter.slideCanFall = 1;
}

/** Nobody is pushed by a walk: fighters who would overlap share the room between them. */
function closeIn(match: Match, stride0: number, stride1: number): void {
  const room = distanceOf(match) - 2 * match.rules.space.halfBody;
  const wanted = stride0 + stride1;
  match.fighters[0].advance += wanted > room ? divide(room * stride0, wanted) : stride0;
  match.fighters[1].advance += wanted > room ? divide(room * stride1, wanted) : stride1;
}

export function moveFighters(match: Match): void {
  const stride0 = strideOf(match, match.fighters[0]);
  const stride1 = strideOf(match, match.fighters[1]);
  if (stride0 < 0) retreat(match, match.fighters[0], -stride0);
  if (stride1 < 0) retreat(match, match.fighters[1], -stride1);
  forBoth(match, slide);
  closeIn(
    match,
    Math.max(0, stride0) + takePull(match.fighters[0]),
    Math.max(0, stride1) + takePull(match.fighters[1]),
  );
}
