import type { Timing } from "../config.ts";
import { emit, type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact, Phase } from "../vocabulary.ts";
import { endCombo } from "./combos.ts";
import { count } from "./judges.ts";

/** Begins an action with no active frames. `frames` is 0 for one that the player ends. */
export function begin(fighter: Fighter, action: Action, frames: number): void {
  fighter.action = action;
  fighter.actionFrame = 0;
  fighter.actionFrames = frames;
  fighter.startup = 0;
  fighter.active = 0;
}

export function beginTimed(
  fighter: Fighter,
  action: Action,
  startup: number,
  active: number,
  recovery: number,
): void {
  begin(fighter, action, startup + active + recovery);
  fighter.startup = startup;
  fighter.active = active;
}

export function beginWith(fighter: Fighter, action: Action, timing: Timing): void {
  beginTimed(fighter, action, timing.startup, timing.active, timing.recovery);
}

export function isFree(fighter: Fighter): boolean {
  return fighter.action <= Action.guard;
}

export function isGuarding(fighter: Fighter): boolean {
  return fighter.action === Action.guard || fighter.action === Action.blockstun;
}

export function isAttacking(fighter: Fighter): boolean {
  return fighter.action === Action.attack || fighter.action === Action.stance;
}

export function inStartup(fighter: Fighter): boolean {
  return fighter.actionFrame < fighter.startup;
}

/** Frames into the recovery, from 0; negative before it. */
export function recoveryFrame(fighter: Fighter): number {
  return fighter.actionFrame - fighter.startup - fighter.active;
}

export function inActiveFrames(fighter: Fighter): boolean {
  return !inStartup(fighter) && recoveryFrame(fighter) < 0;
}

/** Frames that must still pass before a press would start something, hitstop aside. */
export function framesUntilFree(fighter: Fighter): number {
  return isFree(fighter) ? 0 : fighter.actionFrames - fighter.actionFrame - 1;
}

/** The live frame advantage: how many frames sooner than the opponent this fighter can act. */
export function initiativeOf(fighter: Fighter): number {
  return framesUntilFree(fighter.opponent) - framesUntilFree(fighter);
}

/** Whether an attack pressed on the next frame would start, without a cancel. */
export function canAct({ flow }: Match, fighter: Fighter): boolean {
  return (
    flow.phase === Phase.fight &&
    flow.hitstop === 0 &&
    fighter.exhaustion === 0 &&
    framesUntilFree(fighter) === 0
  );
}

export function freezeFor({ flow }: Match, frames: number): void {
  flow.hitstop = Math.max(flow.hitstop, frames);
}

function whiff(match: Match, fighter: Fighter): void {
  // A projectile whiffs when its flight ends.
  if (fighter.action === Action.attack && moveOf(fighter).projectile !== null) return;
  emit(match, "whiff", fighter.side).move = fighter.move;
  fighter.tally.whiff = count(fighter.tally.whiff, 1);
  endCombo(fighter);
}

export function advanceAction(match: Match, fighter: Fighter): void {
  fighter.actionFrame++;
  if (isFree(fighter)) return;
  if (isAttacking(fighter) && fighter.contact === Contact.none && recoveryFrame(fighter) === 0) {
    whiff(match, fighter);
  }
  if (fighter.actionFrame >= fighter.actionFrames) begin(fighter, Action.stand, 0);
}
