// What a hit does: its damage, stun and knockback, clean, blocked or taken on armour.

import { Button } from "../buttons.ts";
import type { Move } from "../config.ts";
import type { EventType, MatchEvent } from "../events.ts";
import type { Side } from "../sides.ts";
import { distanceOf, emit, type Fighter, type Match, stageX } from "../state.ts";
import { divide, HEALTH_SCALE, PERCENT, percentOf, percentsOf } from "../units.ts";
import { Action, AttackKind, Contact, HealthState, Loss } from "../vocabulary.ts";
import { begin, freezeFor, inStartup, isAttacking, recoveryFrame } from "./actions.ts";
import { addToSequence, endCombo, extendCombo } from "./combos.ts";
import { hitIndexOf } from "./hitboxes.ts";
import { count } from "./judges.ts";
import {
  canLandDecisiveBlow,
  healthRulesOf,
  healthStateOf,
  loseStamina,
  obeyCaps,
  rewardHit,
  setBack,
} from "./meters.ts";
import { knockBack, pullIn } from "./movement.ts";

/** The damage of all of a move's hits, if they land clean now. It is rounded down once. */
export function damageOf({ rules }: Match, attacker: Fighter, move: Move, isCounter: boolean): number {
  const counterPercent = isCounter ? rules.counterHit.damagePercent : PERCENT;
  return percentsOf(move.damage, counterPercent, rules.momentum.damagePercent[attacker.momentum]);
}

/** The damage through a guard, before it is kept from taking the last point of health. */
export function chipOf({ rules }: Match, attacker: Fighter, move: Move): number {
  return percentOf(move.chip, rules.momentum.guardPercent[attacker.momentum]);
}

export function mostChipOn(defender: Fighter): number {
  return Math.max(0, defender.health - HEALTH_SCALE);
}

export function guardFillOf(match: Match, attacker: Fighter, move: Move): number {
  const momentumPercent = match.rules.momentum.guardPercent[attacker.momentum];
  return percentsOf(
    move.guardFill,
    momentumPercent,
    healthRulesOf(match, attacker.opponent).guardFillPercent,
  );
}

/** A move's `onHit` or `onBlock`, with the attacker's health state counted in. */
export function advantageOf(match: Match, attacker: Fighter, frames: number): number {
  return frames + healthRulesOf(match, attacker).advantage;
}

/** Whether the midpoint between the two is on this fighter's side of the centre. */
export function isOnOwnHalf(fighter: Fighter): boolean {
  return fighter.advance < fighter.opponent.advance;
}

export function knockbackOf({ rules }: Match, attacker: Fighter, move: Move): number {
  return percentOf(move.knockback, isOnOwnHalf(attacker) ? rules.space.ownHalfPercent : PERCENT);
}

export function blockPushOf(match: Match, attacker: Fighter, move: Move): number {
  return move.blockPush ?? percentOf(knockbackOf(match, attacker, move), match.rules.guard.knockbackPercent);
}

export function isDecisive(match: Match, attacker: Fighter, move: Move): boolean {
  return move.base !== AttackKind.light && canLandDecisiveBlow(match, attacker);
}

/** A projectile's one hit may land long after its move has ended. */
export function hitOf(attacker: Fighter, move: Move): number {
  return move.projectile === null ? hitIndexOf(attacker) : 0;
}

/** A move's hits share its figures evenly, and the shares add up exactly. */
export function shareOf(total: number, { hits }: Move, hit: number): number {
  return divide(total * (hit + 1), hits.length) - divide(total * hit, hits.length);
}

/** A figure that a full charge multiplies by `fullPercent`, at the charge held. */
export function charged(figure: number, attacker: Fighter, frames: number, fullPercent: number): number {
  return figure + percentOf(figure, divide((fullPercent - PERCENT) * attacker.charge, frames));
}

/** The stun that leaves the attacker `advantage` frames ahead, after contact on the hit's first frame. */
export function stunFor(match: Match, attacker: Fighter, move: Move, hit: number, advantage: number): number {
  return Math.max(1, move.active - move.hits[hit] + move.recovery + advantageOf(match, attacker, advantage));
}

export function noteContact(attacker: Fighter, move: Move, hit: number, contact: Contact): void {
  if (attacker.move !== move.id) return;
  attacker.contact = contact;
  attacker.lastHit = hit;
}

/** Reports an event at the point where the attack meets the defender. */
export function emitImpact(
  match: Match,
  type: EventType,
  doer: Side,
  attacker: Fighter,
  move: Move,
): MatchEvent {
  const { halfBody } = match.rules.space;
  const body = distanceOf(match) - halfBody;
  const front = move.projectile === null ? Math.min(move.reach - halfBody, body) : body;
  const event = emit(match, type, doer);
  event.move = move.id;
  event.x = stageX(attacker.side, attacker.advance + front);
  return event;
}

/** A clean hit, worked out before it changes anything. */
interface Blow {
  hit: number;
  /** Meters and the sequence count a move once, however many of its hits land. */
  isFirst: boolean;
  counter: boolean;
  damage: number;
  stunFrames: number;
  loss: Loss;
}

/** Scratch space by attacker, written afresh for each hit. It carries nothing from frame to frame. */
const blows: readonly Blow[] = [0, 1].map(() => ({
  hit: 0,
  isFirst: true,
  counter: false,
  damage: 0,
  stunFrames: 0,
  loss: Loss.none,
}));

