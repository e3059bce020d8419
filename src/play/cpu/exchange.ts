// Who comes off better if the CPU takes one option and the opponent does as guessed. It is frame
// arithmetic, as a player does it, and far cheaper than simulating.

import {
  Action,
  AttackKind,
  Contact,
  clamp,
  divide,
  type Fighter,
  HEALTH_SCALE,
  limbOutFrames,
  type Match,
  MoveId,
  parryOf,
  percentOf,
  type Timing,
} from "../../engine/index.ts";
import type { Assessment } from "./evaluation.ts";
import { type RatedAttack, worthAt } from "./evaluation.ts";
import type { Option } from "./options.ts";
import { type Guess, HORIZON_FRAMES } from "./prediction.ts";

/** How often a chance to punish is taken, and a Grab that could be teched is not. */
const PUNISH_PERCENT = 70;
const UNTECHED_PERCENT = 70;
/** The share of a blow that is counted when it comes after the option is over. */
const LATER_BLOW_PERCENT = 15;
/** A change of mind takes a few frames to get anywhere. */
const AFTERMATH_FRAMES = 5;
const WASTED_MOVE_COST = 2 * HEALTH_SCALE;

const isGrab = ({ move }: RatedAttack): boolean => move.base === AttackKind.grab;

/** The timing of a defence that has a window, if `action` is one. */
function windowOf(match: Match, fighter: Fighter, action: Action): Timing | null {
  if (action === Action.evade) return match.rules.evade;
  if (action === Action.backdash) return fighter.config.backdash;
  if (action === Action.stance)
    return fighter.config.attacks.find((move) => move.counterStance)?.counterStance ?? null;
  return action === Action.parry ? parryOf(match, fighter) : null;
}

const isWithin = ({ startup, active }: Timing, frame: number): boolean =>
  frame >= startup && frame < startup + active;
const lengthOf = ({ startup, active, recovery }: Timing): number => startup + active + recovery;

/** How much further than usual `blow` reaches, `frame` frames into the attack `swung`. */
function limbBonus({ match }: Assessment, blow: RatedAttack, swung: RatedAttack, frame: number): number {
  const recoveryFrame = frame - swung.startup - swung.move.active;
  const isOut = recoveryFrame >= 0 && recoveryFrame < limbOutFrames(match, swung.move, Contact.none);
  return isOut && !isGrab(blow) ? Math.max(0, swung.move.reach - 2 * match.rules.space.halfBody) : 0;
}

/** The best that `attacks` can do, on reaction, about an attack that missed at `gap`. */
function whiffPunish(
  assessment: Assessment,
  attacks: readonly RatedAttack[],
  swung: RatedAttack,
  gap: number,
): number {
  let best = 0;
  for (let id: number = MoveId.light; id <= MoveId.heavy; id++) {
    const attack = attacks[id];
    const frame = Math.max(assessment.reactionFrames + attack.startup, swung.startup + swung.move.active);
    const reach = attack.move.reach + limbBonus(assessment, attack, swung, frame);
    if (frame < swung.frames && gap <= reach) best = Math.max(best, attack.onHit);
  }
  return percentOf(best, PUNISH_PERCENT);
}

/** What a blow is worth to its owner against a guard. */
function againstGuard(blow: RatedAttack, defenders: readonly RatedAttack[], gap: number): number {
  if (isGrab(blow)) return blow.move.techable ? percentOf(blow.onHit, UNTECHED_PERCENT) : blow.onHit;
  const reply = defenders[MoveId.light];
  const replyGap = gap + blow.pushback;
  const isPunishable = reply.startup < blow.openFrames && replyGap <= reply.move.reach + blow.limb;
  return blow.onBlock - (isPunishable ? worthAt(reply, replyGap) : 0);
}

