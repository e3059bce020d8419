// What a fighter could do next: some footwork, and then perhaps one press.

import {
  Action,
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  canUse,
  clamp,
  DISTANCE_SCALE,
  divide,
  forwardButton,
  groundBehind,
  isSafeFrom,
  MoveId,
  parryOf,
  rangeOf,
  type Side,
  startupOf,
  walkSpeedOf,
} from "../../engine/index.ts";
import type { Assessment, RatedAttack } from "./evaluation.ts";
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
  const { space } = match.rules;
  const { step, backdash } = me.config;
  let frames = beatFrames;
  let travel = 0;
  if (footwork === Action.walkForward) travel = frames * walkSpeedOf(match, me, 1);
  if (footwork === Action.walkBack) travel = -frames * walkSpeedOf(match, me, -1);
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
  return me.config.moves[move].counterStance !== null;
}

export function usableAttacks({ match, me, mine }: Assessment): RatedAttack[] {
  return me.config.attacks.filter((move) => canUse(match, me, move)).map(({ id }) => mine[id]);
}

/** The first frame on which a blow can touch the opponent at all. */
function firstChance({ me, theyAreFreeAt }: Assessment, { move }: RatedAttack): number {
  return isSafeFrom(me.opponent, move) ? theyAreFreeAt : 0;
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
    const walkFrames = Math.max(waitFrames, divide(shortBy, Math.max(1, walkSpeedOf(match, me, 1))) + 1);
    if (walkFrames <= LONGEST_APPROACH_FRAMES) {
      options.push(followedBy(footworkOption(assessment, Action.walkForward, walkFrames), Action.attack, id));
    } else if (shortBy <= me.config.step.distance && assessment.theyAreFreeAt > me.config.step.frames) {
      options.push(followedBy(footworkOption(assessment, Action.step, 0), Action.attack, id));
    }
  }
  return options;
}

/** A parry, an evade and a stance, each timed to meet a blow that arrives on `blowFrame`. */
export function timedDefences(assessment: Assessment, blowFrame: number): Option[] {
  const { match, me } = assessment;
  const options = [
    pressOption(Action.parry, MoveId.light, blowFrame - parryOf(match, me).startup - 1),
    pressOption(Action.evade, MoveId.light, blowFrame - match.rules.evade.startup - 1),
  ];
  for (const { move } of usableAttacks(assessment)) {
    const stance = move.counterStance;
    if (stance)
      options.push(pressOption(Action.stance, move.id, blowFrame - stance.startup - stance.active + 1));
  }
  return options.filter(({ frames }) => frames <= LONGEST_APPROACH_FRAMES);
}

// Turns a chosen option into buttons, frame by frame.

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
  return buttonsFor(me.config.moves[move], me.side);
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
