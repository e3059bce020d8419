import { Button } from "../buttons.ts";
import { emit, type Fighter, forBoth, type Match } from "../state.ts";
import { clamp } from "../units.ts";
import { Action, Contact, MoveId } from "../vocabulary.ts";
import { begin, isAttacking } from "./actions.ts";
import { usePress } from "./buffer.ts";
import { endCombo } from "./combos.ts";

export function canBreak(fighter: Fighter): boolean {
  return fighter.breaksLeft > 0 && (fighter.action === Action.hitstun || fighter.action === Action.stagger);
}

/** The ground that a Break would cost now. Reading a special makes it free. */
export function breakDistance({ rules }: Match, { opponent }: Fighter): number {
  if (isAttacking(opponent) && opponent.move === MoveId.special && opponent.contact === Contact.none)
    return 0;
  const { distances } = rules.break;
  return distances[clamp(opponent.combo - 1, 0, distances.length - 1)];
}

function tryBreak(match: Match, fighter: Fighter): void {
  const asked = fighter.buffered & Button.special && (fighter.buffered | fighter.held) & Button.guard;
  if (!asked || !canBreak(fighter)) return;
  fighter.breaksLeft--;
  fighter.slide = breakDistance(match, fighter);
  fighter.slideCanFall = fighter.slide > 0 ? 1 : 0;
  begin(fighter, Action.break, match.rules.break.frames);
  usePress(fighter);
  emit(match, "break", fighter.side).amount = fighter.slide;
}

function repel(match: Match, fighter: Fighter): void {
  if (fighter.opponent.action !== Action.break || fighter.opponent.actionFrame > 0) return;
  endCombo(fighter);
  if (fighter.action !== Action.break) begin(fighter, Action.recoil, match.rules.break.frames);
}

/** In two passes, because both may Break out of a trade on the same frame. */
export function resolveBreaks(match: Match): void {
  forBoth(match, tryBreak);
  forBoth(match, repel);
}
