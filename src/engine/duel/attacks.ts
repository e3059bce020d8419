// Whether a move can be used, what it costs, and how it begins.

import type { Cancel, Move } from "../config.ts";
import { emit, type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact, MoveId, Refusal } from "../vocabulary.ts";
import { beginTimed, beginWith, isFree, recoveryFrame } from "./actions.ts";
import { isSuperEarned, loseStamina, payForSuper } from "./meters.ts";

/** Whether its press means this move now. If not, the press may mean another. */
export function isOffered(match: Match, fighter: Fighter, move: Move): boolean {
  if (move.inStance !== null && move.inStance !== fighter.stance) return false;
  if (move.projectile !== null && fighter.projectileRange > 0) return false;
  return !move.isSuper || isSuperEarned(match, fighter);
}

/** What stands in the special's way, apart from what the fighter is doing. */
export function specialRefusal(fighter: Fighter): Refusal {
  if (fighter.cooldown > 0) return Refusal.cooldown;
  const cost = fighter.config.moves[MoveId.special].stamina;
  return fighter.exhaustion > 0 || fighter.stamina < cost ? Refusal.stamina : Refusal.none;
}

/** Whether the move would come out if the fighter were free to press it. */
export function canUse(match: Match, fighter: Fighter, move: Move): boolean {
  const isPaidFor = move.cooldownFrames > 0 ? specialRefusal(fighter) === Refusal.none : !fighter.exhaustion;
  return isPaidFor && isOffered(match, fighter, move);
}

function isOpen({ rules }: Match, fighter: Fighter, cancel: Cancel, framesAhead: number): boolean {
  const frame = recoveryFrame(fighter) + framesAhead;
  if (fighter.action !== Action.attack || frame < 0 || frame >= rules.combo.cancelFrames) return false;
  return cancel.contacts.includes(fighter.contact) && (cancel.after ?? fighter.cancels) === fighter.cancels;
}

/** Whether the attack under way can be cancelled into `next`, now or that many frames on. */
export function canCancelInto(match: Match, fighter: Fighter, next: Move, framesAhead = 0): boolean {
  const { cancels } = moveOf(fighter);
  for (let index = 0; index < cancels.length; index++) {
    if (cancels[index].moves.includes(next.id) && isOpen(match, fighter, cancels[index], framesAhead))
      return true;
  }
  return false;
}

export function canDashOut(match: Match, fighter: Fighter, dash: Action, framesAhead = 0): boolean {
  const { cancels } = moveOf(fighter);
  for (let index = 0; index < cancels.length; index++) {
    if (cancels[index].dashes.includes(dash) && isOpen(match, fighter, cancels[index], framesAhead))
      return true;
  }
  return false;
}

/** The startup that `move` would have now, with what pressure saves. */
export function startupOf({ rules }: Match, fighter: Fighter, move: Move): number {
  return Math.max(1, move.startup - rules.pressure.startupSaved[fighter.pressure]);
}

function takeUp(fighter: Fighter, move: Move): void {
  fighter.move = move.id;
  fighter.contact = Contact.none;
  fighter.lastHit = fighter.absorbed = fighter.charge = 0;
}

/** Throws the move's blow. */
export function swing(match: Match, fighter: Fighter, move: Move): void {
  beginTimed(fighter, Action.attack, startupOf(match, fighter, move), move.active, move.recovery);
  takeUp(fighter, move);
  emit(match, "attack", fighter.side).move = move.id;
}

export function startAttack(match: Match, fighter: Fighter, move: Move): void {
  fighter.cancels = isFree(fighter) ? 0 : fighter.cancels + 1;
  fighter.stance = move.toStance ?? fighter.stance;
  if (move.cooldownFrames > 0) {
    emit(match, "specialUsed", fighter.side).move = move.id;
    fighter.cooldown = move.cooldownFrames;
  }
  if (move.isSuper) {
    emit(match, "super", fighter.side).move = move.id;
    payForSuper(match, fighter);
  }
  if (move.counterStance === null) {
    swing(match, fighter, move);
  } else {
    beginWith(fighter, Action.stance, move.counterStance);
    takeUp(fighter, move);
  }
  loseStamina(match, fighter, move.stamina);
}

/** The end of the startup that no charge can hold back. The lunge is made in it. */
export function releaseFramesOf(fighter: Fighter): number {
  const { charge } = moveOf(fighter);
  return charge === null ? fighter.startup : Math.min(charge.release, fighter.startup - fighter.charge - 1);
}

/** A charge makes the startup one frame longer for each that it is held, so frame counts stay true. */
export function holdCharge(_match: Match, fighter: Fighter): void {
  if (fighter.action !== Action.attack) return;
  const { charge, button } = moveOf(fighter);
  if (charge === null || !(fighter.held & button) || fighter.charge === charge.frames) return;
  if (fighter.startup - fighter.actionFrame !== releaseFramesOf(fighter)) return;
  fighter.charge++;
  fighter.startup++;
  fighter.actionFrames++;
}
