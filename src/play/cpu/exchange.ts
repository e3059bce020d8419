// Who comes off better if each fighter takes a given course. It is frame arithmetic, as a player does it,
// and far cheaper than simulating. It knows the properties that a move can have, and no move by name.

import {
  Action,
  Contact,
  clamp,
  DISTANCE_SCALE,
  isDown,
  isSafeFrom,
  limbOutFrames,
  type Move,
  type MoveId,
  moveOf,
  PERCENT,
  parryOf,
  rangeOf,
  type Timing,
} from "../../engine/index.ts";
import { type Assessment, guardBreakWorth, points, type RatedAttack, type Rating } from "./evaluation.ts";

/** How far ahead an intent looks. It fits the bits of `guardFrames`. */
export const HORIZON_FRAMES = 26;
export const ALWAYS = (1 << HORIZON_FRAMES) - 1;

/** One thing that a fighter might do next: some footwork, and then perhaps one press. */
export interface Intent {
  /** An attack, stance, parry, evade or Backdash. `stand` is for none. */
  action: Action;
  move: MoveId;
  /** When the footwork ends. Below 0 the press has been made already. */
  startsAt: number;
  /** Frames of charge. */
  hold: number;
  /** A bit for each frame on which they guard. */
  guardFrames: number;
  /** How much nearer than imagined they are, on frame 0 and when the footwork ends. */
  drift: number;
  travel: number;
}

/** An intent, laid out in frames from now. */
export interface Course {
  readonly intent: Intent;
  readonly rating: Rating;
  readonly action: Action;
  readonly attack: RatedAttack;
  readonly origin: number;
  readonly startsAt: number;
  readonly activeAt: number;
  readonly recoversAt: number;
  readonly endsAt: number;
}

export const NEVER = 10_000;
const NO_TIMING: Timing = { startup: 0, active: 0, recovery: 0 };
/** How often a chance to punish is taken. */
const PUNISH_SHARE = 0.75;
/** How often a Grab that is seen in time is teched. */
const TECH_SHARE = 0.75;
/** How a blow that is seen well ahead is met, when it is not guarded. */
const PARRIED_SHARE = 0.3;
const MISTIMED_SHARE = 0.1;
/** Reactions vary by about this many frames. */
const REACTION_SPREAD = 7;
/** The share of a blow that is counted when the CPU will have chosen again before it comes. */
const LATER_BLOW_SHARE = 0.2;
/** A change of mind takes a few frames to get anywhere. */
const AFTERMATH_FRAMES = 5;
const WASTED_MOVE_COST = points(2);
const PARRY_WORTH = points(2);
/** Each frame of advantage, up to a few, while the two are close enough for it to matter. */
const TEMPO = { worth: points(0.3), frames: 6, within: 1.8 * DISTANCE_SCALE };

function timingOf({ match }: Assessment, { fighter }: Rating, action: Action, move: Move): Timing {
  if (action === Action.attack) return move;
  if (action === Action.evade) return match.rules.evade;
  if (action === Action.backdash) return fighter.config.backdash;
  if (action === Action.stance) return move.counterStance ?? NO_TIMING;
  return action === Action.parry ? parryOf(match, fighter) : NO_TIMING;
}

/** `origin` is the frame that the intent counts from. */
export function courseOf(scene: Assessment, rating: Rating, intent: Intent, origin: number): Course {
  const { action } = intent;
  const attack = rating.attacks[intent.move];
  const { startup, active, recovery } = timingOf(scene, rating, action, attack.move);
  const startsAt = origin + intent.startsAt;
  const activeAt = startsAt + (action === Action.attack ? attack.startup + intent.hold : startup);
  const recoversAt = activeAt + active;
  return {
    intent,
    rating,
    action,
    attack,
    origin,
    startsAt,
    activeAt,
    recoversAt,
    endsAt: recoversAt + recovery,
  };
}

/** How much of a dash between two frames has been made by the end of `frame`. */
function dashed(from: number, to: number, frame: number): number {
  if (frame < from || frame + 1 >= to) return frame < from ? 0 : 1;
  const left = (to - frame - 1) / (to - from);
  return 1 - left * left;
}

