import {
  Action,
  Button,
  breakDistance,
  buttonsFor,
  Contact,
  canBreak,
  canCancelInto,
  canUse,
  DISTANCE_SCALE,
  type Fighter,
  framesUntilFree,
  framesUntilPlankFall,
  isAttacking,
  isFree,
  knockbackOf,
  lungeLeft,
  MoveId,
  moveOf,
  projectileGap,
  projectileOf,
  rangeOf,
  recoveryFrame,
  startupOf,
} from "../../engine/index.ts";
import { clockFavour } from "./aggression.ts";
import { bestOption, type Forecast, forecastOf } from "./choice.ts";
import { type Assessment, assess, footingOf, hitWorth, settledDistance } from "./evaluation.ts";
import {
  adopt,
  attackOptions,
  followPlan,
  footworkButtons,
  footworkOption,
  isStance,
  type Option,
  pressOption,
  timedDefences,
  usableAttacks,
} from "./options.ts";
import { ALWAYS, type Guess, isCommitment, openNote, situationOf } from "./prediction.ts";
import type { CpuState, Tactic } from "./state.ts";

/** The least ground to have left after a Break. */
const BREAK_MARGIN = DISTANCE_SCALE / 2;

function triesToEscape(cpu: CpuState): boolean {
  cpu.hasTriedEscape = true;
  return cpu.dice.chance(cpu.skill.escapePercent);
}

/** Only a Grab that was seen starting can be teched: the hold itself is over before it is seen. */
export const techGrab: Tactic = (cpu) => {
  const { me } = cpu;
  if (me.action !== Action.held || me.techFrames === 0 || cpu.hasTriedEscape) return undefined;
  return triesToEscape(cpu) ? Button.guard | Button.grab : undefined;
};

/** Whether a Heavy or the special can land before the stun ends, or the combo is about to lead to one. */
function isBigBlowComing({ now, me }: CpuState): boolean {
  const { opponent } = me;
  const heavy = opponent.config.moves[MoveId.heavy];
  if (settledDistance(now) > rangeOf(heavy)) return false;
  const stunFrames = framesUntilFree(me);
  if (isAttacking(opponent) && opponent.contact === Contact.none) {
    return moveOf(opponent).button !== Button.light && opponent.startup - opponent.actionFrame <= stunFrames;
  }
  if (opponent.exhaustion > 0) return false;
  const isSnowballing = opponent.combo >= 2 && now.rules.pressure.startupSaved[opponent.pressure] > 0;
  return isSnowballing || framesUntilFree(opponent) + startupOf(now, opponent, heavy) < stunFrames;
}

/** The round's one Break is kept for a blow that matters, and never takes the CPU over the edge. */
export const breakOut: Tactic = (cpu) => {
  const { now, me } = cpu;
  if (cpu.hasTriedEscape || !canBreak(me) || !isBigBlowComing(cpu)) return undefined;
  // A special pressed on a mistaken idea of being stunned would come out as the special.
  if (!canBreak(cpu.perception.seen.fighters[me.side])) return undefined;
  if (!now.stage.walls && footingOf(now, me) - breakDistance(now, me) < BREAK_MARGIN) return undefined;
  const heavy = me.opponent.config.moves[MoveId.heavy];
  const matters = me.opponent.move === MoveId.special || hitWorth(now, me.opponent, heavy) * 4 >= me.health;
  return matters && triesToEscape(cpu) ? Button.guard | Button.special : undefined;
};

/**
 * The first Light's fate cannot be seen in time, so the second is pressed regardless, as people do: it
 * cancels on a hit, and on a block or a whiff it runs out in the buffer.
 */
export const doubleLight: Tactic = ({ now, me, cancelFrame, dice, skill }) => {
  if (now.flow.frame !== cancelFrame || me.action !== Action.attack) return undefined;
  const light = me.config.moves[MoveId.light];
  const push = me.contact === Contact.none ? knockbackOf(now, me, light) : 0;
  const isWorthIt = settledDistance(now) + push <= light.reach + light.lunge && me.stamina > light.stamina;
  return isWorthIt && dice.chance(skill.comboPercent) ? Button.light : undefined;
};

/** By the second Light the first has been seen to hit, so there is time to choose the ender. */
export const finishCombo: Tactic = (cpu) => {
  const { now, me, perception, skill } = cpu;
  const isSecondLight = me.action === Action.attack && me.move === MoveId.light && me.cancels === 1;
  if (!isSecondLight || me.contact !== Contact.hit || cpu.hasTriedFinisher) return undefined;
  if (
    now.flow.hitstop > 0 ||
    recoveryFrame(me) < -1 ||
    recoveryFrame(me) >= now.rules.combo.cancelFrames - 1
  ) {
    return undefined;
  }
  cpu.hasTriedFinisher = true;
  if (!cpu.dice.chance(skill.comboPercent)) return undefined;

  const assessment = assess(now, me, skill);
  const finishers = usableAttacks(assessment)
    .filter(({ move }) => canCancelInto(now, me, move, 1) && !isStance(assessment, move.id))
    .map(({ move }) => pressOption(Action.attack, move.id));
  const situation = situationOf(perception, assessment.distance);
  const forecast = forecastOf(cpu, assessment.distance, situation);
  const letItEnd = pressOption(Action.stand, MoveId.light);
  const { press, move } = bestOption(cpu, assessment, [letItEnd, ...finishers], forecast);
  return press === Action.attack ? buttonsFor(me.config.moves[move], me.side) : undefined;
};

