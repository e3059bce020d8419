// The duel has one axis, so a box is only how far it extends in front of its fighter's centre.

import type { Move } from "../config.ts";
import { distanceOf, type Fighter, type Match, moveOf } from "../state.ts";
import { divide, PERCENT } from "../units.ts";
import { Action, AttackKind, Contact } from "../vocabulary.ts";
import { inActiveFrames, isAttacking, recoveryFrame } from "./actions.ts";

const WHIFFED_LIMB_PERCENT = 75;

/** The greatest distance from which a move meets a fighter who stands still, a projectile's flight aside. */
export function rangeOf(move: Move): number {
  return move.reach + move.lunge;
}

/** The greatest distance from which a move can hurt, with its projectile's flight. */
export function threatRangeOf(move: Move): number {
  return rangeOf(move) + (move.projectile?.range ?? 0);
}

/** Where the limb of the fighter's attack ends when fully out. */
export function limbFront({ rules }: Match, fighter: Fighter): number {
  return moveOf(fighter).reach - rules.space.halfBody;
}

/** Which of the move's hits is out, from 0. It is -1 before the first. */
export function hitIndexOf(fighter: Fighter): number {
  const { hits } = moveOf(fighter);
  let index = hits.length - 1;
  while (index >= 0 && hits[index] > fighter.actionFrame - fighter.startup) index--;
  return index;
}

/** Each hit meets the opponent once at most. */
export function hasHitbox(fighter: Fighter): boolean {
  if (fighter.action !== Action.attack || !inActiveFrames(fighter)) return false;
  const spent = fighter.contact === Contact.none ? -1 : fighter.lastHit;
  return moveOf(fighter).projectile === null && hitIndexOf(fighter) > spent;
}

/** For how much of its recovery the move's limb hangs out, where it can be struck. */
export function limbOutFrames({ rules }: Match, move: Move, contact: Contact): number {
  const percent = (contact === Contact.stopped ? rules.guard.limbOutPercent : null) ?? WHIFFED_LIMB_PERCENT;
  return divide(move.recovery * percent + PERCENT - 1, PERCENT);
}

/** Whether the limb hangs out, now or that many frames on. */
export function isLimbExposed(match: Match, fighter: Fighter, framesAhead = 0): boolean {
  if (fighter.action !== Action.attack) return false;
  const frame = recoveryFrame(fighter) + framesAhead;
  return frame >= 0 && frame < limbOutFrames(match, moveOf(fighter), fighter.contact);
}

export function hurtboxFront(match: Match, fighter: Fighter): number {
  const { halfBody } = match.rules.space;
  return isLimbExposed(match, fighter) ? Math.max(halfBody, limbFront(match, fighter)) : halfBody;
}

/** On the ground or getting up from it, where attacks pass over. */
export function isDown(fighter: Fighter): boolean {
  const { action } = fighter;
  return action === Action.knockdown || (action > Action.knockdown && inActiveFrames(fighter));
}

/** An attack that meets these frames is dodged. */
export function isInvulnerable(fighter: Fighter): boolean {
  if (isAttacking(fighter)) return fighter.actionFrame < moveOf(fighter).invulnerableFrames;
  return (fighter.action === Action.evade || fighter.action === Action.backdash) && inActiveFrames(fighter);
}

export function hasArmour(fighter: Fighter): boolean {
  const { armour } = moveOf(fighter);
  if (fighter.action !== Action.attack || armour === null) return false;
  return fighter.absorbed < armour.hits && fighter.actionFrame >= armour.from && recoveryFrame(fighter) < 0;
}

/** A strike can meet a limb, but a Grab needs the body. */
export function reachesOpponent(match: Match, attacker: Fighter): boolean {
  const isGrab = moveOf(attacker).base === AttackKind.grab;
  const target = isGrab ? match.rules.space.halfBody : hurtboxFront(match, attacker.opponent);
  return distanceOf(match) <= limbFront(match, attacker) + target;
}
