import type { Move } from "../config.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { Action, Contact, MoveId, Refusal } from "../vocabulary.ts";
import { beginTimed, beginWith, isFree, recoveryFrame } from "./actions.ts";
import { refuseSpecial, usePress } from "./buffer.ts";
import { loseStamina } from "./meters.ts";

/** A Light that hit leads to one more Light, and that one, if it hits, to a Heavy or the special. */
export function canCancelInto({ rules }: Match, fighter: Fighter, next: Move): boolean {
  const lightHit =
    fighter.action === Action.attack && fighter.move === MoveId.light && fighter.contact === Contact.hit;
  const frame = recoveryFrame(fighter);
  if (!lightHit || frame < 0 || frame >= rules.combo.cancelFrames) return false;
  if (fighter.cancels === 0) return next.id === MoveId.light;
  return next.base === MoveId.heavy || next.id === MoveId.special;
}

/** The startup that `move` would have now, with what pressure saves. */
export function startupOf({ rules }: Match, fighter: Fighter, move: Move): number {
  return Math.max(1, move.startup - rules.pressure.startupSaved[fighter.pressure]);
}

export function swing(match: Match, fighter: Fighter, move: Move): void {
  beginTimed(fighter, Action.attack, startupOf(match, fighter, move), move.active, move.recovery);
  fighter.move = move.id;
  fighter.contact = Contact.none;
  emit(match, "attack", fighter.side).move = move.id;
}

export function startAttack(match: Match, fighter: Fighter, move: Move): void {
  const { stance } = fighter.config;
  fighter.cancels = isFree(fighter) ? 0 : fighter.cancels + 1;
  fighter.move = move.id;
  if (move.id === MoveId.special && stance !== null) {
    beginWith(fighter, Action.stance, stance);
    fighter.contact = Contact.none;
  } else {
    swing(match, fighter, move);
  }
  loseStamina(match, fighter, move.stamina);
  usePress(fighter);
}

/** What stands in the special's way, apart from what the fighter is doing. */
export function specialRefusal(fighter: Fighter): Refusal {
  if (fighter.cooldown > 0) return Refusal.cooldown;
  const cost = fighter.config.moves[MoveId.special].stamina;
  return fighter.exhaustion > 0 || fighter.stamina < cost ? Refusal.stamina : Refusal.none;
}

export function trySpecial(match: Match, fighter: Fighter): void {
  const refusal = specialRefusal(fighter);
  if (refusal !== Refusal.none) {
    refuseSpecial(match, fighter, refusal);
    usePress(fighter);
    return;
  }
  emit(match, "specialUsed", fighter.side).move = MoveId.special;
  fighter.cooldown = fighter.config.cooldownFrames;
  startAttack(match, fighter, fighter.config.moves[MoveId.special]);
}
