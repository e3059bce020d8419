// What the CPU could do next, and how an option becomes buttons.

import {
  Action,
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  clamp,
  DISTANCE_SCALE,
  forwardButton,
  groundBehind,
  isSafeFrom,
  MoveId,
  parryOf,
  rangeOf,
  type Side,
  startupOf,
  type Timing,
  threatRangeOf,
  walkSpeedOf,
} from "../../engine/index.ts";
import type { Dice } from "./dice.ts";
import type { Assessment } from "./evaluation.ts";
import { ALWAYS, type Course, contactFrame, courseOf, type Intent, NEVER } from "./exchange.ts";
import type { CpuState } from "./state.ts";

export interface Option extends Readonly<Intent> {
  /** Stand, walk, guard or Step. */
  readonly footwork: Action;
}

/** Nobody waits or walks for longer than this with their mind made up. */
const LONGEST_APPROACH_FRAMES = 14;
/** A Step and then a longer wind-up than this is seen and cut off. Only winning the round is worth that risk. */
const SLOWEST_AFTER_STEP = 11;
/** An attack aims this far inside its reach, as the opponent may have moved. */
const AIM_MARGIN = DISTANCE_SCALE / 10;
/** From further out than this, not even an outstretched limb or a Step will meet an attack. */
const HOPELESS = 1.5 * DISTANCE_SCALE;

function option(
  footwork: Action,
  startsAt: number,
  travel: number,
  action: Action,
  move: MoveId,
  hold: number,
): Option {
  return {
    action,
    move,
    startsAt,
    hold,
    guardFrames: footwork === Action.guard ? ALWAYS : 0,
    drift: 0,
    travel,
    footwork,
  };
}

/** Guards for `waitFrames`, and then presses. */
export function pressOption(action: Action, move: MoveId, waitFrames = 0, hold = 0): Option {
  return option(Action.guard, Math.max(0, waitFrames), 0, action, move, hold);
}

export function footworkOption(
  { match, mine: { fighter: me }, distance }: Assessment,
  footwork: Action,
  beatFrames: number,
  action: Action = Action.stand,
  move: MoveId = MoveId.light,
): Option {
  const { step, backdash } = me.config;
  const behind = groundBehind(match, me);
  // A course takes the whole Backdash for granted, so what the edge denies is given back.
  if (footwork === Action.backdash)
    return option(Action.stand, 0, Math.max(0, backdash.distance - behind), footwork, move, 0);
  const frames = footwork === Action.step ? step.frames : beatFrames;
  let travel = footwork === Action.step ? step.distance : 0;
  if (footwork === Action.walkForward) travel = frames * walkSpeedOf(match, me, 1);
  if (footwork === Action.walkBack) travel = -frames * walkSpeedOf(match, me, -1);
  return option(
    footwork,
    frames,
    clamp(travel, -behind, distance - 2 * match.rules.space.halfBody),
    action,
    move,
    0,
  );
}

/** Each attack on the spot, charged, and after walking or stepping into its range. */
export function attackOptions(scene: Assessment, dice: Dice): Option[] {
  const { mine, theirs, distance } = scene;
  const options: Option[] = [];
  for (const { move, startup, endsRound } of mine.usable) {
    const { id, charge } = move;
    const waitFrames = (isSafeFrom(theirs.fighter, move) ? theirs.freeAt : 0) - startup;
    if (move.counterStance !== null || waitFrames > LONGEST_APPROACH_FRAMES) continue;
    if (distance > threatRangeOf(move) + HOPELESS) continue;
    options.push(pressOption(Action.attack, id, waitFrames));
    if (charge !== null)
      options.push(
        pressOption(Action.attack, id, 0, Math.min(charge.frames, dice.between(1, 2 * charge.frames))),
      );

    const shortBy = distance + AIM_MARGIN - rangeOf(move);
    if (shortBy <= 0 || move.projectile !== null) continue;
    const walkFrames = Math.max(waitFrames, Math.ceil(shortBy / mine.walkSpeed));
    if (walkFrames <= LONGEST_APPROACH_FRAMES)
      options.push(footworkOption(scene, Action.walkForward, walkFrames, Action.attack, id));
    else if (shortBy <= mine.fighter.config.step.distance && (startup <= SLOWEST_AFTER_STEP || endsRound))
      options.push(footworkOption(scene, Action.step, 0, Action.attack, id));
  }
  return options;
}

/** An evade, and a parry and a stance or else a tech, each timed to meet the blow. */
export function timedDefences(scene: Assessment, blow: Course): Option[] {
  const { match, mine } = scene;
  const frame = contactFrame(scene, blow, courseOf(scene, mine, pressOption(Action.stand, MoveId.light), 0));
  if (frame === NEVER || frame < 0) return [];
  const waitFor = ({ startup, active }: Timing): number => frame - startup - (active >> 1);
  const options = [pressOption(Action.evade, MoveId.light, waitFor(match.rules.evade))];
  if (!blow.attack.isGrab)
    options.push(pressOption(Action.parry, MoveId.light, waitFor(parryOf(match, mine.fighter))));
  for (const { move } of mine.usable) {
    if (move.counterStance !== null && !blow.attack.isGrab)
      options.push(pressOption(Action.stance, move.id, waitFor(move.counterStance)));
    if (move.id === MoveId.grab && blow.attack.isGrab)
      options.push(pressOption(Action.attack, move.id, frame + (match.rules.tech.window >> 1)));
  }
  return options.filter(({ startsAt }) => startsAt <= LONGEST_APPROACH_FRAMES);
}

export function footworkButtons(footwork: Action, side: Side): Buttons {
  if (footwork === Action.walkForward) return forwardButton(side);
  if (footwork === Action.walkBack) return backButton(side);
  if (footwork === Action.step) return forwardButton(side) | Button.evade;
  if (footwork === Action.backdash) return backButton(side) | Button.evade;
  if (footwork === Action.parry) return Button.parry;
  if (footwork === Action.evade) return Button.evade;
  return footwork === Action.guard ? Button.guard : 0;
}

function pressAttack(cpu: CpuState, { move: id, hold }: Option): Buttons {
  const { now, me } = cpu;
  const move = me.config.moves[id];
  const activeAt = now.flow.frame + startupOf(now, me, move);
  cpu.cancelFrame = activeAt + Math.max(move.hitstop, move.active);
  cpu.releaseFrame = hold > 0 ? activeAt - (move.charge?.release ?? 0) + hold : -1;
  cpu.hasTriedCancel = false;
  return buttonsFor(move, me.side);
}

/** This frame's buttons, or nothing when there is no plan left to follow. */
export function followPlan(cpu: CpuState): Buttons | undefined {
  const { plan, now, me } = cpu;
  if (plan === undefined) return undefined;
  if (now.flow.frame - cpu.planFrame < plan.startsAt) return footworkButtons(plan.footwork, me.side);
  cpu.plan = undefined;
  if (plan.action === Action.attack || plan.action === Action.stance) return pressAttack(cpu, plan);
  return plan.action === Action.stand ? undefined : footworkButtons(plan.action, me.side);
}

export function adopt(cpu: CpuState, plan: Option): Buttons | undefined {
  cpu.plan = plan;
  cpu.planFrame = cpu.now.flow.frame;
  return followPlan(cpu);
}
