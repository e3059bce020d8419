// Who comes off better if the CPU takes one option and the opponent does as guessed. It is frame
// arithmetic, as a player does it, and far cheaper than simulating.

import {
  Action,
  clamp,
  divide,
  type Fighter,
  HEALTH_SCALE,
  healthRulesOf,
  type Match,
  MoveId,
  percentOf,
  type Timing,
} from "../../engine/index.ts";
import { type Guess, HORIZON_FRAMES } from "./guess.ts";
import type { Option } from "./options.ts";
import type { Outlook } from "./outlook.ts";
import { type Weapon, worthAt } from "./stakes.ts";

/** How often a chance to punish is taken, and a Grab that could be teched is not. */
const PUNISH_PERCENT = 70;
const UNTECHED_PERCENT = 70;
/** The share of a blow that is counted when it comes after the option is over. */
const LATER_BLOW_PERCENT = 15;
/** A change of mind takes a few frames to get anywhere. */
const AFTERMATH_FRAMES = 5;
const WASTED_MOVE_COST = 2 * HEALTH_SCALE;

const isGrab = ({ move }: Weapon): boolean => move.base === MoveId.grab;

/** The timing of a defence that has a window, if `action` is one. */
function windowOf(match: Match, fighter: Fighter, action: Action): Timing | null {
  if (action === Action.evade) return match.rules.evade;
  if (action === Action.backdash) return match.rules.backdash;
  if (action === Action.stance) return fighter.config.stance;
  if (action !== Action.parry) return null;
  const { startup, frames } = match.rules.parry;
  const active = healthRulesOf(match, fighter).parryWindow;
  return { startup, active, recovery: frames - startup - active };
}

const isWithin = ({ startup, active }: Timing, frame: number): boolean =>
  frame >= startup && frame < startup + active;
const lengthOf = ({ startup, active, recovery }: Timing): number => startup + active + recovery;

/** How much further than usual `blow` reaches, `frame` frames into the attack `swung`. */
function limbBonus({ match }: Outlook, blow: Weapon, swung: Weapon, frame: number): number {
  const recoveryFrame = frame - swung.startup - swung.move.active;
  const isOut = recoveryFrame >= 0 && recoveryFrame * 4 < swung.move.recovery * 3;
  return isOut && !isGrab(blow) ? Math.max(0, swung.move.reach - 2 * match.rules.space.halfBody) : 0;
}

/** The best that `weapons` can do, on reaction, about an attack that missed at `gap`. */
function whiffPunish(outlook: Outlook, weapons: readonly Weapon[], swung: Weapon, gap: number): number {
  let best = 0;
  for (let id: number = MoveId.light; id <= MoveId.heavy; id++) {
    const weapon = weapons[id];
    const frame = Math.max(outlook.reactionFrames + weapon.startup, swung.startup + swung.move.active);
    const reach = weapon.move.reach + limbBonus(outlook, weapon, swung, frame);
    if (frame < swung.frames && gap <= reach) best = Math.max(best, weapon.onHit);
  }
  return percentOf(best, PUNISH_PERCENT);
}

/** What a blow is worth to its owner against a guard. */
function againstGuard(blow: Weapon, defenders: readonly Weapon[], gap: number): number {
  if (isGrab(blow)) return blow.move.techable ? percentOf(blow.onHit, UNTECHED_PERCENT) : blow.onHit;
  const reply = defenders[MoveId.light];
  const replyGap = gap + blow.pushback;
  const isPunishable = reply.startup < blow.openFrames && replyGap <= reply.move.reach;
  return blow.onBlock - (isPunishable ? worthAt(reply, replyGap) : 0);
}

/** What a blow is worth to its owner in the active frames of `defence`. */
function againstWindow(blow: Weapon, defence: Action, defenders: readonly Weapon[], gap: number): number {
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
  { distance }: Outlook,
  option: Option,
  guess: Guess,
  blow: Weapon,
  frame: number,
): number {
  return distance - travelBy(option, frame + 1) - guess.driftAtStart - blow.move.lunge;
}

/** A blow of theirs that reaches while the CPU is still at its footwork. */
function caughtInFootwork(
  outlook: Outlook,
  option: Option,
  blow: Weapon,
  frame: number,
  gap: number,
): number {
  if (option.footwork === Action.guard) return -againstGuard(blow, outlook.mine, gap);
  const isDodged = option.footwork === Action.backdash && isWithin(outlook.match.rules.backdash, frame);
  return isDodged ? 0 : -worthAt(blow, gap);
}

function defending(outlook: Outlook, option: Option, guess: Guess, startsAt: number): number {
  const { match, me, mine, theirs } = outlook;
  const window = windowOf(match, me, option.press);
  const waste = window === null ? 0 : -WASTED_MOVE_COST;
  if (guess.action !== Action.attack) return waste;

  const blow = theirs[guess.move];
  const frame = startsAt + blow.startup;
  const gap = gapAtTheirBlow(outlook, option, guess, blow, frame);
  if (gap > blow.move.reach) return window === null ? whiffPunish(outlook, mine, blow, gap) : waste;
  if (frame < 0) return 0;
  if (frame < option.frames + (window === null ? AFTERMATH_FRAMES : 0)) {
    return caughtInFootwork(outlook, option, blow, frame, gap);
  }
  if (window !== null && frame - option.frames < lengthOf(window)) {
    const isMet = isWithin(window, frame - option.frames);
    return isMet ? -againstWindow(blow, option.press, mine, gap) : -worthAt(blow, gap);
  }
  return waste - percentOf(blow.onHit, LATER_BLOW_PERCENT);
}

