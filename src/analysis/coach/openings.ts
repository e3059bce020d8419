// Times when a fighter was stuck, and the proof that an attack would then have landed.

import {
  Action,
  Button,
  type Buttons,
  buttonsFor,
  Contact,
  canUse,
  copyOf,
  eventOf,
  type Fighter,
  framesUntilFree,
  hideButtons,
  initiativeOf,
  isAttacking,
  load,
  type Match,
  type Move,
  type MoveId,
  otherSide,
  Phase,
  recoveryFrame,
  type Side,
  type Snapshot,
  startupOf,
} from "../../engine/index.ts";
import { framesFrom, middleOfWindow, REACTION_FRAMES, stepAs } from "./advice.ts";
import type { Forecaster } from "./chances.ts";
import { ownChance } from "./chances.ts";

/** What became of the opponent's attack or, for the last two, of the player's own. */
export type Cause = "blocked" | "whiffed" | "dodged" | "parried" | "guardBreak" | "hit";

export interface Opening {
  /** Who has the chance. */
  readonly side: Side;
  readonly cause: Cause;
  readonly move: MoveId;
  /** The frame of the first thing that the player could see coming. */
  readonly cue: number;
  readonly from: number;
  until: number;
  /** The player's frame advantage as it began. */
  readonly ahead: number;
  /** The state on each of its last frames, from when there had been time to react. */
  readonly states: Snapshot[];
  /** The first attack that the player began in it, and the one that landed. */
  tried?: MoveId;
  landed?: MoveId;
}

function isStuck(fighter: Fighter): boolean {
  const { action, contact } = fighter;
  if (!isAttacking(fighter))
    return action === Action.recoil || action === Action.stagger || action === Action.hitstun;
  return contact === Contact.stopped || (contact === Contact.none && recoveryFrame(fighter) >= 0);
}

function causeOf(match: Match, side: Side): Cause | undefined {
  if (eventOf(match, "hit", side)) return "hit";
  if (eventOf(match, "guardBreak", side)) return "guardBreak";
  if (eventOf(match, "parry", side)) return "parried";
  if (eventOf(match, "dodge", side)) return "dodged";
  if (eventOf(match, "blocked", otherSide(side))) return "blocked";
  return eventOf(match, "whiff", otherSide(side)) && "whiffed";
}

/** Gives a function to call after each step. It gives an opening as that ends. */
export function watchOpenings(side: Side): (match: Match) => Opening | undefined {
  let open: Opening | undefined;
  let attackedAt = 0;
  return (match) => {
    const { frame, phase } = match.flow;
    const fighter = match.fighters[side];
    const { opponent } = fighter;
    const cause = match.events.count > 0 ? causeOf(match, side) : undefined;
    const isOpen = phase === Phase.fight && isStuck(opponent);
    if (eventOf(match, "attack", opponent.side) ?? eventOf(match, "specialUsed", opponent.side))
      attackedAt = frame - 1;
    if (open) {
      open.tried ??= eventOf(match, "attack", side)?.move;
      open.landed = (eventOf(match, "hit", side) ?? eventOf(match, "catch", side))?.move;
      open.until = frame;
    }
    const ended = cause || !isOpen ? open : undefined;
    if (ended) open = undefined;
    if (cause && isOpen) {
      const isOwn = cause === "hit" || cause === "guardBreak";
      // A combo has been in sight since its first hit.
      const cue = !isOwn ? attackedAt : ended?.cause === "hit" ? ended.cue : frame - 1;
      const { move } = isOwn ? fighter : opponent;
      open = { side, cause, move, cue, from: frame, until: frame, ahead: initiativeOf(fighter), states: [] };
    }
    if (open && frame >= open.cue + REACTION_FRAMES) open.states.push(match.cells.slice());
    return ended;
  };
}

/** Every press that can begin something, and every hold. Buttons pressed together do what one of them would. */
const REPLIES: readonly Buttons[] = [0, Button.left, Button.right].flatMap((lean) =>
  [Button.guard, Button.parry, Button.light, Button.heavy, Button.grab, Button.evade, Button.special].map(
    (button) => lean | button,
  ),
);
const BREAK = Button.guard | Button.special;
/** Longer than any hitstop, stun and startup that can lie between a press and its hit. */
const LONGEST_LINE_FRAMES = 240;

