// A Grab hurts only when its hitstop ends. Until then the victim is held, and may escape.

import { Button } from "../buttons.ts";
import type { Move } from "../config.ts";
import { type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact } from "../vocabulary.ts";
import { begin, freezeFor, isFree } from "./actions.ts";
import { endCombo } from "./combos.ts";
import { emitImpact, hurt, weighHit } from "./damage.ts";
import { knockBack } from "./movement.ts";
import { movePressed, usePress } from "./presses.ts";

function pushApart({ rules }: Match, fighter: Fighter): void {
  begin(fighter, Action.tech, rules.tech.frames);
  knockBack(fighter, rules.tech.distance, false);
  endCombo(fighter);
}

/** One fighter's half of a tech, for Grabs that meet. */
export function tech(match: Match, fighter: Fighter): void {
  emitImpact(match, "tech", fighter.side, fighter.opponent, moveOf(fighter.opponent));
  pushApart(match, fighter);
}

function escapeHold(match: Match, victim: Fighter): void {
  victim.techFrames = 0;
  match.flow.hitstop = 0;
  tech(match, victim);
  pushApart(match, victim.opponent);
}

export function takeHold(match: Match, attacker: Fighter, move: Move): void {
  const { techable, hitstop } = move;
  const { window } = match.rules.tech;
  const victim = attacker.opponent;
  const justPressedGrab =
    victim.action === Action.attack && moveOf(victim).button === Button.grab && victim.actionFrame === 0;

  attacker.contact = Contact.hit;
  emitImpact(match, "catch", attacker.side, attacker, move);
  if (techable && justPressedGrab) {
    escapeHold(match, victim);
    return;
  }
  victim.techFrames = techable && isFree(victim) ? window : 0;
  begin(victim, Action.held, 1);
  freezeFor(match, Math.max(hitstop, window));
}

/** Only a press that would have thrown a Grab techs. Any other could be mashed behind a guard for nothing. */
function isTeching(match: Match, victim: Fighter): boolean {
  if (!(victim.buffered & Button.grab)) return false;
  if (!match.rules.tech.needsGrab) return true;
  return victim.exhaustion === 0 && movePressed(match, victim, false)?.button === Button.grab;
}

export function tickHold(match: Match, victim: Fighter): void {
  if (victim.action !== Action.held) return;
  if (victim.techFrames > 0 && isTeching(match, victim)) {
    usePress(victim);
    escapeHold(match, victim);
    return;
  }
  if (victim.techFrames > 0) victim.techFrames--;
  if (match.flow.hitstop > 0) return;
  const { opponent } = victim;
  weighHit(match, opponent, moveOf(opponent));
  hurt(match, opponent, moveOf(opponent));
}