function missing(outlook: Outlook, option: Option, guess: Guess, startsAt: number, gap: number): number {
  const { mine, theirs } = outlook;
  const swung = mine[option.move];
  if (guess.action === Action.attack) {
    const blow = theirs[guess.move];
    const frame = startsAt + blow.startup - option.frames;
    const theirGap = gapAtTheirBlow(outlook, option, guess, blow, frame + option.frames) - swung.move.lunge;
    const reaches = theirGap <= blow.move.reach + limbBonus(outlook, blow, swung, frame);
    if (frame >= 0 && frame < swung.frames && reaches) return -worthAt(blow, theirGap);
  }
  return -WASTED_MOVE_COST - whiffPunish(outlook, theirs, swung, gap);
}

/** The opponent is still busy with what they were last seen, or imagined, to be doing. */
function strikingTheBusy(outlook: Outlook, weapon: Weapon, frame: number, gap: number): number | undefined {
  const { opponent } = outlook.me;
  const { action } = opponent;
  const swung = outlook.theirs[opponent.move];
  const limb =
    action === Action.attack ? limbBonus(outlook, weapon, swung, opponent.actionFrame + 1 + frame) : 0;
  if (gap > weapon.move.reach + limb || action === Action.knockdown) return undefined;
  if (isGrab(weapon) && (action === Action.hitstun || action === Action.blockstun)) return undefined;
  return action === Action.blockstun ? againstGuard(weapon, outlook.theirs, gap) : worthAt(weapon, gap);
}

/** What the CPU's blow does when it gets out, or nothing for a miss. */
function striking(
  outlook: Outlook,
  weapon: Weapon,
  frame: number,
  guess: Guess,
  origin: number,
  gap: number,
): number | undefined {
  const { match, me, theirs } = outlook;
  const elapsed = frame - origin - guess.startsAt;
  const hasBegun = guess.action !== Action.stand && elapsed >= 0;
  if (!hasBegun && frame < outlook.theyAreFreeAt) return strikingTheBusy(outlook, weapon, frame, gap);

  if (hasBegun && guess.action === Action.attack && elapsed < theirs[guess.move].frames) {
    const swung = theirs[guess.move];
    if (gap > weapon.move.reach + limbBonus(outlook, weapon, swung, elapsed)) return undefined;
    return worthAt(weapon, gap) + (elapsed < swung.startup && !isGrab(weapon) ? weapon.counterBonus : 0);
  }
  if (gap > weapon.move.reach) return undefined;
  const window = hasBegun ? windowOf(match, me.opponent, guess.action) : null;
  if (window !== null && elapsed < lengthOf(window)) {
    return isWithin(window, elapsed)
      ? againstWindow(weapon, guess.action, theirs, gap)
      : worthAt(weapon, gap);
  }
  const guards = (guess.guardFrames >> clamp(frame - origin, 0, HORIZON_FRAMES - 1)) & 1;
  const seesItComing = weapon.startup >= outlook.reactionFrames;
  return guards || seesItComing || isGrab(weapon) ? againstGuard(weapon, theirs, gap) : worthAt(weapon, gap);
}

/** How much nearer the opponent has come by `frame`. */
function theirTravel(
  { match, theirs, theyAreFreeAt }: Outlook,
  guess: Guess,
  startsAt: number,
  frame: number,
): number {
  if (guess.action === Action.stand || frame < startsAt) return frame < theyAreFreeAt ? 0 : guess.drift;
  if (guess.action === Action.backdash) return guess.driftAtStart - match.rules.backdash.distance;
  return guess.driftAtStart + (guess.action === Action.attack ? theirs[guess.move].move.lunge : 0);
}

function attacking(outlook: Outlook, option: Option, guess: Guess, origin: number): number {
  const weapon = outlook.mine[option.move];
  const startsAt = origin + guess.startsAt;
  const frame = option.frames + weapon.startup;

  if (guess.action === Action.attack) {
    const blow = outlook.theirs[guess.move];
    const theirFrame = startsAt + blow.startup;
    const lunged = theirFrame > option.frames ? weapon.move.lunge : 0;
    const gap = gapAtTheirBlow(outlook, option, guess, blow, theirFrame) - lunged;
    if (theirFrame <= frame && gap <= blow.move.reach) {
      if (theirFrame < 0) return 0;
      if (theirFrame < option.frames) return caughtInFootwork(outlook, option, blow, theirFrame, gap);
      const isTrade = theirFrame === frame && gap <= weapon.move.reach && !isGrab(weapon);
      if (isTrade) return weapon.onHit - (isGrab(blow) ? 0 : blow.onHit);
      return -worthAt(blow, gap) - (isGrab(blow) ? 0 : blow.counterBonus);
    }
  }
  const gap =
    outlook.distance - option.travel - weapon.move.lunge - theirTravel(outlook, guess, startsAt, frame);
  return (
    striking(outlook, weapon, frame, guess, origin, gap) ?? missing(outlook, option, guess, startsAt, gap)
  );
}

/** In steps of health, positive when the CPU gains. `origin` is the frame that the guess counts from. */
export function exchangeWorth(outlook: Outlook, option: Option, guess: Guess, origin: number): number {
  return option.press === Action.attack
    ? attacking(outlook, option, guess, origin)
    : defending(outlook, option, guess, origin + guess.startsAt);
}
