// What the opponent may do next: what they did when things last stood much as they do now, or else what
// anybody might. At each choice the CPU opens a note, and fills it in as the following frames reach it.

import {
  Action,
  Contact,
  DISTANCE_SCALE,
  type Fighter,
  framesUntilFree,
  isFree,
  isGuarding,
  MoveId,
  threatRangeOf,
} from "../../engine/index.ts";
import type { Dice } from "./dice.ts";
import type { Rating } from "./evaluation.ts";
import { ALWAYS, HORIZON_FRAMES, type Intent } from "./exchange.ts";
import type { Perception } from "./perception.ts";

/** The footwork of somebody who presses nothing is followed for this long. */
const STROLL_FRAMES = 14;

function noCommitment(): Intent {
  return {
    action: Action.stand,
    move: MoveId.light,
    startsAt: STROLL_FRAMES,
    hold: 0,
    guardFrames: 0,
    drift: 0,
    travel: 0,
  };
}

/** Somebody who is just recovering is likelier to cover up. */
const ATTACK_PERCENT = { free: 90, recovering: 65 };
const GUARD_PERCENT = { free: 50, recovering: 85 };
const PARRY_PERCENT = 4;

/** What anyone might do at this distance, for an opponent whose habits are not known. */
function commonGuess(
  { usable, walkSpeed }: Rating,
  { distance, isRecovering }: Situation,
  dice: Dice,
): Intent {
  const guess = noCommitment();
  const state = isRecovering ? "recovering" : "free";
  if (dice.chance(GUARD_PERCENT[state])) guess.guardFrames = ALWAYS;
  else guess.travel = (dice.between(-STROLL_FRAMES, STROLL_FRAMES) * walkSpeed * 2) / 3;
  if (!isRecovering) guess.drift = guess.travel / 2;

  const inRange = dice.chance(ATTACK_PERCENT[state])
    ? usable.filter(({ move }) => distance - guess.travel <= threatRangeOf(move))
    : [];
  if (inRange.length > 0) {
    // Of two that would reach, the quicker is the likelier.
    const [first, second] = [dice.pick(inRange), dice.pick(inRange)];
    const { move } = first.startup <= second.startup ? first : second;
    guess.action = move.counterStance === null ? Action.attack : Action.stance;
    guess.move = move.id;
  } else if (dice.chance(PARRY_PERCENT)) {
    guess.action = Action.parry;
  }
  if (guess.action !== Action.stand)
    guess.startsAt = Math.max(isRecovering ? 0 : -Infinity, dice.between(-12, 16));
  return guess;
}

/** Few enough that a change of habit soon shows. */
const NOTES_A_POSTURE = 48;
/** Common sense counts for as much as this many notes from the very same situation. */
const COMMON_SENSE_NOTES = 1;
/** A note counts for a quarter if it was taken this much nearer or further. */
const LIKE_DISTANCE = 0.45 * DISTANCE_SCALE;
/** And for this share if the CPU was seen doing something else. */
const OTHER_POSTURE_SHARE = 0.2;

const Posture = {
  advancing: 0,
  retreating: 1,
  waiting: 2,
  hit: 3,
  blocked: 4,
  struck: 5,
  missed: 6,
} as const;

export interface Situation {
  readonly distance: number;
  readonly theirPosture: number;
  readonly myPosture: number;
  /** Frames from now until the opponent is free. Negative if that has happened, but is not yet seen. */
  readonly freeIn: number;
  readonly isRecovering: boolean;
}

interface Note {
  readonly situation: Situation;
  /** The fighting frame that the guess counts from, and where the opponent was imagined to stand. */
  readonly origin: number;
  readonly advance: number;
  readonly guess: Intent;
  /** Set once they commit or are hit: what follows says nothing about this situation. */
  isSettled: boolean;
}

export interface Habits {
  /** By the opponent's posture. */
  readonly filed: readonly Note[][];
  readonly open: Note[];
}

export function createHabits(): Habits {
  return { filed: Object.values(Posture).map(() => []), open: [] };
}

function postureOf({ action, contact }: Fighter): number {
  if (action === Action.walkForward || action === Action.step) return Posture.advancing;
  if (action === Action.walkBack || action === Action.backdash) return Posture.retreating;
  if (action <= Action.guard) return Posture.waiting;
  if (action === Action.blockstun) return Posture.blocked;
  if (action >= Action.hitstun) return Posture.hit;
  return action === Action.attack && contact !== Contact.none ? Posture.struck : Posture.missed;
}

