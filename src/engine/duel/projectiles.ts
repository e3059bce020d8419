// Each fighter has one thrown thing at most. It is gone when its thrower is hit.

import type { Move } from "../config.ts";
import { emit, type Fighter, forBoth, type Match, moveOf, stageX } from "../state.ts";
import { Action, AttackKind } from "../vocabulary.ts";
import { endCombo } from "./combos.ts";
import { outcomeOf } from "./contacts.ts";
import { hasHitbox, limbFront } from "./hitboxes.ts";
import { count } from "./judges.ts";

/** The move whose projectile this fighter has in the air, if any. */
export function projectileOf(fighter: Fighter): Move | undefined {
  return fighter.projectileRange > 0 ? fighter.config.moves[fighter.projectileMove] : undefined;
}

/** From the fighter's projectile to the front of the opponent's body. */
export function projectileGap({ rules }: Match, fighter: Fighter): number {
  return 0 - fighter.opponent.advance - rules.space.halfBody - fighter.projectileAdvance;
}

function fly(match: Match, fighter: Fighter): void {
  const flying = projectileOf(fighter)?.projectile;
  if (flying) {
    // The range is kept one above the flight that is left, so that the last stretch can still hit.
    const stride = Math.min(flying.speed, fighter.projectileRange - 1);
    fighter.projectileAdvance += stride;
    fighter.projectileRange -= stride || 1;
    if (stride > 0) return;
    emit(match, "whiff", fighter.side).move = fighter.projectileMove;
    fighter.tally.whiff = count(fighter.tally.whiff, 1);
    endCombo(fighter);
  } else if (fighter.action === Action.attack && fighter.actionFrame === fighter.startup) {
    const { id, projectile } = moveOf(fighter);
    if (projectile === null) return;
    fighter.projectileMove = id;
    fighter.projectileAdvance = fighter.advance + limbFront(match, fighter);
    fighter.projectileRange = projectile.range + 1;
  }
}

function strikeDown(match: Match, thrower: Fighter): void {
  const event = emit(match, "struckDown", thrower.opponent.side);
  event.move = thrower.projectileMove;
  event.x = stageX(thrower.side, thrower.projectileAdvance + Math.min(0, projectileGap(match, thrower)));
  thrower.projectileRange = 0;
}

function meetLimb(match: Match, thrower: Fighter): void {
  const { opponent } = thrower;
  if (thrower.projectileRange === 0 || !hasHitbox(opponent)) return;
  const isInReach = projectileGap(match, thrower) + match.rules.space.halfBody <= limbFront(match, opponent);
  if (isInReach && moveOf(opponent).base !== AttackKind.grab) strikeDown(match, thrower);
}

function meetBody(match: Match, thrower: Fighter): void {
  const move = projectileOf(thrower);
  if (move === undefined || projectileGap(match, thrower) > 0) return;
  if (thrower.action === Action.held || thrower.opponent.action === Action.held) return;
  thrower.projectileRange = 0;
  outcomeOf(match, thrower, move)?.(match, thrower, move);
}

/** Before the limbs are judged, so that a strike can both knock one down and hit its thrower. */
export function flyProjectiles(match: Match): void {
  const first = match.fighters[0];
  const second = match.fighters[1];
  forBoth(match, fly);
  const areBothFlying = first.projectileRange > 0 && second.projectileRange > 0;
  if (areBothFlying && first.projectileAdvance + second.projectileAdvance >= 0) forBoth(match, strikeDown);
  forBoth(match, meetLimb);
}

/** Two that would both hit have already met each other, so at most one lands. */
export function landProjectiles(match: Match): void {
  forBoth(match, meetBody);
}