function travelBy(course: Course, frame: number): number {
  const { intent, origin, startsAt, activeAt, recoversAt, endsAt, action } = course;
  const { drift, travel } = intent;
  if (frame < startsAt)
    return frame < origin ? drift : drift + ((travel - drift) * (frame + 1 - origin)) / (startsAt - origin);
  if (action === Action.backdash)
    return travel - course.rating.fighter.config.backdash.distance * dashed(startsAt, endsAt, frame);
  if (action !== Action.attack) return travel;
  const { lunge, retreat, charge } = course.attack.move;
  if (lunge === 0 && retreat === 0) return travel;
  const lungesAt = charge === null ? startsAt : activeAt - charge.release;
  return travel + lunge * dashed(lungesAt, activeAt, frame) - retreat * dashed(recoversAt, endsAt, frame);
}

function gapAt({ distance }: Assessment, first: Course, second: Course, frame: number): number {
  return distance - travelBy(first, frame) - travelBy(second, frame);
}

/** How much further off than the body a move's limb can be struck from. */
const limbOf = ({ match }: Assessment, { reach }: Move): number =>
  Math.max(0, reach - 2 * match.rules.space.halfBody);

/** The opponent is still busy with what they were last seen, or imagined, to be doing. */
const isStuck = (scene: Assessment, { rating, startsAt }: Course, frame: number): boolean =>
  rating === scene.theirs && frame < rating.freeAt && frame < startsAt;

function limbAt(scene: Assessment, course: Course, frame: number): number {
  const { rating, action, attack, recoversAt } = course;
  if (isStuck(scene, course, frame))
    return frame < rating.limbOutUntil ? limbOf(scene, moveOf(rating.fighter)) : 0;
  if (action !== Action.attack || frame < recoversAt) return 0;
  return frame < recoversAt + limbOutFrames(scene.match, attack.move, Contact.none)
    ? limbOf(scene, attack.move)
    : 0;
}

function arrivalOf(scene: Assessment, thrower: Course, target: Course, speed: number, range: number): number {
  const { activeAt, attack } = thrower;
  const flightTo = (frame: number): number =>
    scene.distance - travelBy(thrower, activeAt) - travelBy(target, frame) - attack.move.reach;
  // Twice, since the target moves while it flies.
  const rough = activeAt + clamp(flightTo(activeAt), 0, range) / speed;
  const flight = Math.max(0, flightTo(rough));
  return flight > range ? NEVER : Math.max(0, activeAt + Math.ceil(flight / speed));
}

/** The frame on which the attacker's blow meets the defender. */
export function contactFrame(scene: Assessment, attacker: Course, defender: Course): number {
  if (attacker.action !== Action.attack) return NEVER;
  const { move, isGrab } = attacker.attack;
  const isOutOfPlay = isSafeFrom(defender.rating.fighter, move);
  if (move.projectile !== null) {
    const frame = arrivalOf(scene, attacker, defender, move.projectile.speed, move.projectile.range);
    return isOutOfPlay && isStuck(scene, defender, frame) ? NEVER : frame;
  }
  for (let frame = attacker.activeAt; frame < attacker.recoversAt; frame += 2) {
    if (isOutOfPlay && isStuck(scene, defender, frame)) continue;
    const reach = move.reach + (isGrab ? 0 : limbAt(scene, defender, frame));
    if (gapAt(scene, attacker, defender, frame) <= reach) return frame;
  }
  return NEVER;
}

/** The best that a fighter can do to one who is `gap` away and open for `frames`, a limb out for some of them. */
function punishWorth(rating: Rating, frames: number, gap: number, limb: number, limbFrames: number): number {
  if (frames <= rating.quickestStartup) return 0;
  let best = 0;
  for (const { move, startup, isGrab, onHit, damage, price, hitPush, followUp } of rating.usable) {
    if (startup >= frames || move.counterStance !== null || (isGrab && limbFrames < 0)) continue;
    const shortBy = gap - rangeOf(move);
    const isInReach = shortBy <= 0 || (!isGrab && shortBy <= limb && startup < limbFrames);
    if (!isInReach && startup + shortBy / (move.projectile?.speed ?? rating.walkSpeed) >= frames) continue;
    const more = followUp !== undefined && gap + hitPush <= rangeOf(followUp) ? followUp.damage : 0;
    const bonus = limb > 0 ? (damage * (move.punishPercent - PERCENT)) / PERCENT : 0;
    best = Math.max(best, onHit + more + bonus - price);
  }
  return best * PUNISH_SHARE;
}

