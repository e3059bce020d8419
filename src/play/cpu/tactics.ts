import {
  Action,
  Button,
  type Buttons,
  breakDistance,
  buttonsFor,
  Contact,
  canBreak,
  canCancelInto,
  canDashOut,
  DISTANCE_SCALE,
  damageOf,
  framesUntilFree,
  framesUntilPlankFall,
  inStartup,
  isAttacking,
  isDecisive,
  isFree,
  knockbackOf,
  lungeLeft,
  MoveId,
  moveOf,
  rangeOf,
  recoveryFrame,
  startupOf,
  threatRangeOf,
} from "../../engine/index.ts";
import { bestOption, forecastOf } from "./choice.ts";
import { type Assessment, assess, followUpOf, footingOf, settledDistance } from "./evaluation.ts";
import {
  adopt,
  attackOptions,
  followPlan,
  footworkButtons,
  footworkOption,
  type Option,
  pressOption,
  timedDefences,
} from "./options.ts";
import type { CpuState, Tactic } from "./state.ts";

function sizeUp({ now, me, skill, isAllowed }: CpuState): Assessment {
  return assess(now, me, (skill.quickestFrames + skill.slowestFrames) / 2 + 1, isAllowed);
}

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
  const matters =
    moveOf(me.opponent).button === Button.special ||
    isDecisive(now, me.opponent, heavy) ||
    damageOf(now, me.opponent, heavy, false) * 4 >= me.health;
  return matters && triesToEscape(cpu) ? Button.guard | Button.special : undefined;
};

/**
 * A quick blow's fate cannot be seen in time, so its cancel is pressed regardless, as people do: it comes
 * out on a hit, and on a block or a whiff it runs out in the buffer.
 */
export const followUpBlind: Tactic = ({ now, me, cancelFrame, dice, skill, isAllowed }) => {
  if (now.flow.frame !== cancelFrame || me.action !== Action.attack || me.cancels > 0) return undefined;
  const next = followUpOf(me, moveOf(me));
  if (next === undefined || !isAllowed(next)) return undefined;
  const push = me.contact === Contact.none ? knockbackOf(now, me, moveOf(me)) : 0;
  const isWorthIt = settledDistance(now) + push <= rangeOf(next) && me.stamina > next.stamina;
  return isWorthIt && dice.chance(skill.comboPercent) ? buttonsFor(next, me.side) : undefined;
};

const DASHES = [Action.step, Action.backdash];

/** Any other cancel is weighed: the ender of a combo, or a dash out of a blow. */
export const chooseCancel: Tactic = (cpu) => {
  const { now, me, skill } = cpu;
  if (me.action !== Action.attack || cpu.hasTriedCancel || now.flow.hitstop > 0) return undefined;
  const move = moveOf(me);
  const isBlind = me.cancels === 0 && followUpOf(me, move) !== undefined;
  if (move.cancels.length === 0 || isBlind || recoveryFrame(me) < -1) return undefined;
  const dashes = DASHES.filter((dash) => canDashOut(now, me, dash, 1));
  if (dashes.length === 0 && !me.config.attacks.some((next) => canCancelInto(now, me, next, 1)))
    return undefined;
  cpu.hasTriedCancel = true;
  if (!cpu.dice.chance(skill.comboPercent)) return undefined;

  const scene = sizeUp(cpu);
  const letItEnd = footworkOption(scene, Action.stand, scene.mine.freeAt);
  const options = [
    // Where the blow leaves the CPU behind, any dash is better than standing there.
    ...(dashes.length > 0 && scene.mine.freeAt > scene.theirs.freeAt ? [] : [letItEnd]),
    ...dashes.map((dash) => footworkOption(scene, dash, 0)),
    ...scene.mine.usable
      .filter(({ move }) => canCancelInto(now, me, move, 1) && move.counterStance === null)
      .map(({ move }) => pressOption(Action.attack, move.id)),
  ];
  const best = bestOption(cpu, scene, options, forecastOf(cpu, scene));
  return best === letItEnd ? undefined : adopt(cpu, best);
};

/** A feint is left until the blow is this near, so that it has been seen. */
const FEINT_LEAD_FRAMES = 3;