/** What the move's own properties add in the right circumstances. */
function withBonuses(match: Match, attacker: Fighter, move: Move, plain: number): number {
  const { charge, tip, punishPercent, isSuper } = move;
  const { supers } = match.rules;
  const victim = attacker.opponent;
  let damage = plain;
  if (charge !== null) damage = charged(damage, attacker, charge.frames, charge.damagePercent);
  if (tip !== null && distanceOf(match) >= tip.from) damage = percentOf(damage, tip.damagePercent);
  if (isAttacking(victim) && recoveryFrame(victim) >= 0) damage = percentOf(damage, punishPercent);
  if (isSuper && supers !== null && healthStateOf(match, attacker) === HealthState.broken)
    damage = percentOf(damage, supers.lastChancePercent);
  return damage;
}

/** Decides a clean hit, for `landHit`, `tradeHits` or `absorbHit` to carry out. Says if it ends the round. */
export function weighHit(match: Match, attacker: Fighter, move: Move): boolean {
  const victim = attacker.opponent;
  const blow = blows[attacker.side];

  blow.hit = hitOf(attacker, move);
  blow.isFirst = blow.hit === 0 || attacker.contact !== Contact.hit;
  blow.counter = isAttacking(victim) && inStartup(victim);
  const whole = withBonuses(match, attacker, move, damageOf(match, attacker, move, blow.counter));
  blow.damage = shareOf(whole, move, blow.hit);
  const counterFrames = blow.counter ? match.rules.counterHit.stunFrames + move.onCounter : 0;
  blow.stunFrames = stunFor(match, attacker, move, blow.hit, move.onHit) + counterFrames;

  if (isDecisive(match, attacker, move)) blow.loss = Loss.decisive;
  else if (blow.damage >= victim.health) blow.loss = Loss.ko;
  else if (victim.loss !== Loss.none) blow.loss = victim.loss;
  else blow.loss = match.flow.suddenDeath ? Loss.suddenDeath : Loss.none;
  return blow.loss !== Loss.none;
}

function deal(match: Match, attacker: Fighter, move: Move): void {
  const { tally } = attacker;
  const { hit, isFirst, counter, damage } = blows[attacker.side];
  const event = emitImpact(match, "hit", attacker.side, attacker, move);
  event.amount = damage;
  event.counter = counter;

  noteContact(attacker, move, hit, Contact.hit);
  tally.cleanHit = count(tally.cleanHit, 1);
  tally.damage = count(tally.damage, Math.min(damage, attacker.opponent.health));
  extendCombo(attacker);
  if (!isFirst) return;
  if (move.button === Button.special) tally.special = count(tally.special, 1);
  addToSequence(match, attacker, move);
  rewardHit(match, attacker, counter);
}

function suffer(match: Match, victim: Fighter, move: Move): void {
  const attacker = victim.opponent;
  const blow = blows[attacker.side];
  const isLast = blow.hit === move.hits.length - 1;

  victim.health = Math.max(0, victim.health - blow.damage);
  victim.loss = blow.loss;
  victim.stance = victim.projectileRange = 0;
  if (isLast && move.knockdownFrames > 0) {
    begin(victim, Action.knockdown, move.knockdownFrames);
    attacker.tally.knockdown = count(attacker.tally.knockdown, 1);
    emitImpact(match, "knockdown", attacker.side, attacker, move);
  } else {
    begin(victim, Action.hitstun, blow.stunFrames);
  }
  if (isLast) {
    if (move.pull > 0) pullIn(match, victim, move.pull);
    else knockBack(victim, knockbackOf(match, attacker, move), move.ringsOut);
    if (move.staminaDrain > 0) loseStamina(match, victim, move.staminaDrain);
  }
  if (blow.isFirst) setBack(match, victim);
  else obeyCaps(match, victim);
  endCombo(victim);
}

/** Hurts without hitstop, for a Grab whose hold has served as one. */
export function hurt(match: Match, attacker: Fighter, move: Move): void {
  deal(match, attacker, move);
  suffer(match, attacker.opponent, move);
}

export function landHit(match: Match, attacker: Fighter, move: Move): void {
  hurt(match, attacker, move);
  freezeFor(match, move.hitstop);
}

export function tradeHits(match: Match, firstMove: Move, secondMove: Move): void {
  deal(match, match.fighters[0], firstMove);
  deal(match, match.fighters[1], secondMove);
  suffer(match, match.fighters[0], secondMove);
  suffer(match, match.fighters[1], firstMove);
  freezeFor(match, Math.max(firstMove.hitstop, secondMove.hitstop));
}

/** Takes health without a clean hit. */
export function graze(match: Match, attacker: Fighter, move: Move, type: EventType, damage: number): void {
  attacker.opponent.health -= damage;
  obeyCaps(match, attacker.opponent);
  attacker.tally.damage = count(attacker.tally.damage, damage);
  emitImpact(match, type, attacker.side, attacker, move).amount = damage;
  freezeFor(match, move.hitstop);
}

/** Armour takes a hit's damage, with no counter bonus, and carries on. */
export function absorbHit(match: Match, attacker: Fighter, move: Move): void {
  const { hit, counter, damage } = blows[attacker.side];
  const plain = counter ? divide(damage * PERCENT, match.rules.counterHit.damagePercent) : damage;
  noteContact(attacker, move, hit, Contact.stopped);
  endCombo(attacker);
  attacker.opponent.absorbed++;
  graze(match, attacker, move, "absorbed", plain);
}