/** As `limbFrames`, for a victim in hitstun, whom no Grab can catch. */
const REELING = -1;

function tempoWorth(advantage: number, gap: number): number {
  return gap > TEMPO.within ? 0 : clamp(advantage, -TEMPO.frames, TEMPO.frames) * TEMPO.worth;
}

/** A charged move's multiplier, in percent, at the charge held. */
function chargePercent({ attack, intent }: Course, figure: "damagePercent" | "guardFillPercent"): number {
  const { charge } = attack.move;
  return charge === null ? PERCENT : PERCENT + ((charge[figure] - PERCENT) * intent.hold) / charge.frames;
}

type Victim = "free" | "windingUp" | "recovering";

function hitWorth({ match }: Assessment, attacker: Course, gap: number, victim: Victim): number {
  const { move, onHit, damage, endsRound, isGrab, hitAdvantage, hitPush, followUp } = attacker.attack;
  if (endsRound) return onHit;
  const { counterHit } = match.rules;
  const isCounter = victim === "windingUp" && !isGrab;
  let percent = chargePercent(attacker, "damagePercent");
  if (isCounter) percent *= counterHit.damagePercent / PERCENT;
  if (victim === "recovering") percent *= move.punishPercent / PERCENT;
  if (move.tip !== null && gap >= move.tip.from) percent *= move.tip.damagePercent / PERCENT;
  const blow = onHit + (damage * (percent - PERCENT)) / PERCENT;
  if (move.knockdownFrames > 0) return blow;

  const advantage = hitAdvantage + (isCounter ? counterHit.stunFrames + move.onCounter : 0);
  const gapAfter = gap + hitPush;
  const cancel = followUp !== undefined && gapAfter <= rangeOf(followUp) ? followUp.damage : 0;
  const link = punishWorth(attacker.rating, advantage, gapAfter, 0, REELING);
  return (
    blow + Math.max(cancel + link / 2, link, 0) + tempoWorth(Math.min(advantage, hitAdvantage), gapAfter)
  );
}

function blockWorth(
  scene: Assessment,
  attacker: Course,
  defender: Rating,
  gap: number,
  frame: number,
): number {
  const { attack, activeAt, recoversAt } = attacker;
  const { move, onBlock, blockAdvantage, blockPush } = attack;
  const broken = guardBreakWorth(
    scene.match,
    defender.fighter,
    attack,
    chargePercent(attacker, "guardFillPercent"),
  );
  if (broken > 0) return onBlock + broken;
  // A blow that meets late leaves its owner that much further ahead, and a dash cuts a recovery short.
  const canDashOut = move.cancels.some(
    ({ dashes, contacts }) => dashes.length && contacts.includes(Contact.stopped),
  );
  const advantage = canDashOut ? 0 : blockAdvantage + (move.hits.length > 1 ? 0 : frame - activeAt);
  const limbFrames =
    recoversAt + limbOutFrames(scene.match, move, Contact.stopped) - attacker.endsAt - advantage;
  const punish = punishWorth(
    defender,
    -advantage,
    gap + blockPush,
    limbOf(scene, move),
    Math.max(0, limbFrames),
  );
  return onBlock + (punish > 0 ? -punish : tempoWorth(advantage, gap + blockPush));
}

function parriedWorth({ match }: Assessment, { attack }: Course, defender: Rating, gap: number): number {
  const frames = attack.move.projectile === null ? match.rules.parry.advantage : 0;
  return -PARRY_WORTH - punishWorth(defender, frames, gap, 0, 0);
}

/** What it costs to be left to finish a move that met nothing, before an opponent who is free at `freeAt`. */
function missCost(scene: Assessment, course: Course, other: Course, freeAt: number): number {
  const { action, attack, recoversAt, endsAt } = course;
  if (action === Action.stand) return 0;
  const isAttack = action === Action.attack;
  const from = Math.max(seenAt(scene, course), freeAt, recoversAt - other.rating.quickestStartup);
  const limbFrames = recoversAt + limbOutFrames(scene.match, attack.move, Contact.none) - from;
  const gap = gapAt(scene, course, other, Math.min(endsAt, from + other.rating.quickestStartup));
  const limb = isAttack ? limbOf(scene, attack.move) : 0;
  return WASTED_MOVE_COST + punishWorth(other.rating, endsAt - from, gap, limb, Math.max(0, limbFrames));
}

