// A Grab hurts only when its hitstop ends. Until then the victim is held, and may escape.

import { Button } from "../buttons.ts";
import { type Fighter, type Match, moveOf } from "../state.ts";
import { Action, Contact, MoveId } from "../vocabulary.ts";
import { begin, isFree } from "./actions.ts";
import { usePress } from "./buffer.ts";
import { endCombo } from "./combos.ts";
import { emitImpact, freezeFor, hurt } from "./damage.ts";
import { knockBack } from "./movement.ts";

function pushApart({ rules }: Match, fighter: Fighter): void {
  begin(fighter, Action.tech, rules.tech.frames);
  knockBack(fighter, rules.tech.distance, false);
  endCombo(fighter);
}

/** One fighter's half of a tech, for Grabs that meet. */
export function tech(match: Match, fighter: Fighter): void {
  emitImpact(match, "tech", fighter.side, fighter.opponent);
  pushApart(match, fighter);
}

function escapeHold(match: Match, victim: Fighter): void {
  victim.techFrames = 0;
  match.flow.hitstop = 0;
  tech(match, victim);
  pushApart(match, victim.opponent);
}

export function takeHold(match: Match, attacker: Fighter): void {
  const { techable, hitstop } = moveOf(attacker);
  const { window } = match.rules.tech;
  const victim = attacker.opponent;
  const justPressedGrab =
    victim.action === Action.attack && victim.move === MoveId.grab && victim.actionFrame === 0;

  attacker.contact = Contact.hit;
  emitImpact(match, "catch", attacker.side, attacker);
  if (techable && justPressedGrab) {
    escapeHold(match, victim);
    return;
  }
  victim.techFrames = techable && isFree(victim) ? window : 0;
  begin(victim, Action.held, 1);
  freezeFor(match, Math.max(hitstop, window));
}

export function tickHold(match: Match, victim: Fighter): void {
  if (victim.action !== Action.held) return;
  if (victim.techFrames > 0 && victim.buffered & Button.grab) {
    usePress(victim);
    escapeHold(match, victim);
    return;
  }
  if (victim.techFrames > 0) victim.techFrames--;
  if (match.flow.hitstop === 0) hurt(match, victim.opponent);
}
