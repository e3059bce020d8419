// The ways that an attack is stopped. Each is given the attacker.

import type { Move } from "../config.ts";
import { type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact } from "../vocabulary.ts";
import { begin, freezeFor } from "./actions.ts";
import { swing } from "./attacks.ts";
import { endCombo } from "./combos.ts";
import {
  blockPushOf,
  charged,
  chipOf,
  emitImpact,
  graze,
  guardFillOf,
  hitOf,
  mostChipOn,
  noteContact,
  shareOf,
  stunFor,
} from "./damage.ts";
import { count } from "./judges.ts";
import { gainMomentum, gainPressure, hastenLastChance } from "./meters.ts";
import { knockBack } from "./movement.ts";

function spend(match: Match, attacker: Fighter, move: Move): void {
  noteContact(attacker, move, hitOf(attacker, move), Contact.stopped);
  endCombo(attacker);
  hastenLastChance(match, attacker.opponent);
}

/** Whoever threw a projectile is too far off to be thrown by its fate. */
function throwOff(attacker: Fighter, move: Move, frames: number): void {
  if (move.projectile === null) begin(attacker, Action.recoil, frames);
}

export function dodge(match: Match, attacker: Fighter, move: Move): void {
  const dodger = attacker.opponent;
  spend(match, attacker, move);
  dodger.tally.dodge = count(dodger.tally.dodge, 1);
  if (match.rules.momentum.perDodge > 0) gainMomentum(match, dodger, match.rules.momentum.perDodge);
  emitImpact(match, "dodge", dodger.side, attacker, move);
}

export function block(match: Match, attacker: Fighter, move: Move): void {
  const { guard, pressure } = match.rules;
  const { charge } = move;
  const defender = attacker.opponent;
  const hit = hitOf(attacker, move);
  const fill = shareOf(guardFillOf(match, attacker, move), move, hit);
  const chip = shareOf(chipOf(match, attacker, move), move, hit);

  spend(match, attacker, move);
  defender.guard += charge === null ? fill : charged(fill, attacker, charge.frames, charge.guardFillPercent);
  defender.tally.block = count(defender.tally.block, 1);
  graze(match, attacker, move, "blocked", Math.min(chip, mostChipOn(defender)));
  if (hit === move.hits.length - 1) {
    knockBack(defender, blockPushOf(match, attacker, move), false);
    gainPressure(match, attacker, pressure.perBlocked);
  }

  if (defender.guard < guard.limit) {
    begin(defender, Action.blockstun, stunFor(match, attacker, move, hit, move.onBlock));
  } else {
    defender.guard = 0;
    begin(defender, Action.stagger, guard.staggerFrames);
    emitImpact(match, "guardBreak", attacker.side, attacker, move);
  }
}

export function parry(match: Match, attacker: Fighter, move: Move): void {
  const { deflectFrames, advantage, guardRelief, hitstop } = match.rules.parry;
  const parrier = attacker.opponent;
  spend(match, attacker, move);
  begin(parrier, Action.deflect, deflectFrames);
  throwOff(attacker, move, deflectFrames + advantage);
  parrier.guard = Math.max(0, parrier.guard - guardRelief);
  parrier.tally.parry = count(parrier.tally.parry, 1);
  gainMomentum(match, parrier, match.rules.momentum.perParry);
  freezeFor(match, hitstop);
  emitImpact(match, "parry", parrier.side, attacker, move);
}

/** A counter stance throws its blow, and the attacker is left open until it has passed. */
export function answer(match: Match, attacker: Fighter, move: Move): void {
  const defender = attacker.opponent;
  spend(match, attacker, move);
  emitImpact(match, "answer", defender.side, attacker, move);
  swing(match, defender, moveOf(defender));
  throwOff(attacker, move, defender.startup + defender.active);
  freezeFor(match, match.rules.parry.hitstop);
}
