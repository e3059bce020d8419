import { endRound } from "../rounds.ts";
import { NOBODY } from "../sides.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { Action, Loss } from "../vocabulary.ts";
import { scoreOf } from "./judges.ts";
import { isSlidingOut } from "./movement.ts";

export function isTimed({ flow, rules }: Match): boolean {
  return rules.roundFrames > 0 || flow.suddenDeath === 1;
}

export function tickClock({ flow }: Match): void {
  flow.fightFrames++;
  if (flow.clock > 0) flow.clock--;
}

/** `margin` is player 1's lead. With none, both lose. */
function awardOn({ fighters }: Match, margin: number, loss: Loss): void {
  if (margin <= 0) fighters[0].loss = loss;
  if (margin >= 0) fighters[1].loss = loss;
}

function decide(match: Match): void {
  const { flow, rules, fighters } = match;
  const margin = scoreOf(match, fighters[0]) - scoreOf(match, fighters[1]);
  if (margin !== 0 || rules.allowDraws) {
    awardOn(match, margin, Loss.decision);
    return;
  }
  flow.suddenDeath = 1;
  flow.clock = rules.suddenDeathFrames;
  emit(match, "suddenDeath", NOBODY);
}

/** A blow struck in time is let finish: a Grab its hold, and a knockback its ring-out. */
function isBlowUnfinished(match: Match, victim: Fighter): boolean {
  return victim.action === Action.held || isSlidingOut(match, victim);
}

/** Above 0 if this fighter would win a timeout: each one's health counts as a share of their own. */
export function healthLeadOf({ health, config, opponent }: Fighter): number {
  return health * opponent.config.healthPercent - opponent.health * config.healthPercent;
}

function callTime(match: Match): void {
  const { flow, rules, fighters } = match;
  if (isBlowUnfinished(match, fighters[0]) || isBlowUnfinished(match, fighters[1])) return;
  if (flow.suddenDeath) awardOn(match, 0, Loss.suddenDeath);
  else if (rules.judged) decide(match);
  else awardOn(match, healthLeadOf(fighters[0]), Loss.timeout);
}

function hasLoser({ fighters }: Match): boolean {
  return fighters[0].loss !== Loss.none || fighters[1].loss !== Loss.none;
}

export function judgeRound(match: Match): void {
  if (!hasLoser(match) && match.flow.clock === 0 && isTimed(match)) callTime(match);
  if (hasLoser(match)) endRound(match);
}
