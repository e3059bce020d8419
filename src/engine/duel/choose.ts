import { Button, leanOf } from "../buttons.ts";
import type { Fighter, Match } from "../state.ts";
import { Action, MoveId } from "../vocabulary.ts";
import { begin, beginTimed, beginWith, isFree } from "./actions.ts";
import { canCancelInto, startAttack, trySpecial } from "./attacks.ts";
import { usePress } from "./buffer.ts";
import { healthRulesOf } from "./meters.ts";

const ATTACK_BUTTONS = Button.special | Button.grab | Button.heavy | Button.light;

/** Of buttons pressed together, the weightiest wins. */
function bufferedMove({ buffered, side }: Fighter): MoveId {
  if (buffered & Button.special) return MoveId.special;
  if (buffered & Button.grab) return MoveId.grab;
  if (buffered & Button.heavy) return leanOf(buffered, side) > 0 ? MoveId.forwardHeavy : MoveId.heavy;
  return MoveId.light;
}

function tryAttack(match: Match, fighter: Fighter): void {
  const move = fighter.config.moves[bufferedMove(fighter)];
  if (!isFree(fighter) && !canCancelInto(match, fighter, move)) return;
  if (move.id === MoveId.special) trySpecial(match, fighter);
  else if (fighter.exhaustion === 0) startAttack(match, fighter, move);
}

function startParry(match: Match, fighter: Fighter): void {
  const { startup, frames } = match.rules.parry;
  const window = healthRulesOf(match, fighter).parryWindow;
  beginTimed(fighter, Action.parry, startup, window, frames - startup - window);
  usePress(fighter);
}

function startEvade({ rules }: Match, fighter: Fighter): void {
  const lean = leanOf(fighter.buffered, fighter.side);
  if (lean > 0) begin(fighter, Action.step, rules.step.frames);
  else if (lean < 0) beginWith(fighter, Action.backdash, rules.backdash);
  else beginWith(fighter, Action.evade, rules.evade);
  usePress(fighter);
}

function followHeldButtons(fighter: Fighter): void {
  const lean = leanOf(fighter.held, fighter.side);
  const footwork = lean > 0 ? Action.walkForward : lean < 0 ? Action.walkBack : Action.stand;
  const action = fighter.held & Button.guard ? Action.guard : footwork;
  if (action !== fighter.action) begin(fighter, action, 0);
}

export function chooseAction(match: Match, fighter: Fighter): void {
  if (fighter.buffered & ATTACK_BUTTONS) tryAttack(match, fighter);
  if (!isFree(fighter)) return;
  if (fighter.buffered & Button.parry) startParry(match, fighter);
  else if (fighter.buffered & Button.evade) startEvade(match, fighter);
  else followHeldButtons(fighter);
}