/** Whether one press of `move` lands it, with no harm taken, on an opponent who presses nothing. */
function lands(trial: Match, side: Side, move: Move, beforeStep?: (own: Buttons) => boolean): boolean {
  const fighter = trial.fighters[side];
  const { health } = fighter;
  let hasBegun = false;
  for (let frame = 0; frame < LONGEST_LINE_FRAMES && trial.flow.phase === Phase.fight; frame++) {
    const own = frame === 0 ? buttonsFor(move, side) : 0;
    if (beforeStep?.(own) === false) return false;
    stepAs(trial, side, own, 0);
    hasBegun ||= eventOf(trial, "attack", side)?.move === move.id;
    if (fighter.health < health || (!hasBegun && fighter.buffered === 0)) return false;
    if (hasBegun && eventOf(trial, "hit", side)?.move === move.id) return true;
    if (fighter.opponent.action <= Action.guard) return false;
  }
  return false;
}

/**
 * The proof. If on every frame of the line every reply leaves the match as no reply does, then no run of
 * replies can change it either: a press that waits in the buffer does what a fresh one would.
 */
function landsAgainstAll(trial: Match, side: Side, move: Move, replies: readonly Buttons[]): boolean {
  const [quiet, replied] = [copyOf(trial), copyOf(trial)];
  const play = (match: Match, own: Buttons, reply: Buttons): Int32Array => {
    load(match, trial.cells);
    stepAs(match, side, own, reply);
    hideButtons(match.fighters[side].opponent);
    return match.cells;
  };
  return lands(trial, side, move, (own) => {
    const expected = play(quiet, own, 0);
    return replies.every((reply) => {
      const cells = play(replied, own, reply);
      for (let index = 0; index < cells.length; index++) if (cells[index] !== expected[index]) return false;
      return true;
    });
  });
}

export interface Punish {
  readonly move: MoveId;
  readonly buttons: Buttons;
  /** When to press. A frame sooner, or two later, works as well. */
  readonly at: number;
  readonly landsAt: number;
  /** False if a Break, and nothing else, would have stopped it. */
  readonly isCertain: boolean;
  readonly endsRound: boolean;
  /** The player's own chance once it has landed. */
  readonly chance: number;
}

/** A fighter's own moves must be this much better than a plain one to be advised in its place. */
const PLAIN_MOVE_BONUS = 0.015;

/** The best attack that the opening gave time for. `trial` is scratch space. */
export function punishOf(
  { side, states }: Opening,
  trial: Match,
  forecaster: Forecaster,
): Punish | undefined {
  const fighter = trial.fighters[side];
  const indexes = framesFrom(0, states.length - 1);
  const from = (index: number): Match => {
    load(trial, states[index]);
    return trial;
  };
  const candidates = fighter.config.attacks.flatMap((move) => {
    const works = (index: number): boolean =>
      canUse(from(index), fighter, move) &&
      startupOf(trial, fighter, move) < framesUntilFree(fighter.opponent) &&
      lands(trial, side, move);
    const index = middleOfWindow(indexes, works);
    if (index === undefined) return [];
    const at = from(index).flow.frame;
    lands(trial, side, move);
    const landsAt = trial.flow.frame;
    const isSettling = (): boolean =>
      fighter.opponent.slide > 0 || (isAttacking(fighter) && recoveryFrame(fighter) < 0);
    while (trial.flow.phase === Phase.fight && isSettling()) stepAs(trial, side, 0, 0);
    const chance = ownChance(forecaster, trial, side);
    const rank = chance + (move.lean === 0 && move.cooldownFrames === 0 ? PLAIN_MOVE_BONUS : 0);
    return [{ move, index, rank, at, landsAt, chance, endsRound: trial.flow.roundWinner === side }];
  });
  for (const { move, index, rank: _, ...punish } of candidates.sort((a, b) => b.rank - a.rank)) {
    const holdsAgainst = (replies: readonly Buttons[]): boolean =>
      framesFrom(index - 1, index + 2).every((each) => landsAgainstAll(from(each), side, move, replies));
    if (holdsAgainst(REPLIES))
      return { ...punish, move: move.id, buttons: buttonsFor(move, side), isCertain: holdsAgainst([BREAK]) };
  }
  return undefined;
}
