import {
  Action,
  Button,
  breakDistance,
  Contact,
  canBreak,
  DISTANCE_SCALE,
  framesUntilFree,
  isAttacking,
  MoveId,
  startupOf,
} from "../../../engine/index.ts";
import { rangeOf } from "../guess.ts";
import type { Mind, Tactic } from "../mind.ts";
import { settledDistance } from "../spacing.ts";
import { footingOf, hitWorth } from "../stakes.ts";

/** The least ground to have left after a Break. */
const BREAK_MARGIN = DISTANCE_SCALE / 2;

function triesToEscape(mind: Mind): boolean {
  mind.hasTriedEscape = true;
  return mind.dice.chance(mind.skill.escapePercent);
}

/** Only a Grab that was seen starting can be teched: the hold itself is over before it is seen. */
export const techGrab: Tactic = (mind) => {
  const { me } = mind;
  if (me.action !== Action.held || me.techFrames === 0 || mind.hasTriedEscape) return undefined;
  return triesToEscape(mind) ? Button.guard | Button.grab : undefined;
};

/** Whether a Heavy or the special can land before the stun ends, or the combo is about to lead to one. */
function isBigBlowComing({ now, me }: Mind): boolean {
  const { opponent } = me;
  const heavy = opponent.config.moves[MoveId.heavy];
  if (settledDistance(now) > rangeOf(heavy)) return false;
  const stunFrames = framesUntilFree(me);
  if (isAttacking(opponent) && opponent.contact === Contact.none) {
    return opponent.move !== MoveId.light && opponent.startup - opponent.actionFrame <= stunFrames;
  }
  if (opponent.exhaustion > 0) return false;
  const isSnowballing = opponent.combo >= 2 && now.rules.pressure.startupSaved[opponent.pressure] > 0;
  return isSnowballing || framesUntilFree(opponent) + startupOf(now, opponent, heavy) < stunFrames;
}

/** The round's one Break is kept for a blow that matters, and never takes the CPU over the edge. */
export const breakOut: Tactic = (mind) => {
  const { now, me } = mind;
  if (mind.hasTriedEscape || !canBreak(me) || !isBigBlowComing(mind)) return undefined;
  // A special pressed on a mistaken idea of being stunned would come out as the special.
  if (!canBreak(mind.perception.seen.fighters[me.side])) return undefined;
  if (!now.stage.walls && footingOf(now, me) - breakDistance(now, me) < BREAK_MARGIN) return undefined;
  const heavy = me.opponent.config.moves[MoveId.heavy];
  const matters = me.opponent.move === MoveId.special || hitWorth(now, me.opponent, heavy) * 4 >= me.health;
  return matters && triesToEscape(mind) ? Button.guard | Button.special : undefined;
};