/** What a blow is worth to its owner in the active frames of `defence`. */
function againstWindow(
  blow: RatedAttack,
  defence: Action,
  defenders: readonly RatedAttack[],
  gap: number,
): number {
  const reply = defenders[MoveId.light];
  if (defence === Action.evade || defence === Action.backdash) {
    const isOpen =
      defence === Action.evade && gap <= reply.move.reach && blow.move.recovery > 2 * reply.startup;
    return isOpen ? -percentOf(worthAt(reply, gap), PUNISH_PERCENT) : 0;
  }
  if (isGrab(blow)) return blow.onHit;
  if (defence === Action.stance) return -defenders[MoveId.special].onHit;
  return -WASTED_MOVE_COST - (gap <= reply.move.reach ? worthAt(reply, gap) : 0);
}

function travelBy({ travel, frames }: Option, frame: number): number {
  return frame >= frames ? travel : divide(travel * Math.max(0, frame), frames);
}

function gapAtTheirBlow(
  { distance }: Assessment,
  option: Option,
  guess: Guess,
  blow: RatedAttack,
  frame: number,
): number {
  return distance - travelBy(option, frame + 1) - guess.driftAtStart - blow.move.lunge;
}

/** A blow of theirs that reaches while the CPU is still at its footwork. */
function caughtInFootwork(
  assessment: Assessment,
  option: Option,
  blow: RatedAttack,
  frame: number,
  gap: number,
): number {
  if (option.footwork === Action.guard) return -againstGuard(blow, assessment.mine, gap);
  const isDodged = option.footwork === Action.backdash && isWithin(assessment.me.config.backdash, frame);
  return isDodged ? 0 : -worthAt(blow, gap);
}

function defending(assessment: Assessment, option: Option, guess: Guess, startsAt: number): number {
  const { match, me, mine, theirs } = assessment;
  const window = windowOf(match, me, option.press);
  const waste = window === null ? 0 : -WASTED_MOVE_COST;
  if (guess.action !== Action.attack) return waste;

  const blow = theirs[guess.move];
  const frame = startsAt + blow.startup;
  const gap = gapAtTheirBlow(assessment, option, guess, blow, frame);
  if (gap > blow.move.reach) return window === null ? whiffPunish(assessment, mine, blow, gap) : waste;
  if (frame < 0) return 0;
  if (frame < option.frames + (window === null ? AFTERMATH_FRAMES : 0)) {
    return caughtInFootwork(assessment, option, blow, frame, gap);
  }
  if (window !== null && frame - option.frames < lengthOf(window)) {
    const isMet = isWithin(window, frame - option.frames);
    return isMet ? -againstWindow(blow, option.press, mine, gap) : -worthAt(blow, gap);
  }
  return waste - percentOf(blow.onHit, LATER_BLOW_PERCENT);
}

function missing(
  assessment: Assessment,
  option: Option,
  guess: Guess,
  startsAt: number,
  gap: number,
): number {
  const { mine, theirs } = assessment;
  const swung = mine[option.move];
  if (guess.action === Action.attack) {
    const blow = theirs[guess.move];
    const frame = startsAt + blow.startup - option.frames;
    const theirGap =
      gapAtTheirBlow(assessment, option, guess, blow, frame + option.frames) - swung.move.lunge;
    const reaches = theirGap <= blow.move.reach + limbBonus(assessment, blow, swung, frame);
    if (frame >= 0 && frame < swung.frames && reaches) return -worthAt(blow, theirGap);
  }
  return -WASTED_MOVE_COST - whiffPunish(assessment, theirs, swung, gap);
}

/** The opponent is still busy with what they were last seen, or imagined, to be doing. */
function strikingTheBusy(
  assessment: Assessment,
  attack: RatedAttack,
  frame: number,
  gap: number,
): number | undefined {
  const { opponent } = assessment.me;
  const { action } = opponent;
  const swung = assessment.theirs[opponent.move];
  const limb =
    action === Action.attack ? limbBonus(assessment, attack, swung, opponent.actionFrame + 1 + frame) : 0;
  if (gap > attack.move.reach + limb || action === Action.knockdown) return undefined;
  if (isGrab(attack) && (action === Action.hitstun || action === Action.blockstun)) return undefined;
  return action === Action.blockstun ? againstGuard(attack, assessment.theirs, gap) : worthAt(attack, gap);
}

