// From buttons to actions: the buffer, and what a press begins.

import { Button, type Buttons, HELD_BUTTONS, leanOf } from "../buttons.ts";
import type { Move } from "../config.ts";
import { emit, type Fighter, forBoth, type Match, moveOf } from "../state.ts";
import { clamp } from "../units.ts";
import { Action, Contact, Phase, Refusal } from "../vocabulary.ts";
import { begin, beginTimed, beginWith, framesUntilFree, inStartup, isAttacking, isFree } from "./actions.ts";
import { canCancelInto, canDashOut, isOffered, specialRefusal, startAttack } from "./attacks.ts";
import { endCombo } from "./combos.ts";
import { parryOf } from "./meters.ts";

const ATTACK_BUTTONS = Button.special | Button.grab | Button.heavy | Button.light;

export function usePress(fighter: Fighter): void {
  fighter.buffered = 0;
  fighter.bufferAge = 0;
}

/** A special that never comes out says why, however it leaves the buffer. */
function dropPress(match: Match, fighter: Fighter, reason: Refusal): void {
  if (fighter.buffered & Button.special && match.flow.phase === Phase.fight) {
    emit(match, "specialFailed", fighter.side).reason = reason;
  }
  usePress(fighter);
}

/** Remembers the newest press, which replaces any older one. */
export function bufferPress(match: Match, fighter: Fighter, buttons: Buttons): void {
  const pressed = buttons & ~fighter.held & ~HELD_BUTTONS;
  fighter.held = buttons;
  if (pressed === 0) return;
  if (!(pressed & Button.special)) dropPress(match, fighter, Refusal.state);
  fighter.buffered = pressed | (buttons & HELD_BUTTONS);
  fighter.bufferAge = 0;
}

export function ageBuffer(match: Match, fighter: Fighter): void {
  if (fighter.buffered !== 0 && ++fighter.bufferAge > match.rules.bufferFrames)
    dropPress(match, fighter, Refusal.state);
}

/** Of buttons pressed together, the weightiest wins. */
function attackButtonIn(buttons: Buttons): Buttons {
  if (buttons & Button.special) return Button.special;
  return buttons & Button.grab ? Button.grab : buttons & Button.heavy || buttons & Button.light;
}

/** The move that the buffered press asks for. A direction that has none to offer gives the plain one. */
export function movePressed(match: Match, fighter: Fighter, isCancel: boolean): Move | undefined {
  const { attacks } = fighter.config;
  const button = attackButtonIn(fighter.buffered);
  const lean = leanOf(fighter.buffered, fighter.side);
  let plain: Move | undefined;
  for (let index = 0; index < attacks.length; index++) {
    const move = attacks[index];
    if (move.button !== button || !isOffered(match, fighter, move)) continue;
    if (isCancel && !canCancelInto(match, fighter, move)) continue;
    if (move.lean === lean) return move;
    if (move.lean === 0) plain = move;
  }
  return plain;
}

function tryAttack(match: Match, fighter: Fighter): void {
  const move = movePressed(match, fighter, !isFree(fighter));
  if (move === undefined) return;
  const refusal = move.cooldownFrames > 0 ? specialRefusal(fighter) : Refusal.none;
  if (refusal !== Refusal.none) {
    dropPress(match, fighter, refusal);
  } else if (fighter.exhaustion === 0) {
    startAttack(match, fighter, move);
    usePress(fighter);
  }
}

function tryEvade(match: Match, fighter: Fighter): void {
  const lean = leanOf(fighter.buffered, fighter.side);
  const action = lean > 0 ? Action.step : lean < 0 ? Action.backdash : Action.evade;
  if (!isFree(fighter) && !canDashOut(match, fighter, action)) return;
  if (action === Action.step) begin(fighter, action, fighter.config.step.frames);
  else beginWith(fighter, action, action === Action.evade ? match.rules.evade : fighter.config.backdash);
  usePress(fighter);
}

/** A feint gives up a wind-up for an Evade that has no protection. */
function tryFeint(match: Match, fighter: Fighter): void {
  const { id, feintFrames } = moveOf(fighter);
  if (fighter.action !== Action.attack || feintFrames === 0 || !inStartup(fighter)) return;
  beginTimed(fighter, Action.evade, 0, 0, feintFrames);
  emit(match, "feint", fighter.side).move = id;
  usePress(fighter);
}

/** Forward rises at once, back rolls away, and neither lies out the knockdown. */
function tryWakeUp({ rules: { wakeUp } }: Match, fighter: Fighter): void {
  if (wakeUp === null || fighter.actionFrame < wakeUp.downFrames) return;
  const lean = leanOf(fighter.held, fighter.side);
  if (lean > 0 && framesUntilFree(fighter) >= wakeUp.riseFrames) {
    beginTimed(fighter, Action.rise, 0, wakeUp.riseFrames, 0);
  } else if (lean < 0) {
    beginTimed(fighter, Action.roll, 0, wakeUp.rollFrames, wakeUp.rollRecovery);
  }
}

function followHeldButtons(fighter: Fighter): void {
  const lean = leanOf(fighter.held, fighter.side);
  const footwork = lean > 0 ? Action.walkForward : lean < 0 ? Action.walkBack : Action.stand;
  const action = fighter.held & Button.guard ? Action.guard : footwork;
  if (action !== fighter.action) begin(fighter, action, 0);
}

export function chooseAction(match: Match, fighter: Fighter): void {
  if (fighter.action === Action.knockdown) tryWakeUp(match, fighter);
  if (fighter.buffered & ATTACK_BUTTONS) tryAttack(match, fighter);
  if (fighter.buffered & Button.parry && isFree(fighter)) {
    beginWith(fighter, Action.parry, parryOf(match, fighter));
    usePress(fighter);
  }
  if (fighter.buffered & Button.evade) tryEvade(match, fighter);
  if (fighter.buffered & Button.evade) tryFeint(match, fighter);
  if (isFree(fighter)) followHeldButtons(fighter);
}

export function canBreak(fighter: Fighter): boolean {
  return fighter.breaksLeft > 0 && (fighter.action === Action.hitstun || fighter.action === Action.stagger);
}

/** The ground that a Break would cost now. Reading a special or a super makes it free. */
export function breakDistance({ rules }: Match, { opponent }: Fighter): number {
  const isSpecialComing = moveOf(opponent).button === Button.special && opponent.contact === Contact.none;
  if (isAttacking(opponent) && isSpecialComing) return 0;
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
  fighter.projectileRange = 0;
  if (fighter.action !== Action.break) begin(fighter, Action.recoil, match.rules.break.frames);
}

/** In two passes, because both may Break out of a trade on the same frame. */
export function resolveBreaks(match: Match): void {
  forBoth(match, tryBreak);
  forBoth(match, repel);
}
