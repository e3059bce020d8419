// The ways that an attack is stopped. Each is given the attacker.

import { type Fighter, type Match, moveOf } from "../state.ts";
import { HEALTH_SCALE, percentOf, percentsOf } from "../units.ts";
import { Action, Contact } from "../vocabulary.ts";
import { begin } from "./actions.ts";
import { swing } from "./attacks.ts";
import { endCombo } from "./combos.ts";
import { emitImpact, freezeFor, knockbackOf, stunFor } from "./damage.ts";
import { count } from "./judges.ts";
import { gainMomentum, healthRulesOf, obeyCaps } from "./meters.ts";
import { knockBack } from "./movement.ts";

function spend(attacker: Fighter): void {
  attacker.contact = Contact.stopped;
  endCombo(attacker);
}

export function dodge(match: Match, attacker: Fighter): void {
  const { side, tally } = attacker.opponent;
  spend(attacker);
  tally.dodge = count(tally.dodge, 1);
  emitImpact(match, "dodge", side, attacker);
}

function chip(match: Match, attacker: Fighter, momentumPercent: number): void {
  const defender = attacker.opponent;
  const mostDamage = Math.max(0, defender.health - HEALTH_SCALE);
  const damage = Math.min(percentOf(moveOf(attacker).chip, momentumPercent), mostDamage);
  defender.health -= damage;
  obeyCaps(match, defender);
  attacker.tally.damage = count(attacker.tally.damage, damage);
  emitImpact(match, "blocked", attacker.side, attacker).amount = damage;
}

export function block(match: Match, attacker: Fighter): void {
  const { guard, momentum } = match.rules;
  const defender = attacker.opponent;
  const move = moveOf(attacker);
  const momentumPercent = momentum.guardPercent[attacker.momentum];

  spend(attacker);
  defender.guard += percentsOf(
    move.guardFill,
    momentumPercent,
    healthRulesOf(match, defender).guardFillPercent,
  );
  defender.tally.block = count(defender.tally.block, 1);
  chip(match, attacker, momentumPercent);
  knockBack(defender, percentOf(knockbackOf(match, attacker), guard.knockbackPercent), false);
  freezeFor(match, move.hitstop);

  if (defender.guard < guard.limit) {
    begin(defender, Action.blockstun, stunFor(match, attacker, move.onBlock));
  } else {
    defender.guard = 0;
    begin(defender, Action.stagger, guard.staggerFrames);
    emitImpact(match, "guardBreak", attacker.side, attacker);
  }
}

export function parry(match: Match, attacker: Fighter): void {
  const { deflectFrames, advantage, guardRelief, hitstop } = match.rules.parry;
  const parrier = attacker.opponent;
  spend(attacker);
  begin(parrier, Action.deflect, deflectFrames);
  begin(attacker, Action.recoil, deflectFrames + advantage);
  parrier.guard = Math.max(0, parrier.guard - guardRelief);
  parrier.tally.parry = count(parrier.tally.parry, 1);
  gainMomentum(match, parrier, match.rules.momentum.perParry);
  freezeFor(match, hitstop);
  emitImpact(match, "parry", parrier.side, attacker);
}

/** A stance throws its blow, and the attacker is left open until it has passed. */
export function answer(match: Match, attacker: Fighter): void {
  const defender = attacker.opponent;
  spend(attacker);
  emitImpact(match, "answer", defender.side, attacker);
  swing(match, defender, moveOf(defender));
  begin(attacker, Action.recoil, defender.startup + defender.active);
  freezeFor(match, match.rules.parry.hitstop);
}