/** What the CPU's blow does when it gets out, or nothing for a miss. */
function striking(
  assessment: Assessment,
  attack: RatedAttack,
  frame: number,
  guess: Guess,
  origin: number,
  gap: number,
): number | undefined {
  const { match, me, theirs } = assessment;
  const elapsed = frame - origin - guess.startsAt;
  const hasBegun = guess.action !== Action.stand && elapsed >= 0;
  if (!hasBegun && frame < assessment.theyAreFreeAt) return strikingTheBusy(assessment, attack, frame, gap);

  if (hasBegun && guess.action === Action.attack && elapsed < theirs[guess.move].frames) {
    const swung = theirs[guess.move];
    if (gap > attack.move.reach + limbBonus(assessment, attack, swung, elapsed)) return undefined;
    return worthAt(attack, gap) + (elapsed < swung.startup && !isGrab(attack) ? attack.counterBonus : 0);
  }
  if (gap > attack.move.reach) return undefined;
  const window = hasBegun ? windowOf(match, me.opponent, guess.action) : null;
  if (window !== null && elapsed < lengthOf(window)) {
    return isWithin(window, elapsed)
      ? againstWindow(attack, guess.action, theirs, gap)
      : worthAt(attack, gap);
  }
  const guards = (guess.guardFrames >> clamp(frame - origin, 0, HORIZON_FRAMES - 1)) & 1;
  const seesItComing = attack.startup >= assessment.reactionFrames;
  return guards || seesItComing || isGrab(attack) ? againstGuard(attack, theirs, gap) : worthAt(attack, gap);
}

/** How much nearer the opponent has come by `frame`. */
function theirTravel(
  { me, theirs, theyAreFreeAt }: Assessment,
  guess: Guess,
  startsAt: number,
  frame: number,
): number {
  if (guess.action === Action.stand || frame < startsAt) return frame < theyAreFreeAt ? 0 : guess.drift;
  if (guess.action === Action.backdash) return guess.driftAtStart - me.opponent.config.backdash.distance;
  return guess.driftAtStart + (guess.action === Action.attack ? theirs[guess.move].move.lunge : 0);
}

function attacking(assessment: Assessment, option: Option, guess: Guess, origin: number): number {
  const attack = assessment.mine[option.move];
  const startsAt = origin + guess.startsAt;
  const frame = option.frames + attack.startup;

  if (guess.action === Action.attack) {
    const blow = assessment.theirs[guess.move];
    const theirFrame = startsAt + blow.startup;
    const lunged = theirFrame > option.frames ? attack.move.lunge : 0;
    const gap = gapAtTheirBlow(assessment, option, guess, blow, theirFrame) - lunged;
    if (theirFrame <= frame && gap <= blow.move.reach) {
      if (theirFrame < 0) return 0;
      if (theirFrame < option.frames) return caughtInFootwork(assessment, option, blow, theirFrame, gap);
      const isTrade = theirFrame === frame && gap <= attack.move.reach && !isGrab(attack);
      if (isTrade) return attack.onHit - (isGrab(blow) ? 0 : blow.onHit);
      return -worthAt(blow, gap) - (isGrab(blow) ? 0 : blow.counterBonus);
    }
  }
  const gap =
    assessment.distance - option.travel - attack.move.lunge - theirTravel(assessment, guess, startsAt, frame);
  return (
    striking(assessment, attack, frame, guess, origin, gap) ??
    missing(assessment, option, guess, startsAt, gap)
  );
}

/** In steps of health, positive when the CPU gains. `origin` is the frame that the guess counts from. */
export function exchangeWorth(assessment: Assessment, option: Option, guess: Guess, origin: number): number {
  return option.press === Action.attack
    ? attacking(assessment, option, guess, origin)
    : defending(assessment, option, guess, origin + guess.startsAt);
}
