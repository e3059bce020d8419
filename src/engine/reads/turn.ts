// The rules of one turn. They change only the standing that they are given.

import { NOBODY, otherSide, type Side, type SideOrNobody } from "../sides.ts";
import type { Match } from "../state.ts";
import { clamp, percentOf } from "../units.ts";
import { beats, ReadsMove } from "./picks.ts";
import { groundGained, readsRulesOf, type Standing } from "./standing.ts";

/** Far past any stage's end, and near enough that the slide there overflows nothing. */
const FARTHEST_POSITION = 1_000;

function hurt({ health }: Standing, side: Side, damage: number): void {
  health[side] = Math.max(0, health[side] - damage);
}

function giveGround(match: Match, standing: Standing, side: Side, steps: number): void {
  const limit = match.stage.walls ? readsRulesOf(match).ground : FARTHEST_POSITION;
  standing.position = clamp(standing.position - groundGained(steps, side), -limit, limit);
}

function strike(match: Match, standing: Standing, dealer: Side, damage: number, push: number): void {
  const isOnOwnHalf = groundGained(standing.position, dealer) < 0;
  const steps = isOnOwnHalf ? percentOf(push, match.rules.space.ownHalfPercent) : push;
  hurt(standing, otherSide(dealer), damage);
  giveGround(match, standing, otherSide(dealer), steps);
}

export function hasFullMeter(match: Match, standing: Standing, side: Side): boolean {
  return standing.meter[side] >= readsRulesOf(match).meter.full;
}

function landSpecial(match: Match, standing: Standing, dealer: Side): void {
  const { special, meter } = readsRulesOf(match);
  const { flavour } = match.fighters[dealer].config;
  const isCharged = hasFullMeter(match, standing, dealer);
  const growth = standing.combo - 1 + (isCharged ? meter.comboBonus : 0);
  const damage = special.damage + special.damagePerHit * growth + (isCharged ? flavour.damage : 0);
  strike(match, standing, dealer, damage, special.pushPerHit * growth + (isCharged ? flavour.push : 0));
  if (!isCharged) return;
  standing.meter[dealer] = flavour.meterKept;
  standing.meter[otherSide(dealer)] = Math.max(0, standing.meter[otherSide(dealer)] - flavour.meterDrain);
}

function breakOut(match: Match, standing: Standing, breaker: Side, against: ReadsMove): void {
  const { breakGround } = readsRulesOf(match);
  const attacker = otherSide(breaker);
  if (against !== ReadsMove.special) {
    giveGround(match, standing, breaker, breakGround[Math.min(standing.combo, breakGround.length) - 1]);
  } else if (hasFullMeter(match, standing, attacker)) {
    standing.meter[attacker] = 0;
  }
}

function returnToNeutral(standing: Standing): void {
  standing.leader = NOBODY;
  standing.combo = 0;
}

function win(match: Match, standing: Standing, winner: Side, move: ReadsMove, against: ReadsMove): void {
  if (move < ReadsMove.special) {
    const { damage, push } = readsRulesOf(match).attacks[move - ReadsMove.jab];
    strike(match, standing, winner, damage, push);
    standing.leader = winner;
    standing.combo++;
    return;
  }
  if (move === ReadsMove.special) landSpecial(match, standing, winner);
  if (move === ReadsMove.break) breakOut(match, standing, winner, against);
  returnToNeutral(standing);
}

/** Plays both moves on `standing`, and gives the turn's winner. `match` only supplies the rules. */
export function playTurn(match: Match, standing: Standing, move0: ReadsMove, move1: ReadsMove): SideOrNobody {
  const { drawDamage, meter } = readsRulesOf(match);
  const winner = beats(move0, move1) ? 0 : beats(move1, move0) ? 1 : NOBODY;
  if (winner === 0) win(match, standing, 0, move0, move1);
  else if (winner === 1) win(match, standing, 1, move1, move0);
  else {
    hurt(standing, 0, drawDamage);
    hurt(standing, 1, drawDamage);
    returnToNeutral(standing);
  }
  for (let side = 0; side < 2; side++) {
    standing.meter[side] = Math.min(
      meter.full,
      standing.meter[side] + (side === winner ? meter.won : meter.other),
    );
  }
  return winner;
}

export function isOutOfRing(match: Match, position: number, side: Side): boolean {
  return groundGained(position, side) < -readsRulesOf(match).ground;
}