export function situationOf({ seen, now, side }: Perception, distance: number): Situation {
  const imagined = now.fighters[side].opponent;
  const lastSeen = seen.fighters[side].opponent;
  const known = isFree(imagined) ? lastSeen : imagined;
  const isRecovering = !isFree(known);
  return {
    distance,
    theirPosture: postureOf(known),
    myPosture: postureOf(seen.fighters[side]),
    freeIn: isRecovering && isFree(imagined) ? -1 - imagined.actionFrame : framesUntilFree(imagined),
    isRecovering,
  };
}

export function openNote({ open }: Habits, { now, side }: Perception, situation: Situation): void {
  const origin = now.flow.fightFrames + situation.freeIn;
  // One moment of theirs is one note, however often the CPU thinks about it.
  if (open.at(-1)?.origin === origin) return;
  const { advance, slide } = now.fighters[side].opponent;
  open.push({ situation, origin, advance: advance - slide, guess: noCommitment(), isSettled: false });
}

export function isCommitment(action: Action): boolean {
  return (
    action >= Action.attack &&
    action <= Action.backdash &&
    action !== Action.deflect &&
    action !== Action.step
  );
}

function fillIn(note: Note, opponent: Fighter, frame: number): void {
  const { guess } = note;
  const { action, actionFrame } = opponent;
  if (frame >= 0 && isGuarding(opponent)) guess.guardFrames |= 1 << frame;
  if (note.isSettled) return;

  const isCommitting = actionFrame === 0 && isCommitment(action);
  if (isCommitting || (frame < STROLL_FRAMES && (isFree(opponent) || action === Action.step))) {
    guess.travel = opponent.advance - opponent.slide - note.advance;
    if (frame <= 0) guess.drift = guess.travel;
  }
  if (isCommitting) {
    guess.action = action;
    guess.move = opponent.move;
    guess.startsAt = frame;
  }
  note.isSettled = isCommitting || (frame >= 0 && action >= Action.blockstun);
}

function file({ filed }: Habits, note: Note): void {
  const notes = filed[note.situation.theirPosture];
  if (notes.push(note) > NOTES_A_POSTURE) notes.shift();
}

export function dropOpenNotes({ open }: Habits): void {
  open.length = 0;
}

/** Takes in the frame of the fight that has just been seen. */
export function watch(habits: Habits, { seen, side }: Perception): void {
  const { fightFrames } = seen.flow;
  const { open } = habits;
  for (let index = open.length - 1; index >= 0; index--) {
    const frame = fightFrames - 1 - open[index].origin;
    if (frame < HORIZON_FRAMES) fillIn(open[index], seen.fighters[side].opponent, frame);
    else file(habits, open.splice(index, 1)[0]);
  }
}

function likeness(first: Situation, second: Situation): number {
  const apart = (first.distance - second.distance) / LIKE_DISTANCE;
  const unlikeness = 1 + apart * apart;
  return (first.myPosture === second.myPosture ? 1 : OTHER_POSTURE_SHARE) / (unlikeness * unlikeness);
}

/** Draws this far apart are spread evenly, however few of them are looked at. */
const GOLDEN_RATIO = 0.618034;
/** Scratch space for one draw. */
const runningTotals = new Float64Array(NOTES_A_POSTURE);

/** A handful of the opponent's next moves, drawn by chance. Chance is what keeps the CPU's own play mixed. */
export function drawGuesses(
  { filed }: Habits,
  theirs: Rating,
  situation: Situation,
  count: number,
  dice: Dice,
): Intent[] {
  const notes = filed[situation.theirPosture];
  let total = 0;
  for (let index = 0; index < notes.length; index++)
    runningTotals[index] = total += likeness(notes[index].situation, situation);
  const guesses: Intent[] = [];
  const start = dice.below(1000) / 1000;
  while (guesses.length < count) {
    const drawn = ((start + guesses.length * GOLDEN_RATIO) % 1) * (total + COMMON_SENSE_NOTES);
    let index = 0;
    while (index < notes.length && runningTotals[index] <= drawn) index++;
    const guess = index < notes.length ? notes[index].guess : commonGuess(theirs, situation, dice);
    const isAttack = guess.action === Action.attack || guess.action === Action.stance;
    const isPossible = !isAttack || theirs.usable.includes(theirs.attacks[guess.move]);
    guesses.push(isPossible ? guess : { ...guess, action: Action.stand });
  }
  return guesses;
}