/** The first frame on which a course can be answered. The fight stands still for a super, in plain sight. */
function seenAt({ match, reactionFrames }: Assessment, { startsAt, attack, action }: Course): number {
  const stillFrames =
    action === Action.attack && attack.move.isSuper ? (match.rules.supers?.freezeFrames ?? 0) : 0;
  return startsAt + Math.max(1, reactionFrames - stillFrames);
}

const chanceOf = (spareFrames: number): number => clamp(0.5 + spareFrames / REACTION_SPREAD, 0, 1);

/** What a blow is worth against somebody who has seen it coming. */
function forewarnedWorth(
  scene: Assessment,
  attacker: Course,
  defender: Rating,
  gap: number,
  frame: number,
): number {
  const { attack, activeAt } = attacker;
  const from = Math.max(seenAt(scene, attacker), defender.freeAt);
  const hit = hitWorth(scene, attacker, gap, "free");
  if (attack.isGrab) return hit * (1 - TECH_SHARE);
  const blocked = blockWorth(scene, attacker, defender, gap, frame);
  if (frame - from < REACTION_SPREAD / 2) return blocked;
  const { armour, invulnerableFrames, lunge } = attack.move;
  const isExposed = armour === null && invulnerableFrames === 0;
  const cutOff = isExposed ? punishWorth(defender, activeAt - from, gap + Math.max(0, lunge) / 2, 0, 0) : 0;
  if (cutOff > 0) return blocked * (1 - PUNISH_SHARE) - cutOff;
  const parried = attacker.intent.hold > 0 ? blocked : parriedWorth(scene, attacker, defender, gap);
  return parried * PARRIED_SHARE + hit * MISTIMED_SHARE + blocked * (1 - PARRIED_SHARE - MISTIMED_SHARE);
}

/** A blow on a defender who has pressed nothing, or has finished what they pressed. */
function meetingTheFree(
  scene: Assessment,
  attacker: Course,
  defender: Course,
  gap: number,
  frame: number,
): number {
  const { isGrab, move, onHit } = attacker.attack;
  const { rating, intent, action, origin, startsAt, endsAt } = defender;
  const isMine = rating === scene.mine;
  const guards = (intent.guardFrames >> clamp(frame - origin, 0, HORIZON_FRAMES - 1)) & 1;
  if (isMine && frame >= endsAt + (action === Action.stand ? AFTERMATH_FRAMES : 0))
    return onHit * LATER_BLOW_SHARE;

  if (isGrab && move.techable) {
    const lastChance = frame + scene.match.rules.tech.window;
    const pressesGrab = action === Action.attack && defender.attack.isGrab && startsAt >= frame;
    if (pressesGrab && startsAt <= lastChance) return 0;
    const seen = chanceOf(lastChance - seenAt(scene, attacker));
    return hitWorth(scene, attacker, gap, "free") * (1 - seen * TECH_SHARE);
  }
  const seen = isMine
    ? 0
    : chanceOf(frame - seenAt(scene, attacker) - (isGrab ? scene.match.rules.evade.startup : 0));
  const forewarned = seen > 0 ? seen * forewarnedWorth(scene, attacker, rating, gap, frame) : 0;
  if (seen === 1) return forewarned;
  const isBlocked = guards === 1 && !isGrab;
  const unseen = isBlocked
    ? blockWorth(scene, attacker, rating, gap, frame)
    : hitWorth(scene, attacker, gap, "free");
  return forewarned + (1 - seen) * unseen;
}

