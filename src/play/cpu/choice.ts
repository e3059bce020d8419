// Lays out what the opponent is doing or may do, and picks the option that does best against it.

import {
  Action,
  Contact,
  clamp,
  DISTANCE_SCALE,
  lungeLeft,
  moveOf,
  projectileGap,
  projectileOf,
  recoveryFrame,
} from "../../engine/index.ts";
import { type Aim, aimOf } from "./aggression.ts";
import { type Assessment, footingOf, heavyRangeOf, perilOf, points } from "./evaluation.ts";
import { ALWAYS, type Course, courseOf, exchangeWorth, type Intent, projectileWorth } from "./exchange.ts";
import type { Option } from "./options.ts";
import { isCharging } from "./perception.ts";
import { drawGuesses, isCommitment, openNote, situationOf } from "./prediction.ts";
import type { CpuState } from "./state.ts";
import { trustIn } from "./track-record.ts";

/** A unit of ground toward where the CPU wants to stand, and the most that counts at one go. */
const SPACING_WORTH = points(5);
const LONGEST_STRIDE = 0.6 * DISTANCE_SCALE;
/**
 * The longer an attack takes, the more can happen that no guess foresaw. Each frame past the free ones has
 * a cost. Without the one for a slow wind-up, the CPU throws Heavies on a hunch and is better off without them.
 */
const APPROACH_FRAME_COST = points(0.1);
const WIND_UP = { freeFrames: 11, cost: points(0.9) };
const COMMITMENT = { freeFrames: 15, cost: points(0.2) };
/** This far outside the opponent's Heavy, a throw is over before they can come in. */
const THROWING_MARGIN = 1.4 * DISTANCE_SCALE;
/** A few guesses miss some of what a guard would stop, this close to a Heavy's range. */
const COVER_WORTH = points(4);
const THREAT_MARGIN = DISTANCE_SCALE / 4;
/** A projectile further off than this can wait for a later choice. */
const PROJECTILE_WARNING = { frames: 24, ground: 0.7 * DISTANCE_SCALE };
/** It looks at a charge again this often. */
const CHARGE_BEAT_FRAMES = 8;

export interface Forecast {
  /** Each as likely as the next. */
  readonly courses: readonly Course[];
  /** Their projectile, if it is near: on time, then early and late. */
  readonly thrown: readonly Course[];
  /** When a move that has been seen to start is over with. */
  readonly passesAt: number | undefined;
}

/** A blow on time, and as early and as late as the CPU's sense of timing allows. */
function withDoubt({ skill }: CpuState, scene: Assessment, intent: Intent): Course[] {
  const onTime = courseOf(scene, scene.theirs, intent, 0);
  const early = onTime.attack.move.projectile
    ? skill.timingFrames
    : clamp(onTime.activeAt, 0, skill.timingFrames);
  return [
    onTime,
    ...[-early, skill.timingFrames].map((shift) => courseOf(scene, scene.theirs, intent, shift)),
  ];
}

function begun(action: Action, move: number, startsAt: number, travel: number, hold = 0): Intent {
  return { action, move, startsAt, hold, guardFrames: ALWAYS, drift: travel, travel };
}

/** A projectile in flight, as a throw made long enough ago, and from where, to be where it is. */
function thrownCourses(cpu: CpuState, scene: Assessment): Course[] {
  const { fighter, attacks } = scene.theirs;
  const move = projectileOf(fighter);
  if (!move?.projectile) return [];
  const { speed, range } = move.projectile;
  const gap = projectileGap(scene.match, fighter);
  if (gap > speed * PROJECTILE_WARNING.frames + PROJECTILE_WARNING.ground) return [];
  const flown = range - fighter.projectileRange;
  const startsAt = -1 - Math.round(flown / speed) - attacks[move.id].startup;
  return withDoubt(
    cpu,
    scene,
    begun(Action.attack, move.id, startsAt, scene.distance - gap - flown - move.reach - move.lunge),
  );
}

/** What the opponent is plainly in the middle of. Only the end of a charge is in doubt. */
function seenCourses(cpu: CpuState, scene: Assessment): Course[] {
  const { fighter, attacks } = scene.theirs;
  const { action, move, actionFrame, startup } = fighter;
  const startsAt = -1 - actionFrame;
  if (action !== Action.attack) return [courseOf(scene, scene.theirs, begun(action, move, startsAt, 0), 0)];
  const { lunge, charge } = moveOf(fighter);
  const hold = startup - attacks[move].startup;
  const intent = begun(action, move, startsAt, lungeLeft(fighter) - lunge, hold);
  if (charge === null || !isCharging(cpu.perception.seen.fighters[fighter.side]))
    return withDoubt(cpu, scene, intent);
  const holds = [
    hold - charge.release,
    hold,
    cpu.dice.between(Math.min(hold, charge.frames), charge.frames),
    charge.frames,
  ];
  return holds.map((frames) => courseOf(scene, scene.theirs, { ...intent, hold: Math.max(0, frames) }, 0));
}

