// Turns a chosen option into buttons, frame by frame.

import {
  Action,
  Button,
  type Buttons,
  backButton,
  forwardButton,
  MoveId,
  type Side,
  startupOf,
} from "../../engine/index.ts";
import type { Mind } from "./mind.ts";
import type { Option } from "./options.ts";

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

function pressFor(mind: Mind, { press, move }: Option): Buttons {
  const { now, me } = mind;
  if (press === Action.parry) return Button.parry;
  if (press === Action.evade) return Button.evade;
  if (move === MoveId.light) {
    const light = me.config.moves[move];
    mind.cancelFrame = now.flow.frame + startupOf(now, me, light) + Math.max(light.hitstop, light.active);
  }
  return attackButtons(move, me.side);
}

/** This frame's buttons, or nothing when there is no plan left to follow. */
export function followPlan(mind: Mind): Buttons | undefined {
  const { plan, now, me } = mind;
  if (plan === undefined) return undefined;
  if (now.flow.frame - mind.planFrame < plan.frames) return footworkButtons(plan.footwork, me.side);
  mind.plan = undefined;
  return plan.press === Action.stand ? undefined : pressFor(mind, plan);
}

export function adopt(mind: Mind, option: Option): Buttons | undefined {
  mind.plan = option;
  mind.planFrame = mind.now.flow.frame;
  return followPlan(mind);
}