const WAKE_UPS = [Action.stand, Action.walkForward, Action.walkBack];

/** While it can do nothing else, it holds guard if it thinks to. Being stunned ends any plan. */
export const waitToRecover: Tactic = (cpu) => {
  const { now, me, dice, skill } = cpu;
  if (now.flow.hitstop === 0 && framesUntilFree(me) === 0) return undefined;
  if (cpu.plan?.footwork === me.action && !isFree(me)) return followPlan(cpu);
  cpu.plan = undefined;
  if (!cpu.isRecovering) {
    cpu.isRecovering = true;
    cpu.cover = me.action === Action.blockstun || dice.chance(skill.coverPercent) ? Button.guard : 0;
    cpu.hesitationFrames = dice.between(0, skill.hesitationFrames);
  }
  if (me.action === Action.knockdown && me.actionFrame === 0) cpu.wakeUp = dice.pick(WAKE_UPS);
  return me.action === Action.knockdown ? cpu.cover | footworkButtons(cpu.wakeUp, me.side) : cpu.cover;
};

export const hesitate: Tactic = (cpu) => {
  cpu.isRecovering = false;
  cpu.hasTriedEscape = false;
  cpu.hasTriedFinisher = false;
  if (cpu.hesitationFrames === 0) return undefined;
  cpu.hesitationFrames--;
  return cpu.cover;
};

/** A plan is seen through, unless the opponent turns out to have started something. */
export const keepToPlan: Tactic = (cpu) => {
  if (cpu.isStartled) cpu.plan = undefined;
  cpu.isStartled = false;
  return followPlan(cpu);
};

const PLANK_MARGIN = DISTANCE_SCALE / 10;
/** Until this close to the fall, the wish for better ground is left to compete with the rest. */
const HURRY_FRAMES = 75;
const STRIDE_FRAMES = 4;

/** Gets off a plank that is about to fall, through the opponent if they stand in the way. */
export const leaveFallingPlank: Tactic = (cpu) => {
  const { now, me, dice, skill } = cpu;
  const frames = framesUntilPlankFall(now);
  if (frames < 0 || frames > HURRY_FRAMES || footingOf(now, me) > PLANK_MARGIN) return undefined;
  const assessment = assess(now, me, skill);
  const isBarred = assessment.distance <= rangeOf(me.config.moves[MoveId.grab]) && me.exhaustion === 0;
  if (isBarred) return adopt(cpu, pressOption(Action.attack, dice.chance(50) ? MoveId.grab : MoveId.light));
  return adopt(cpu, footworkOption(assessment, Action.walkForward, STRIDE_FRAMES));
};

/** How long footwork is kept up before thinking again. */
const BEAT_FRAMES = { least: 6, most: 13 };
const RANDOM_FRAMES = { least: 10, most: 26 };
const FOOTWORK = [Action.guard, Action.stand, Action.walkForward, Action.walkBack, Action.backdash];
const RANDOM_FOOTWORK = [Action.walkForward, Action.walkForward, Action.walkBack, Action.guard, Action.stand];
const RANDOM_ATTACK_PERCENT = 35;
/** A random attack misjudges its range by up to this much. */
const RANDOM_SLACK = DISTANCE_SCALE / 4;
/** This far outside every attack's range, there is nothing to weigh. */
const OUT_OF_PLAY = DISTANCE_SCALE;
const STEP_IN_PERCENT = 40;

function allOptions({ dice }: CpuState, assessment: Assessment, { guesses, origin }: Forecast): Option[] {
  const beat = dice.between(BEAT_FRAMES.least, BEAT_FRAMES.most);
  const options = attackOptions(assessment);
  for (const footwork of FOOTWORK) options.push(footworkOption(assessment, footwork, beat));
  const attack = guesses.find(({ action }) => action === Action.attack);
  if (attack)
    options.push(
      ...timedDefences(assessment, origin + attack.startsAt + assessment.theirs[attack.move].startup),
    );
  return options;
}

