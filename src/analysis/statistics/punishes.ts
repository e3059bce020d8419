import { matchFrom } from "../../content/compile/match.ts";
import {
  Action,
  Button,
  Contact,
  canAct,
  canUse,
  distanceOf,
  eventOf,
  type Fighter,
  framesUntilFree,
  load,
  type Match,
  moveOf,
  Phase,
  pairOf,
  recoveryFrame,
  SIDES,
  type Side,
  startupOf,
  step,
} from "../../engine/index.ts";
import type { Section } from "./section.ts";

const DEFENCES: readonly Action[] = [Action.parry, Action.stance, Action.evade, Action.backdash, Action.roll];

/** Stuck after something that failed. */
function isOpen(fighter: Fighter): boolean {
  const { action, contact } = fighter;
  if (action === Action.recoil || action === Action.stagger) return true;
  if (action !== Action.attack) return DEFENCES.includes(action) && recoveryFrame(fighter) >= 0;
  return contact === Contact.stopped || (contact === Contact.none && recoveryFrame(fighter) >= 0);
}

function connects(match: Match, side: Side): boolean {
  return eventOf(match, "hit", side) !== undefined || eventOf(match, "catch", side) !== undefined;
}

/** Tries each plain attack of the present stance on a copy of the match, so that reach, limbs and pushback are the rules' own. */
function couldPunish(match: Match, side: Side, trial: Match): boolean {
  const fighter = match.fighters[side];
  const { opponent } = fighter;
  if (!canAct(match, fighter)) return false;
  return fighter.config.attacks.some((move) => {
    if (move.lean !== 0 || move.button === Button.special || !canUse(match, fighter, move)) return false;
    const framesToContact = startupOf(match, fighter, move) + 1;
    const furthest = move.reach + move.lunge + moveOf(opponent).reach;
    if (framesToContact > framesUntilFree(opponent) || distanceOf(match) > furthest) return false;
    load(trial, match.cells);
    // What the two really pressed has no part in what could have been.
    for (const each of trial.fighters) each.held = each.buffered = 0;
    for (let frame = 0; frame < framesToContact; frame++) {
      step(trial, side === 0 ? move.button : 0, side === 1 ? move.button : 0);
    }
    return connects(trial, side);
  });
}

/** The opponent, as one side last saw them. */
interface Opening {
  isOpen: boolean;
  couldGuard: boolean;
  /** The first frame on which a press would have punished. */
  chanceAt: number | undefined;
}

export const punishes: Section = {
  id: "punishes",
  title: "Chances to punish",
  lines: { taken: { label: "Taken" }, missed: { label: "Missed" } },
  watch(note, setup) {
    const trial = matchFrom(setup);
    const openings = pairOf((): Opening => ({ isOpen: false, couldGuard: true, chanceAt: undefined }));
    return (match) => {
      for (const side of SIDES) {
        const { opponent } = match.fighters[side];
        const opening = openings[side];
        const isOpenNow = match.flow.phase === Phase.fight && isOpen(opponent);
        if (isOpenNow) {
          opening.chanceAt ??= couldPunish(match, side, trial) ? match.flow.frame : undefined;
        } else if (opening.isOpen) {
          if (!opening.couldGuard && connects(match, side)) note({ side, line: "taken" });
          else if (opening.chanceAt !== undefined) note({ side, line: "missed", frame: opening.chanceAt });
          opening.chanceAt = undefined;
        }
        opening.isOpen = isOpenNow;
        opening.couldGuard = framesUntilFree(opponent) === 0;
      }
    };
  },
};
