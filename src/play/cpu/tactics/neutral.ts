import {
  Action,
  Contact,
  DISTANCE_SCALE,
  divide,
  type Fighter,
  MoveId,
  moveOf,
  recoveryFrame,
} from "../../../engine/index.ts";
import { ALWAYS, type Guess, rangeOf } from "../guess.ts";
import { isCommitment, openNote, situationOf } from "../habits.ts";
import type { Mind, Tactic } from "../mind.ts";
import {
  attackOptions,
  footworkOption,
  type Option,
  pressOption,
  timedDefences,
  usableWeapons,
} from "../options.ts";
import { type Outlook, outlookOf } from "../outlook.ts";
import { adopt } from "../plan.ts";
import { settledDistance } from "../spacing.ts";
import { clockFavour } from "../temper.ts";
import { bestOption, type Forecast, forecastOf } from "../weighing.ts";

/** How long footwork is kept up before thinking again. */
const BEAT_FRAMES = { least: 6, most: 13 };
const WHIM_FRAMES = { least: 10, most: 26 };
const FOOTWORK = [Action.guard, Action.stand, Action.walkForward, Action.walkBack, Action.backdash];
const WHIMS = [Action.walkForward, Action.walkForward, Action.walkBack, Action.guard, Action.stand];
const WHIM_ATTACK_PERCENT = 35;
/** A whim misjudges its range by up to this much. */
const WHIM_SLACK = DISTANCE_SCALE / 4;
/** This far outside every attack's range, there is nothing to weigh. */
const OUT_OF_PLAY = DISTANCE_SCALE;
const STEP_IN_PERCENT = 40;

function allOptions({ dice }: Mind, outlook: Outlook, { guesses, origin }: Forecast): Option[] {
  const beat = dice.between(BEAT_FRAMES.least, BEAT_FRAMES.most);
  const options = attackOptions(outlook);
  for (const footwork of FOOTWORK) options.push(footworkOption(outlook, footwork, beat));
  const attack = guesses.find(({ action }) => action === Action.attack);
  if (attack)
    options.push(...timedDefences(outlook, origin + attack.startsAt + outlook.theirs[attack.move].startup));
  return options;
}

/** Weaker players often just do something. It keeps them lively, and gives the player openings. */
export const actOnWhim: Tactic = (mind) => {
  const { now, me, dice, skill } = mind;
  if (skill.whimPercent === 0 || !dice.chance(skill.whimPercent)) return undefined;
  const outlook = outlookOf(now, me, skill);
  const inRange = usableWeapons(outlook).filter(
    ({ move }) => move.id !== MoveId.special && outlook.distance <= rangeOf(move) + WHIM_SLACK,
  );
  if (inRange.length > 0 && dice.chance(WHIM_ATTACK_PERCENT)) {
    return adopt(mind, pressOption(Action.attack, dice.pick(inRange).move.id));
  }
  return adopt(
    mind,
    footworkOption(outlook, dice.pick(WHIMS), dice.between(WHIM_FRAMES.least, WHIM_FRAMES.most)),
  );
};

/** What the opponent is plainly in the middle of, as a guess that is sure to be right. */
function certainty(opponent: Fighter): Guess {
  const { action, move, actionFrame, startup } = opponent;
  const left = Math.max(0, startup - actionFrame - 1);
  const { lunge } = moveOf(opponent);
  const lunged = action === Action.attack ? lunge - divide(lunge * left * left, startup * startup) : 0;
  return { action, move, startsAt: -1 - actionFrame, guardFrames: ALWAYS, drift: 0, driftAtStart: -lunged };
}

/** Blocks, parries, interrupts or outwaits a move that was slow enough to see. */
export const answerWhatIsSeen: Tactic = (mind) => {
  const { now, me, skill } = mind;
  const { opponent } = me;
  const isSpent = opponent.action === Action.attack && opponent.contact !== Contact.none;
  if (!isCommitment(opponent.action) || isSpent || recoveryFrame(opponent) >= -1) return undefined;
  const outlook = outlookOf(now, me, skill);
  const guess = certainty(opponent);
  const untilItPasses = -1 - recoveryFrame(opponent);
  const options = attackOptions(outlook);
  for (const footwork of FOOTWORK) options.push(footworkOption(outlook, footwork, untilItPasses));
  if (opponent.action === Action.attack)
    options.push(...timedDefences(outlook, guess.startsAt + opponent.startup));
  return adopt(mind, bestOption(mind, outlook, options, { guesses: [guess], origin: 0 }));
};

function longestRange({ config: { moves } }: Fighter): number {
  return Math.max(rangeOf(moves[MoveId.heavy]), rangeOf(moves[MoveId.forwardHeavy]));
}

/** From far off it walks in, unless the clock is winning for it. */
export const closeIn: Tactic = (mind) => {
  const { now, me, dice, skill } = mind;
  const spare = settledDistance(now) - Math.max(longestRange(me), longestRange(me.opponent)) - OUT_OF_PLAY;
  if (spare <= 0 || clockFavour(now, me) > 0) return undefined;
  const footwork =
    spare > now.rules.step.distance && dice.chance(STEP_IN_PERCENT) ? Action.step : Action.walkForward;
  return adopt(mind, footworkOption(outlookOf(now, me, skill), footwork, BEAT_FRAMES.least));
};

/**
 * Spacing, pokes, punishes and mix-ups are all one choice: whatever does best against what the opponent
 * may do once free. A punish is the case where the blow lands before they are.
 */
export const playTheOdds: Tactic = (mind) => {
  const { now, me, skill, perception } = mind;
  const outlook = outlookOf(now, me, skill);
  const situation = situationOf(perception, outlook.distance);
  if (skill.learns) openNote(mind.habits, perception, situation);
  const forecast = forecastOf(mind, outlook.distance, situation);
  const options = allOptions(mind, outlook, forecast);
  return adopt(mind, bestOption(mind, outlook, options, forecast));
};
