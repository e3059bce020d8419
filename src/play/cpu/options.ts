// What a fighter could do next: some footwork, and then perhaps one press.

import {
  Action,
  Button,
  type Buttons,
  backButton,
  clamp,
  DISTANCE_SCALE,
  divide,
  forwardButton,
  groundBehind,
  MoveId,
  Refusal,
  type Side,
  specialRefusal,
  startupOf,
} from "../../engine/index.ts";
import { type Assessment, backSpeed, forwardSpeed, type RatedAttack } from "./evaluation.ts";
import { rangeOf } from "./prediction.ts";
import type { CpuState } from "./state.ts";

export interface Option {
  /** Stand, walk, guard, Step or Backdash. */
  readonly footwork: Action;
  readonly frames: number;
  /** The ground that the footwork gains. */
  readonly travel: number;
  /** An attack, stance, parry or evade. `stand` is for none. */
  readonly press: Action;
  readonly move: MoveId;
}

/** Nobody walks further than this with their mind made up. */
const LONGEST_APPROACH_FRAMES = 14;
/** An attack aims this far inside its reach, as the opponent may have moved. */
const AIM_MARGIN = DISTANCE_SCALE / 10;

export function footworkOption(
  { match, me, distance }: Assessment,
  footwork: Action,
  beatFrames: number,
): Option {
  const { step, backdash, space } = match.rules;
  let frames = beatFrames;
  let travel = 0;
  if (footwork === Action.walkForward) travel = frames * forwardSpeed(match, me);
  if (footwork === Action.walkBack) travel = -frames * backSpeed(match, me);
  if (footwork === Action.step) [frames, travel] = [step.frames, step.distance];
  if (footwork === Action.backdash) {
    [frames, travel] = [backdash.startup + backdash.active + backdash.recovery, -backdash.distance];
  }
  travel = clamp(travel, -groundBehind(match, me), distance - 2 * space.halfBody);
  return { footwork, frames, travel, press: Action.stand, move: MoveId.light };
}

function followedBy({ footwork, frames, travel }: Option, press: Action, move: MoveId): Option {
  return { footwork, frames, travel, press, move };
}

/** Guards for `waitFrames`, and then presses. */
export function pressOption(press: Action, move: MoveId, waitFrames = 0): Option {
  return { footwork: Action.guard, frames: Math.max(0, waitFrames), travel: 0, press, move };
}

export function isStance({ me }: Assessment, move: MoveId): boolean {
  return move === MoveId.special && me.config.stance !== null;
}

export function usableAttacks({ me, mine }: Assessment): RatedAttack[] {
  if (me.exhaustion > 0) return [];
  // A fighter with no forward Heavy has the plain one twice.
  return mine.filter(
    ({ move }, id) => move.id === id && (id !== MoveId.special || specialRefusal(me) === Refusal.none),
  );
}

/** The first frame on which a blow can touch the opponent at all. */
function firstChance({ me, theyAreFreeAt }: Assessment, { move }: RatedAttack): number {
  const { action } = me.opponent;
  const isReeling = action === Action.hitstun || action === Action.blockstun;
  return action === Action.knockdown || (isReeling && move.base === MoveId.grab) ? theyAreFreeAt : 0;
}

/** Each attack on the spot, and after walking or stepping into its range. */
export function attackOptions(assessment: Assessment): Option[] {
  const { match, me, distance } = assessment;
  const options: Option[] = [];
  for (const attack of usableAttacks(assessment)) {
    const { id } = attack.move;
    if (isStance(assessment, id)) continue;
    const waitFrames = firstChance(assessment, attack) - attack.startup;
    if (waitFrames > LONGEST_APPROACH_FRAMES) continue;
    options.push(pressOption(Action.attack, id, waitFrames));

    const shortBy = distance + AIM_MARGIN - rangeOf(attack.move);
    if (shortBy <= 0) continue;
    const walkFrames = Math.max(waitFrames, divide(shortBy, forwardSpeed(match, me)) + 1);
    if (walkFrames <= LONGEST_APPROACH_FRAMES) {
      options.push(followedBy(footworkOption(assessment, Action.walkForward, walkFrames), Action.attack, id));
    } else if (shortBy <= match.rules.step.distance && assessment.theyAreFreeAt > match.rules.step.frames) {
      options.push(followedBy(footworkOption(assessment, Action.step, 0), Action.attack, id));
    }
  }
  return options;
}

/** A parry, an evade and a stance, each timed to meet a blow that arrives on `blowFrame`. */
export function timedDefences(assessment: Assessment, blowFrame: number): Option[] {
  const { match, me } = assessment;
  const { stance } = me.config;
  const options = [
    pressOption(Action.parry, MoveId.light, blowFrame - match.rules.parry.startup - 1),
    pressOption(Action.evade, MoveId.light, blowFrame - match.rules.evade.startup - 1),
  ];
  if (stance !== null && specialRefusal(me) === Refusal.none) {
    options.push(pressOption(Action.stance, MoveId.special, blowFrame - stance.startup - stance.active + 1));
  }
  return options.filter(({ frames }) => frames <= LONGEST_APPROACH_FRAMES);
}

// Turns a chosen option into buttons, frame by frame.

/** By `MoveId`. */
const MOVE_BUTTONS = [Button.light, Button.heavy, Button.grab, Button.heavy, Button.special];

export function attackButtons(move: MoveId, side: Side): Buttons {
  return MOVE_BUTTONS[move] | (move === MoveId.forwardHeavy ? forwardButton(side) : 0);
}

export function footworkButtons(footwork: Action, side: Side): Buttons {
  if (footwork === Action.walkForward) return forwardButton(side);
  if (footwork === Action.walkBack) return backButton(side);
  if (footwork === Action.step) return forwardButton(side) | Button.evade;
  if (footwork === Action.backdash) return backButton(side) | Button.evade;
  return footwork === Action.guard ? Button.guard : 0;
}

function pressFor(cpu: CpuState, { press, move }: Option): Buttons {
  const { now, me } = cpu;
  if (press === Action.parry) return Button.parry;
  if (press === Action.evade) return Button.evade;
  if (move === MoveId.light) {
    const light = me.config.moves[move];
    cpu.cancelFrame = now.flow.frame + startupOf(now, me, light) + Math.max(light.hitstop, light.active);
  }
  return attackButtons(move, me.side);
}

/** This frame's buttons, or nothing when there is no plan left to follow. */
export function followPlan(cpu: CpuState): Buttons | undefined {
  const { plan, now, me } = cpu;
  if (plan === undefined) return undefined;
  if (now.flow.frame - cpu.planFrame < plan.frames) return footworkButtons(plan.footwork, me.side);
  cpu.plan = undefined;
  return plan.press === Action.stand ? undefined : pressFor(cpu, plan);
}

export function adopt(cpu: CpuState, option: Option): Buttons | undefined {
  cpu.plan = option;
  cpu.planFrame = cpu.now.flow.frame;
  return followPlan(cpu);
}
