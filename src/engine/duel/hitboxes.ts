// The duel has one axis, so a box is only how far it extends in front of its fighter's centre.

import { distanceOf, type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact, MoveId } from "../vocabulary.ts";
import { inActiveFrames, recoveryFrame } from "./actions.ts";

/** Where the limb of the fighter's attack ends when fully out. */
export function limbFront({ rules }: Match, fighter: Fighter): number {
  return moveOf(fighter).reach - rules.space.halfBody;
}

export function hasHitbox(fighter: Fighter): boolean {
  return fighter.action === Action.attack && fighter.contact === Contact.none && inActiveFrames(fighter);
}

/** A limb hangs out for the first three quarters of the recovery, and can be struck there. */
export function isLimbExposed(fighter: Fighter): boolean {
  const frame = recoveryFrame(fighter);
  return fighter.action === Action.attack && frame >= 0 && frame * 4 < moveOf(fighter).recovery * 3;
}

export function hurtboxFront(match: Match, fighter: Fighter): number {
  const { halfBody } = match.rules.space;
  return isLimbExposed(fighter) ? Math.max(halfBody, limbFront(match, fighter)) : halfBody;
}

export function isInvulnerable(fighter: Fighter): boolean {
  return (fighter.action === Action.evade || fighter.action === Action.backdash) && inActiveFrames(fighter);
}

/** A strike can meet a limb, but a Grab needs the body. */
export function reachesOpponent(match: Match, attacker: Fighter): boolean {
  const isGrab = moveOf(attacker).base === MoveId.grab;
  const target = isGrab ? match.rules.space.halfBody : hurtboxFront(match, attacker.opponent);
  return distanceOf(match) <= limbFront(match, attacker) + target;
}