/** What a blow that meets the defender on `frame` is worth to its owner. `replyAt` is when theirs would. */
function blowWorth(
  scene: Assessment,
  attacker: Course,
  defender: Course,
  frame: number,
  replyAt: number,
): number {
  const { attack } = attacker;
  const { rating, action, startsAt, activeAt, recoversAt, endsAt } = defender;
  const gap = gapAt(scene, attacker, defender, frame);
  if (isStuck(scene, defender, frame) && !isDown(rating.fighter)) {
    const doing = rating.fighter.action;
    if (doing === Action.blockstun) return blockWorth(scene, attacker, rating, gap, frame);
    return hitWorth(scene, attacker, gap, doing === Action.attack ? "recovering" : "free");
  }
  if (frame < startsAt || frame >= endsAt) return meetingTheFree(scene, attacker, defender, gap, frame);

  if (action === Action.attack) {
    const { invulnerableFrames, armour } = defender.attack.move;
    const isDodged = frame - startsAt < invulnerableFrames;
    const isArmoured = armour !== null && frame - startsAt >= armour.from && frame < recoversAt;
    if (isDodged || (isArmoured && !attack.isGrab && !attack.endsRound)) {
      const reply = replyAt < attacker.endsAt ? hitWorth(scene, defender, gap, "recovering") : 0;
      return (isDodged ? 0 : attack.damage) - reply;
    }
    return hitWorth(
      scene,
      attacker,
      gap,
      frame < activeAt ? "windingUp" : frame < recoversAt ? "free" : "recovering",
    );
  }
  if (frame >= activeAt && frame < recoversAt) {
    if (action === Action.evade || action === Action.backdash) {
      const isThrown = attack.move.projectile !== null;
      return (
        WASTED_MOVE_COST -
        (isThrown ? PARRY_WORTH : missCost(scene, attacker, defender, endsAt) + PARRY_WORTH / 2)
      );
    }
    if (!attack.isGrab && action === Action.parry) return parriedWorth(scene, attacker, rating, gap);
    if (!attack.isGrab) return gap <= rangeOf(defender.attack.move) ? -defender.attack.onHit : 0;
  }
  return hitWorth(scene, attacker, gap, "free");
}

/** In steps of health, positive when the CPU gains. */
export function exchangeWorth(scene: Assessment, mine: Course, theirs: Course): number {
  const myFrame = contactFrame(scene, mine, theirs);
  if (myFrame !== NEVER && theirs.startsAt > seenAt(scene, mine) && !isStuck(scene, theirs, myFrame)) {
    // Whatever they had in mind, they see this first.
    if (myFrame >= theirs.startsAt)
      return forewarnedWorth(scene, mine, theirs.rating, gapAt(scene, mine, theirs, myFrame), myFrame);
  }
  const theirFrame = contactFrame(scene, theirs, mine);
  // A blow that has landed unseen is past changing.
  if (theirFrame < 0) return 0;
  if (myFrame < theirFrame) return blowWorth(scene, mine, theirs, myFrame, theirFrame);
  if (theirFrame < myFrame) return -blowWorth(scene, theirs, mine, theirFrame, myFrame);
  if (myFrame !== NEVER)
    return (mine.attack.isGrab ? 0 : mine.attack.onHit) - (theirs.attack.isGrab ? 0 : theirs.attack.onHit);

  const theyAreFreeAt =
    theirs.action === Action.stand || theirs.startsAt > seenAt(scene, mine)
      ? theirs.rating.freeAt
      : theirs.endsAt;
  const iAmFreeAt = mine.action === Action.stand ? 0 : mine.endsAt;
  return missCost(scene, theirs, mine, iAmFreeAt) - missCost(scene, mine, theirs, theyAreFreeAt);
}

/** Whether a blow on this frame stops an attack before it comes out. */
function isCutShort({ action, attack: { move }, startsAt, activeAt }: Course, frame: number): boolean {
  if (action !== Action.attack || frame >= activeAt) return false;
  return frame - startsAt >= move.invulnerableFrames && frame - startsAt < (move.armour?.from ?? NEVER);
}

/**
 * What a projectile that is already in the air does to the CPU's course, over each time that it may arrive.
 * An attack that it stops when on time, which is the first of them, is out of the question.
 */
export function projectileWorth(scene: Assessment, mine: Course, timings: readonly Course[]): number {
  const { action, attack, activeAt, recoversAt } = mine;
  const isStrike = action === Action.attack && !attack.isGrab && attack.move.projectile === null;
  let worth = 0;
  for (const thrown of timings) {
    const frame = contactFrame(scene, thrown, mine);
    if (frame === NEVER) continue;
    if (thrown === timings[0] && isCutShort(mine, frame)) return -Infinity;
    const limbFrames = limbOf(scene, attack.move) / (thrown.attack.move.projectile?.speed ?? 1);
    const isStruckDown = isStrike && frame >= activeAt && frame - limbFrames < recoversAt;
    if (!isStruckDown) worth -= blowWorth(scene, thrown, mine, frame, NEVER) / timings.length;
  }
  return worth;
}
