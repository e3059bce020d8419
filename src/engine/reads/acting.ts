// The fighters act out a turn in the duel's own actions, so that one picture serves both modes.
// Nothing here decides anything.

import { advanceAction, begin, beginTimed, freezeFor, isFree } from "../duel/actions.ts";
import { emitImpact } from "../duel/damage.ts";
import { distanceOf, emit, type Fighter, type Match, moveOf } from "../state.ts";
import { clamp, DISTANCE_SCALE, divide } from "../units.ts";
import { Action, AttackKind, Contact, MoveId } from "../vocabulary.ts";
import { ReadsMove } from "./picks.ts";
import { groundGained, readsRulesOf } from "./standing.ts";

/** The turn's frames: the picks are shown, the fighters close in, and the moves meet. */
const CLOSE_IN_FRAME = 10;
export const IMPACT_FRAME = 48;
/** No frame passes while players think, so sparks and the health bar's trail must have ended by then. */
export const SETTLED_FRAME = IMPACT_FRAME + 56;
const LONGEST_WIND_UP = 24;
const DEFENCE_WIND_UP = 4;
const STUN_FRAMES = 26;
const HITSTOP_FRAMES = 10;

/** From the pair's midpoint: where each waits, and where each stands to strike. */
const WAITING_GAP = DISTANCE_SCALE;
export const STRIKING_GAP = (DISTANCE_SCALE * 11) / 20;
const WALKING_STRIDE = DISTANCE_SCALE / 16;
const THROWN_BACK_DIVISOR = 5;

/** The last step of ground puts a waiting fighter on the stage's edge. */
function markOf(match: Match, fighter: Fighter, gap: number): number {
  const stepLength = divide(match.stage.edge - WAITING_GAP, readsRulesOf(match).ground);
  return groundGained(match.flow.position, fighter.side) * stepLength - gap;
}

export function standOnMark(match: Match, fighter: Fighter): void {
  fighter.advance = markOf(match, fighter, WAITING_GAP);
}

export function isBackOnMark(match: Match, fighter: Fighter): boolean {
  return fighter.action === Action.stand && fighter.advance === markOf(match, fighter, WAITING_GAP);
}

function attackShownFor(move: ReadsMove): MoveId | undefined {
  if (move === ReadsMove.jab || move === ReadsMove.light) return MoveId.light;
  if (move === ReadsMove.grab || move === ReadsMove.throw) return MoveId.grab;
  return move === ReadsMove.heavy ? MoveId.heavy : move === ReadsMove.special ? MoveId.special : undefined;
}

/** Starts the picked move so that its first active frame is the impact. */
function windUp(match: Match, fighter: Fighter): void {
  const framesLeft = IMPACT_FRAME - match.flow.turnFrame;
  const attack = attackShownFor(fighter.pick);
  if (attack !== undefined) {
    const { startup, active, recovery } = fighter.config.moves[attack];
    if (framesLeft !== Math.min(startup, LONGEST_WIND_UP)) return;
    beginTimed(fighter, Action.attack, framesLeft, active, recovery);
    fighter.move = attack;
    fighter.contact = Contact.none;
    emit(match, "attack", fighter.side).move = attack;
  } else if (framesLeft === DEFENCE_WIND_UP && fighter.pick !== ReadsMove.none) {
    const { pick } = fighter;
    if (pick === ReadsMove.parry) beginTimed(fighter, Action.parry, framesLeft, DEFENCE_WIND_UP, STUN_FRAMES);
    else if (pick === ReadsMove.sidestep)
      beginTimed(fighter, Action.evade, framesLeft, DEFENCE_WIND_UP, STUN_FRAMES);
    else begin(fighter, Action.guard, 0);
  }
}

function travel(match: Match, fighter: Fighter, room: number): void {
  const isClosingIn = match.flow.turnFrame <= IMPACT_FRAME;
  const way = markOf(match, fighter, isClosingIn ? STRIKING_GAP : WAITING_GAP) - fighter.advance;
  if (!isFree(fighter)) {
    const isThrownBack = way < 0 && fighter.action >= Action.break;
    if (isThrownBack)
      fighter.advance += Math.max(way, Math.min(divide(way, THROWN_BACK_DIVISOR), -WALKING_STRIDE));
  } else if (fighter.action !== Action.guard || !isClosingIn) {
    const stride = clamp(way, -WALKING_STRIDE, isClosingIn || room > 2 * WALKING_STRIDE ? WALKING_STRIDE : 0);
    const action = stride > 0 ? Action.walkForward : stride < 0 ? Action.walkBack : Action.stand;
    if (action !== fighter.action) begin(fighter, action, 0);
    fighter.advance += stride;
  }
}

function act(match: Match, fighter: Fighter, room: number): void {
  if (fighter.action === Action.held) begin(fighter, Action.hitstun, STUN_FRAMES);
  else advanceAction(match, fighter);
  if (match.flow.turnFrame < CLOSE_IN_FRAME) return;
  windUp(match, fighter);
  travel(match, fighter, room);
}

/** The room between the fighters is measured before either moves, so that neither side is favoured. */
export function actBoth(match: Match): void {
  const room = distanceOf(match) - 2 * STRIKING_GAP;
  act(match, match.fighters[0], room);
  act(match, match.fighters[1], room);
}

/** Shows `dealer` taking health from the opponent. */
export function showHit(match: Match, dealer: Fighter, damage: number): void {
  const victim = dealer.opponent;
  const isAttack = attackShownFor(dealer.pick) !== undefined;
  if (!isAttack) dealer.move = MoveId.light;
  if (dealer.pick === ReadsMove.parry && victim.pick === ReadsMove.jab) {
    emitImpact(match, "parry", dealer.side, victim, moveOf(victim));
    begin(dealer, Action.deflect, match.rules.parry.deflectFrames);
  }
  if (dealer.pick === ReadsMove.special) emit(match, "specialUsed", dealer.side).move = MoveId.special;
  emitImpact(match, "hit", dealer.side, dealer, moveOf(dealer)).amount = damage;
  dealer.contact = Contact.hit;
  const isThrown = isAttack && moveOf(dealer).base === AttackKind.grab && dealer.pick !== victim.pick;
  begin(victim, isThrown ? Action.held : Action.hitstun, STUN_FRAMES);
  freezeFor(match, HITSTOP_FRAMES);
}

/** Shows `defender` ending the opponent's advantage. */
export function showDefence(match: Match, defender: Fighter): void {
  const attacker = defender.opponent;
  attacker.contact = Contact.stopped;
  if (defender.pick === ReadsMove.break) {
    emit(match, "break", defender.side);
    begin(defender, Action.break, STUN_FRAMES);
    begin(attacker, Action.recoil, STUN_FRAMES);
  } else if (attacker.pick === ReadsMove.none) {
    return;
  } else if (defender.pick === ReadsMove.guard) {
    emitImpact(match, "blocked", attacker.side, attacker, moveOf(attacker));
    begin(defender, Action.blockstun, STUN_FRAMES);
  } else if (defender.pick === ReadsMove.tech) {
    emitImpact(match, "tech", defender.side, attacker, moveOf(attacker));
    begin(defender, Action.tech, STUN_FRAMES);
    begin(attacker, Action.tech, STUN_FRAMES);
  } else {
    emitImpact(match, "dodge", defender.side, attacker, moveOf(attacker));
  }
  freezeFor(match, HITSTOP_FRAMES);
}
