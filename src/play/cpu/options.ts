// What a fighter could do next: some footwork, and then perhaps one press.

import {
  Action,
  clamp,
  DISTANCE_SCALE,
  divide,
  groundBehind,
  MoveId,
  Refusal,
  specialRefusal,
} from "../../engine/index.ts";
import { rangeOf } from "./guess.ts";
import type { Outlook } from "./outlook.ts";
import { backSpeed, forwardSpeed } from "./spacing.ts";
import type { Weapon } from "./stakes.ts";

export interface Option {
  /** Stand, walk, guard, Step or Backdash. */
  readonly footwork: Action;
  readonly frames: number;
  /** The ground that the footwork gains. */
  readonly travel: number;
  /** An attack, stance, parry or evade. `stand` is for none. */
  readonly press: Action;
  readonly move: MoveId;
}

/** Nobody walks further than this with their mind made up. */
const LONGEST_APPROACH_FRAMES = 14;
/** An attack aims this far inside its reach, as the opponent may have moved. */
const AIM_MARGIN = DISTANCE_SCALE / 10;

export function footworkOption(
  { match, me, distance }: Outlook,
  footwork: Action,
  beatFrames: number,
): Option {
  const { step, backdash, space } = match.rules;
  let frames = beatFrames;
  let travel = 0;
  if (footwork === Action.walkForward) travel = frames * forwardSpeed(match, me);
  if (footwork === Action.walkBack) travel = -frames * backSpeed(match, me);
  if (footwork === Action.step) [frames, travel] = [step.frames, step.distance];
  if (footwork === Action.backdash) {
    [frames, travel] = [backdash.startup + backdash.active + backdash.recovery, -backdash.distance];
  }
  travel = clamp(travel, -groundBehind(match, me), distance - 2 * space.halfBody);
  return { footwork, frames, travel, press: Action.stand, move: MoveId.light };
}

function followedBy({ footwork, frames, travel }: Option, press: Action, move: MoveId): Option {
  return { footwork, frames, travel, press, move };
}

/** Guards for `waitFrames`, and then presses. */
export function pressOption(press: Action, move: MoveId, waitFrames = 0): Option {
  return { footwork: Action.guard, frames: Math.max(0, waitFrames), travel: 0, press, move };
}

export function isStance({ me }: Outlook, move: MoveId): boolean {
  return move === MoveId.special && me.config.stance !== null;
}

export function usableWeapons({ me, mine }: Outlook): Weapon[] {
  if (me.exhaustion > 0) return [];
  // A fighter with no forward Heavy has the plain one twice.
  return mine.filter(
    ({ move }, id) => move.id === id && (id !== MoveId.special || specialRefusal(me) === Refusal.none),
  );
}

/** The first frame on which a blow can touch the opponent at all. */
function firstChance({ me, theyAreFreeAt }: Outlook, { move }: Weapon): number {
  const { action } = me.opponent;
  const isReeling = action === Action.hitstun || action === Action.blockstun;
  return action === Action.knockdown || (isReeling && move.base === MoveId.grab) ? theyAreFreeAt : 0;
}

/** Each attack on the spot, and after walking or stepping into its range. */
export function attackOptions(outlook: Outlook): Option[] {
  const { match, me, distance } = outlook;
  const options: Option[] = [];
  for (const weapon of usableWeapons(outlook)) {
    const { id } = weapon.move;
    if (isStance(outlook, id)) continue;
    const waitFrames = firstChance(outlook, weapon) - weapon.startup;
    if (waitFrames > LONGEST_APPROACH_FRAMES) continue;
    options.push(pressOption(Action.attack, id, waitFrames));

    const shortBy = distance + AIM_MARGIN - rangeOf(weapon.move);
    if (shortBy <= 0) continue;
    const walkFrames = Math.max(waitFrames, divide(shortBy, forwardSpeed(match, me)) + 1);
    if (walkFrames <= LONGEST_APPROACH_FRAMES) {
      options.push(followedBy(footworkOption(outlook, Action.walkForward, walkFrames), Action.attack, id));
    } else if (shortBy <= match.rules.step.distance && outlook.theyAreFreeAt > match.rules.step.frames) {
      options.push(followedBy(footworkOption(outlook, Action.step, 0), Action.attack, id));
    }
  }
  return options;
}

/** A parry, an evade and a stance, each timed to meet a blow that arrives on `blowFrame`. */
export function timedDefences(outlook: Outlook, blowFrame: number): Option[] {
  const { match, me } = outlook;
  const { stance } = me.config;
  const options = [
    pressOption(Action.parry, MoveId.light, blowFrame - match.rules.parry.startup - 1),
    pressOption(Action.evade, MoveId.light, blowFrame - match.rules.evade.startup - 1),
  ];
  if (stance !== null && specialRefusal(me) === Refusal.none) {
    options.push(pressOption(Action.stance, MoveId.special, blowFrame - stance.startup - stance.active + 1));
  }
  return options.filter(({ frames }) => frames <= LONGEST_APPROACH_FRAMES);
}
