import { Action, Button, Contact, MoveId, recoveryFrame } from "../../../engine/index.ts";
import { situationOf } from "../habits.ts";
import type { Tactic } from "../mind.ts";
import { isStance, pressOption, usableWeapons } from "../options.ts";
import { outlookOf } from "../outlook.ts";
import { attackButtons } from "../plan.ts";
import { pushOf, settledDistance } from "../spacing.ts";
import { bestOption, forecastOf } from "../weighing.ts";

/**
 * The first Light's fate cannot be seen in time, so the second is pressed regardless, as people do: it
 * cancels on a hit, and on a block or a whiff it runs out in the buffer.
 */
export const doubleLight: Tactic = ({ now, me, cancelFrame, dice, skill }) => {
  if (now.flow.frame !== cancelFrame || me.action !== Action.attack) return undefined;
  const light = me.config.moves[MoveId.light];
  const push = me.contact === Contact.none ? pushOf(now, me, light) : 0;
  const isWorthIt = settledDistance(now) + push <= light.reach + light.lunge && me.stamina > light.stamina;
  return isWorthIt && dice.chance(skill.comboPercent) ? Button.light : undefined;
};

/** By the second Light the first has been seen to hit, so there is time to choose the ender. */
export const finishCombo: Tactic = (mind) => {
  const { now, me, perception, skill } = mind;
  const isSecondLight = me.action === Action.attack && me.move === MoveId.light && me.cancels === 1;
  if (!isSecondLight || me.contact !== Contact.hit || mind.hasTriedFinisher) return undefined;
  if (
    now.flow.hitstop > 0 ||
    recoveryFrame(me) < -1 ||
    recoveryFrame(me) >= now.rules.combo.cancelFrames - 1
  ) {
    return undefined;
  }
  mind.hasTriedFinisher = true;
  if (!mind.dice.chance(skill.comboPercent)) return undefined;

  const outlook = outlookOf(now, me, skill);
  const finishers = usableWeapons(outlook)
    .filter(
      ({ move }) => (move.base === MoveId.heavy || move.id === MoveId.special) && !isStance(outlook, move.id),
    )
    .map(({ move }) => pressOption(Action.attack, move.id));
  const situation = situationOf(perception, outlook.distance);
  const forecast = forecastOf(mind, outlook.distance, situation);
  const letItEnd = pressOption(Action.stand, MoveId.light);
  const { press, move } = bestOption(mind, outlook, [letItEnd, ...finishers], forecast);
  return press === Action.attack ? attackButtons(move, me.side) : undefined;
};