export function forecastOf(cpu: CpuState, scene: Assessment): Forecast {
  const { skill, habits, dice, perception } = cpu;
  const { theirs } = scene;
  const { fighter } = theirs;
  const thrown = thrownCourses(cpu, scene);
  const isSpent = fighter.action === Action.attack && fighter.contact !== Contact.none;
  if (isCommitment(fighter.action) && !isSpent && recoveryFrame(fighter) < -1) {
    const passesAt = isCharging(fighter) ? CHARGE_BEAT_FRAMES : -1 - recoveryFrame(fighter);
    return { courses: seenCourses(cpu, scene), thrown, passesAt };
  }
  const situation = situationOf(perception, scene.distance);
  if (skill.learns) openNote(habits, perception, situation);
  const guesses = drawGuesses(habits, theirs, situation, skill.guesses, dice);
  return {
    courses: guesses.map((guess) => courseOf(scene, theirs, guess, situation.freeIn)),
    thrown,
    passesAt: undefined,
  };
}

function groundWorth(
  { match, mine: { fighter: me }, distance }: Assessment,
  option: Option,
  aim: Aim,
): number {
  const { footwork, action } = option;
  const isThreatened = !aim.isUnopposed && distance <= heavyRangeOf(me.opponent) + THREAT_MARGIN;
  if (footwork === Action.guard && action === Action.stand) return isThreatened ? COVER_WORTH : 0;
  const isBackdash = action === Action.backdash;
  const travel = option.travel - (isBackdash ? me.config.backdash.distance : 0);
  if (travel === 0 || option.startsAt < 0) return 0;
  const footing = footingOf(match, me);
  const nearerAim = Math.abs(distance - aim.distance) - Math.abs(distance - travel - aim.distance);
  const wish =
    action === Action.attack ? 0 : (Math.min(nearerAim, LONGEST_STRIDE) * SPACING_WORTH) / DISTANCE_SCALE;
  return wish + perilOf(match, footing) - perilOf(match, footing + travel);
}

const isFreshAttack = ({ action, startsAt }: Course): boolean =>
  (action === Action.attack || action === Action.stance) && startsAt >= 0;

/** An attack that the opponent will be free to answer, which a punish is not. */
const isGamble = ({ theirs }: Assessment, course: Course): boolean =>
  isFreshAttack(course) && (course.activeAt >= theirs.freeAt || theirs.fighter.action === Action.blockstun);

/** What an attack costs even if all goes as guessed. */
function priceOf(scene: Assessment, course: Course, aim: Aim): number {
  const { theirs, distance } = scene;
  const { attack, intent, startsAt, endsAt } = course;
  if (!isGamble(scene, course)) return isFreshAttack(course) ? attack.price : 0;
  const approachFrames = intent.travel > 0 ? Math.max(0, startsAt - theirs.freeAt) : 0;
  const { projectile, invulnerableFrames } = attack.move;
  const isOutOfReach = projectile !== null && distance > heavyRangeOf(theirs.fighter) + THROWING_MARGIN;
  const exposure =
    Math.max(0, attack.startup - Math.max(WIND_UP.freeFrames, invulnerableFrames)) * WIND_UP.cost +
    Math.max(0, endsAt - startsAt - intent.hold - COMMITMENT.freeFrames) * COMMITMENT.cost;
  const risk = approachFrames * APPROACH_FRAME_COST + (isOutOfReach ? 0 : exposure);
  return attack.price + (aim.isUnopposed ? 0 : risk) + aim.patience;
}

/** After a few guesses, an option is dropped if it would have to outdo the best by this much on each one left. */
const HOPELESS = { worth: points(2), guesses: 5 };

function meanWorth(
  scene: Assessment,
  mine: Course,
  courses: readonly Course[],
  caution: number,
  trust: number,
  toBeat: number,
): number {
  let total = 0;
  for (let count = 1; count <= courses.length; count++) {
    const worth = exchangeWorth(scene, mine, courses[count - 1]);
    total += worth * (worth < 0 ? caution : trust);
    if (count >= HOPELESS.guesses && total < toBeat * count - HOPELESS.worth * (courses.length - count))
      return -Infinity;
  }
  return total / courses.length;
}

/** The option that does best against the forecast as a whole. The first wins a tie. */
export function bestOption(
  cpu: CpuState,
  scene: Assessment,
  options: readonly Option[],
  { courses, thrown }: Forecast,
): Option {
  const aim = aimOf(cpu.aggression, cpu.skill, scene.match, cpu.me);
  let best = options[0];
  let bestWorth = -Infinity;
  for (const option of options) {
    const mine = courseOf(scene, scene.mine, option, 0);
    let worth = projectileWorth(scene, mine, thrown);
    if (worth === -Infinity) continue;
    worth += groundWorth(scene, option, aim) - priceOf(scene, mine, aim);
    const trust = isGamble(scene, mine) ? trustIn(cpu.trackRecord, option.move) : 1;
    worth += meanWorth(scene, mine, courses, aim.caution, trust, bestWorth - worth);
    if (worth <= bestWorth) continue;
    best = option;
    bestWorth = worth;
  }
  return best;
}
