// What every meeting of attack and defender has in common, whether it hits or is stopped.

import type { EventType, MatchEvent } from "../events.ts";
import type { Side } from "../sides.ts";
import { distanceOf, emit, type Fighter, forBoth, type Match, moveOf, stageX } from "../state.ts";
import { PERCENT, percentOf, percentsOf } from "../units.ts";
import { Action, Contact, Loss, MoveId } from "../vocabulary.ts";
import { begin, inStartup, isAttacking } from "./actions.ts";
import { endCombo, extendCombo } from "./combos.ts";
import { limbFront } from "./hitboxes.ts";
import { count } from "./judges.ts";
import {
  canLandDecisiveBlow,
  gainMomentum,
  gainPressure,
  healthRulesOf,
  loseStamina,
  setBack,
} from "./meters.ts";
import { knockBack } from "./movement.ts";

/** Reports an event at the point where the attacker's limb meets the defender. */
export function emitImpact(match: Match, type: EventType, doer: Side, attacker: Fighter): MatchEvent {
  const front = Math.min(limbFront(match, attacker), distanceOf(match) - match.rules.space.halfBody);
  const event = emit(match, type, doer);
  event.move = attacker.move;
  event.x = stageX(attacker.side, attacker.advance + front);
  return event;
}

export function freezeFor({ flow }: Match, frames: number): void {
  flow.hitstop = Math.max(flow.hitstop, frames);
}

/** The stun that leaves the attacker `advantage` frames ahead, after contact on the first active frame. */
export function stunFor(match: Match, attacker: Fighter, advantage: number): number {
  const { active, recovery } = moveOf(attacker);
  return Math.max(1, active + recovery + advantage + healthRulesOf(match, attacker).advantage);
}

/** Whether the midpoint between the two is on this fighter's side of the centre. */
export function isOnOwnHalf(fighter: Fighter): boolean {
  return fighter.advance < fighter.opponent.advance;
}

export function knockbackOf({ rules }: Match, attacker: Fighter): number {
  return percentOf(moveOf(attacker).knockback, isOnOwnHalf(attacker) ? rules.space.ownHalfPercent : PERCENT);
}

/** A clean hit, worked out before it changes anything. */
interface Blow {
  counter: boolean;
  damage: number;
  stunFrames: number;
  loss: Loss;
}

/** Scratch space by attacker, written afresh for each hit. It carries nothing from frame to frame. */
const blows: readonly Blow[] = [0, 1].map(() => ({
  counter: false,
  damage: 0,
  stunFrames: 0,
  loss: Loss.none,
}));

function weigh(match: Match, attacker: Fighter): void {
  const { counterHit, momentum } = match.rules;
  const victim = attacker.opponent;
  const move = moveOf(attacker);
  const blow = blows[attacker.side];

  blow.counter = isAttacking(victim) && inStartup(victim);
  const counterPercent = blow.counter ? counterHit.damagePercent : PERCENT;
  blow.damage = percentsOf(move.damage, counterPercent, momentum.damagePercent[attacker.momentum]);
  blow.stunFrames = stunFor(match, attacker, move.onHit) + (blow.counter ? counterHit.stunFrames : 0);

  if (move.base !== MoveId.light && canLandDecisiveBlow(match, attacker)) blow.loss = Loss.decisive;
  else if (blow.damage >= victim.health) blow.loss = Loss.ko;
  else if (victim.loss !== Loss.none) blow.loss = victim.loss;
  else blow.loss = match.flow.suddenDeath ? Loss.suddenDeath : Loss.none;
}

function deal(match: Match, attacker: Fighter): void {
  const { tally } = attacker;
  const { counter, damage } = blows[attacker.side];
  const event = emitImpact(match, "hit", attacker.side, attacker);
  event.amount = damage;
  event.counter = counter;

  attacker.contact = Contact.hit;
  tally.cleanHit = count(tally.cleanHit, 1);
  tally.damage = count(tally.damage, Math.min(damage, attacker.opponent.health));
  if (attacker.move === MoveId.special) tally.special = count(tally.special, 1);
  extendCombo(match, attacker);
  gainMomentum(match, attacker, match.rules.momentum.perHit);
  if (counter || attacker.combo > 1) gainPressure(match, attacker);
}

function knockDown(match: Match, attacker: Fighter): void {
  begin(attacker.opponent, Action.knockdown, moveOf(attacker).knockdownFrames);
  attacker.tally.knockdown = count(attacker.tally.knockdown, 1);
  emitImpact(match, "knockdown", attacker.side, attacker);
}

function suffer(match: Match, victim: Fighter): void {
  const attacker = victim.opponent;
  const move = moveOf(attacker);
  const blow = blows[attacker.side];

  victim.health = Math.max(0, victim.health - blow.damage);
  victim.loss = blow.loss;
  if (move.knockdownFrames > 0) knockDown(match, attacker);
  else begin(victim, Action.hitstun, blow.stunFrames);
  knockBack(victim, knockbackOf(match, attacker), move.id !== MoveId.light);
  if (move.staminaDrain > 0) loseStamina(match, victim, move.staminaDrain);
  setBack(match, victim);
  endCombo(victim);
}

/** Hurts without hitstop, for a Grab whose hold has served as one. */
export function hurt(match: Match, attacker: Fighter): void {
  weigh(match, attacker);
  deal(match, attacker);
  suffer(match, attacker.opponent);
}

export function landHit(match: Match, attacker: Fighter): void {
  hurt(match, attacker);
  freezeFor(match, moveOf(attacker).hitstop);
}

export function tradeHits(match: Match): void {
  forBoth(match, weigh);
  forBoth(match, deal);
  forBoth(match, suffer);
  freezeFor(match, Math.max(moveOf(match.fighters[0]).hitstop, moveOf(match.fighters[1]).hitstop));
}