/** Holds a charge for as long as it meant to, and lets go early or feints if that has come to look better. */
export const steerWindUp: Tactic = (cpu) => {
  const { now, me } = cpu;
  if (me.action !== Action.attack || !inStartup(me)) return undefined;
  const { id, button, feintFrames, lunge } = moveOf(me);
  const holdLeft = Math.max(0, cpu.releaseFrame - now.flow.frame);
  const held: Buttons | undefined = holdLeft > 0 ? button : undefined;
  const isLastMoment = feintFrames > 0 && me.startup - me.actionFrame === FEINT_LEAD_FRAMES;
  if (!isLastMoment && !(holdLeft > 0 && cpu.isStartled)) return held;
  cpu.isStartled = false;

  const scene = sizeUp(cpu);
  const underWay = {
    ...pressOption(Action.attack, id),
    startsAt: -1 - me.actionFrame,
    travel: lungeLeft(me) - lunge,
  };
  const letGo: Option = { ...underWay, hold: me.charge };
  const holdOn: Option = { ...underWay, hold: me.charge + holdLeft };
  const feint = footworkOption(scene, Action.stand, feintFrames);
  const best = bestOption(
    cpu,
    scene,
    [holdOn, letGo, ...(feintFrames > 0 ? [feint] : [])],
    forecastOf(cpu, scene),
  );
  if (best === holdOn) return held;
  cpu.releaseFrame = -1;
  return best === feint ? Button.evade : undefined;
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
  cpu.hasTriedCancel = false;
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
  const { now, me, dice } = cpu;
  const frames = framesUntilPlankFall(now);
  if (frames < 0 || frames > HURRY_FRAMES || footingOf(now, me) > PLANK_MARGIN) return undefined;
  const scene = sizeUp(cpu);
  const isBarred = scene.distance <= rangeOf(me.config.moves[MoveId.grab]) && me.exhaustion === 0;
  if (isBarred) return adopt(cpu, pressOption(Action.attack, dice.chance(50) ? MoveId.grab : MoveId.light));
  return adopt(cpu, footworkOption(scene, Action.walkForward, STRIDE_FRAMES));
};

/** How long footwork is kept up before thinking again. */
const BEAT_FRAMES = { least: 6, most: 12 };
const RANDOM_FRAMES = { least: 10, most: 26 };
const FOOTWORK = [Action.guard, Action.stand, Action.walkForward, Action.walkBack, ...DASHES];
const RANDOM_FOOTWORK = [Action.walkForward, Action.walkForward, Action.walkBack, Action.guard, Action.stand];
const RANDOM_ATTACK_PERCENT = 35;
/** A random attack misjudges its range by up to this much. */
const RANDOM_SLACK = DISTANCE_SCALE / 4;

/** Weaker players often just do something. It keeps them lively, and gives the player openings. */
export const actAtRandom: Tactic = (cpu) => {
  const { dice, skill } = cpu;
  if (skill.randomPercent === 0 || !dice.chance(skill.randomPercent)) return undefined;
  const scene = sizeUp(cpu);
  const inRange = scene.mine.usable.filter(
    ({ move }) => move.id !== MoveId.special && scene.distance <= threatRangeOf(move) + RANDOM_SLACK,
  );
  if (inRange.length > 0 && dice.chance(RANDOM_ATTACK_PERCENT))
    return adopt(cpu, pressOption(Action.attack, dice.pick(inRange).move.id));
  const frames = dice.between(RANDOM_FRAMES.least, RANDOM_FRAMES.most);
  return adopt(cpu, footworkOption(scene, dice.pick(RANDOM_FOOTWORK), frames));
};

/**
 * Spacing, pokes, punishes, defence and mix-ups are all one choice: whatever does best against what the
 * opponent is doing, or may do once free. A punish is the case where the blow lands before they are.
 */
export const playTheOdds: Tactic = (cpu) => {
  const { dice, skill } = cpu;
  const scene = sizeUp(cpu);
  const forecast = forecastOf(cpu, scene);
  const beat = forecast.passesAt ?? dice.between(BEAT_FRAMES.least, BEAT_FRAMES.most);
  const footwork = FOOTWORK.map((each) => footworkOption(scene, each, beat));
  const blow = forecast.thrown[0] ?? forecast.courses.find(({ action }) => action === Action.attack);
  const defences = blow === undefined ? [] : timedDefences(scene, blow);
  const best = bestOption(cpu, scene, footwork.concat(attackOptions(scene, dice), defences), forecast);
  const error = defences.includes(best) ? dice.between(-skill.timingFrames, skill.timingFrames) : 0;
  return adopt(cpu, error === 0 ? best : { ...best, startsAt: best.startsAt + error });
};