/** Weaker players often just do something. It keeps them lively, and gives the player openings. */
export const actAtRandom: Tactic = (cpu) => {
  const { now, me, dice, skill } = cpu;
  if (skill.randomPercent === 0 || !dice.chance(skill.randomPercent)) return undefined;
  const assessment = assess(now, me, skill);
  const inRange = usableAttacks(assessment).filter(
    ({ move }) => move.id !== MoveId.special && assessment.distance <= rangeOf(move) + RANDOM_SLACK,
  );
  if (inRange.length > 0 && dice.chance(RANDOM_ATTACK_PERCENT)) {
    return adopt(cpu, pressOption(Action.attack, dice.pick(inRange).move.id));
  }
  return adopt(
    cpu,
    footworkOption(
      assessment,
      dice.pick(RANDOM_FOOTWORK),
      dice.between(RANDOM_FRAMES.least, RANDOM_FRAMES.most),
    ),
  );
};

/** What the opponent is plainly in the middle of, as a guess that is sure to be right. */
function certainty(opponent: Fighter): Guess {
  const { action, move, actionFrame } = opponent;
  const lunged = action === Action.attack ? moveOf(opponent).lunge - lungeLeft(opponent) : 0;
  return { action, move, startsAt: -1 - actionFrame, guardFrames: ALWAYS, drift: 0, driftAtStart: -lunged };
}

/** Blocks, parries, interrupts or outwaits a move that was slow enough to see. */
export const answerWhatIsSeen: Tactic = (cpu) => {
  const { now, me, skill } = cpu;
  const { opponent } = me;
  const isSpent = opponent.action === Action.attack && opponent.contact !== Contact.none;
  if (!isCommitment(opponent.action) || isSpent || recoveryFrame(opponent) >= -1) return undefined;
  const assessment = assess(now, me, skill);
  const guess = certainty(opponent);
  const untilItPasses = -1 - recoveryFrame(opponent);
  const options = attackOptions(assessment);
  for (const footwork of FOOTWORK) options.push(footworkOption(assessment, footwork, untilItPasses));
  if (opponent.action === Action.attack)
    options.push(...timedDefences(assessment, guess.startsAt + opponent.startup));
  return adopt(cpu, bestOption(cpu, assessment, options, { guesses: [guess], origin: 0 }));
};

function longestRange({ config }: Fighter): number {
  return Math.max(...config.attacks.filter(({ isSuper }) => !isSuper).map(rangeOf));
}

/** From far off it walks in, unless the clock is winning for it. */
export const closeIn: Tactic = (cpu) => {
  const { now, me, dice, skill } = cpu;
  const spare = settledDistance(now) - Math.max(longestRange(me), longestRange(me.opponent)) - OUT_OF_PLAY;
  if (spare <= 0 || clockFavour(now, me) > 0) return undefined;
  const footwork =
    spare > me.config.step.distance && dice.chance(STEP_IN_PERCENT) ? Action.step : Action.walkForward;
  return adopt(cpu, footworkOption(assess(now, me, skill), footwork, BEAT_FRAMES.least));
};

/**
 * Spacing, pokes, punishes and mix-ups are all one choice: whatever does best against what the opponent
 * may do once free. A punish is the case where the blow lands before they are.
 */
export const playTheOdds: Tactic = (cpu) => {
  const { now, me, skill, perception } = cpu;
  const assessment = assess(now, me, skill);
  const situation = situationOf(perception, assessment.distance);
  if (skill.learns) openNote(cpu.habits, perception, situation);
  const forecast = forecastOf(cpu, assessment.distance, situation);
  const options = allOptions(cpu, assessment, forecast);
  return adopt(cpu, bestOption(cpu, assessment, options, forecast));
};

/** It guards from this many frames before a projectile arrives. */
const PROJECTILE_WARNING_FRAMES = 14;
const THROW_PERCENT = 30;
const THROW_MARGIN = DISTANCE_SCALE / 10;

export const guardProjectile: Tactic = (cpu) => {
  const { now, me } = cpu;
  const speed = projectileOf(me.opponent)?.projectile?.speed;
  if (
    speed === undefined ||
    projectileGap(now, me.opponent) > speed * PROJECTILE_WARNING_FRAMES + THROW_MARGIN
  )
    return undefined;
  cpu.plan = undefined;
  return Button.guard;
};

/** From beyond the opponent's Heavy, now and then it throws whatever would fly that far. */
export const throwProjectile: Tactic = (cpu) => {
  const { now, me, dice } = cpu;
  const distance = settledDistance(now);
  if (distance <= rangeOf(me.opponent.config.moves[MoveId.heavy])) return undefined;
  const thrown = me.config.attacks.filter(
    (move) =>
      move.projectile !== null &&
      distance <= move.reach + move.projectile.range + DISTANCE_SCALE &&
      me.stamina > 2 * move.stamina &&
      canUse(now, me, move),
  );
  if (thrown.length === 0 || !dice.chance(THROW_PERCENT)) return undefined;
  return adopt(cpu, pressOption(Action.attack, dice.pick(thrown).id));
};
