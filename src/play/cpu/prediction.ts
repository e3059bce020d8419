import {
  Action,
  Contact,
  DISTANCE_SCALE,
  type Fighter,
  framesUntilFree,
  isFree,
  isGuarding,
  MoveId,
  Phase,
  rangeOf,
} from "../../engine/index.ts";
import type { Dice } from "./dice.ts";
import type { Perception } from "./perception.ts";

/** How far ahead a guess looks. It fits the bits of `guardFrames`. */
export const HORIZON_FRAMES = 26;
export const ALWAYS = (1 << HORIZON_FRAMES) - 1;

/**
 * One thing that the opponent might do next. Its frames count from the moment that they are free, or
 * from now if they seem to be; a negative one lies in the stretch that has not been seen yet.
 */
export interface Guess {
  /** What they commit to: an attack, stance, parry, evade or Backdash. `stand` is for none. */
  action: Action;
  move: MoveId;
  startsAt: number;
  /** A bit for each frame on which they guard. */
  guardFrames: number;
  /** How much nearer than imagined they are, shortly and when they commit. */
  drift: number;
  driftAtStart: number;
}

function noCommitment(): Guess {
  return { action: Action.stand, move: MoveId.light, startsAt: 0, guardFrames: 0, drift: 0, driftAtStart: 0 };
}

/** The plain attacks, from the shortest range to the longest as a rule. Any other is guessed after them. */
const ATTACKS = [MoveId.grab, MoveId.light, MoveId.heavy] as const;
const ATTACK_PERCENT = [15, 35, 25, 20];
const GUARD_PERCENT = 50;
const PARRY_PERCENT = 4;
const STROLL_FRAMES = 8;

/** What anyone might do at this distance, for an opponent whose habits are not known. */
export function commonGuess(opponent: Fighter, distance: number, isRecovering: boolean, dice: Dice): Guess {
  const { attacks, moves, walkForward } = opponent.config;
  const guess = noCommitment();
  if (dice.chance(GUARD_PERCENT)) guess.guardFrames = ALWAYS;
  else if (!isRecovering) guess.drift = dice.between(-STROLL_FRAMES, STROLL_FRAMES) * walkForward;
  guess.driftAtStart = guess.drift;

  const move = [...ATTACKS, dice.pick(attacks).id].find(
    (id, index) => distance - guess.drift <= rangeOf(moves[id]) && dice.chance(ATTACK_PERCENT[index]),
  );
  if (move !== undefined) {
    guess.action = Action.attack;
    guess.move = move;
  } else if (dice.chance(PARRY_PERCENT)) {
    guess.action = Action.parry;
  }
  guess.startsAt = isRecovering ? Math.max(0, dice.between(-12, 16)) : dice.between(-12, 16);
  return guess;
}

// What this opponent did the last few times that things stood as they do now. At each choice the CPU
// opens a note, fills it in as the following frames reach it, and files it under the situation.

/** Few enough that a change of habit soon shows. */
const NOTES_A_SITUATION = 20;
/** Common sense counts for as much as this many notes. */
const COMMON_SENSE_NOTES = 2;
/** When a guess's `drift` is measured. */
const DRIFT_FRAME = 8;

const Posture = {
  advancing: 0,
  retreating: 1,
  waiting: 2,
  hit: 3,
  blocked: 4,
  struck: 5,
  missed: 6,
} as const;
const POSTURES = Object.keys(Posture).length;

export interface Situation {
  /** The opponent's posture, and which of their attacks would reach. */
  readonly kind: number;
  /** Frames from now until the opponent is free. Negative if that has happened, but is not yet seen. */
  readonly freeIn: number;
  readonly isRecovering: boolean;
}

interface Note {
  readonly kind: number;
  /** The fighting frame that the guess counts from, and where the opponent was imagined to stand. */
  readonly origin: number;
  readonly advance: number;
  readonly guess: Guess;
  /** Set once they commit or are hit: what follows says nothing about this situation. */
  isSettled: boolean;
}

export interface Habits {
  readonly filed: Map<number, Guess[]>;
  readonly open: Note[];
  lastFightFrame: number;
}

export function createHabits(): Habits {
  return { filed: new Map(), open: [], lastFightFrame: 0 };
}

function postureOf({ action, contact }: Fighter): number {
  if (action === Action.walkForward || action === Action.step) return Posture.advancing;
  if (action === Action.walkBack || action === Action.backdash) return Posture.retreating;
  if (action <= Action.guard) return Posture.waiting;
  if (action === Action.blockstun) return Posture.blocked;
  if (action >= Action.hitstun) return Posture.hit;
  return action === Action.attack && contact !== Contact.none ? Posture.struck : Posture.missed;
}

function bandOf({ config: { moves } }: Fighter, distance: number): number {
  const heavy = rangeOf(moves[MoveId.heavy]);
  if (distance <= rangeOf(moves[MoveId.grab])) return 0;
  if (distance <= rangeOf(moves[MoveId.light])) return 1;
  if (distance <= heavy) return 2;
  return distance <= heavy + DISTANCE_SCALE / 2 ? 3 : 4;
}

export function situationOf({ seen, now, side }: Perception, distance: number): Situation {
  const imagined = now.fighters[side].opponent;
  const lastSeen = seen.fighters[side].opponent;
  const known = isFree(imagined) ? lastSeen : imagined;
  const isRecovering = !isFree(known);
  return {
    kind: bandOf(imagined, distance) * POSTURES + postureOf(known),
    freeIn: isRecovering && isFree(imagined) ? -1 - imagined.actionFrame : framesUntilFree(imagined),
    isRecovering,
  };
}

export function openNote({ open }: Habits, { now, side }: Perception, { kind, freeIn }: Situation): void {
  const origin = now.flow.fightFrames + freeIn;
  // One moment of theirs is one note, however often the CPU thinks about it.
  if (open.at(-1)?.origin === origin) return;
  const { advance, slide } = now.fighters[side].opponent;
  open.push({ kind, origin, advance: advance - slide, guess: noCommitment(), isSettled: false });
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
  if (isCommitting || isFree(opponent) || action === Action.step) {
    guess.driftAtStart = opponent.advance - opponent.slide - note.advance;
    if (frame <= DRIFT_FRAME) guess.drift = guess.driftAtStart;
  }
  if (isCommitting) {
    guess.action = action;
    guess.move = opponent.move;
    guess.startsAt = frame;
  }
  note.isSettled = isCommitting || (frame >= 0 && action >= Action.blockstun);
}

function file({ filed }: Habits, { kind, guess }: Note): void {
  const guesses = filed.get(kind) ?? [];
  if (guesses.push(guess) > NOTES_A_SITUATION) guesses.shift();
  filed.set(kind, guesses);
}

export function dropOpenNotes({ open }: Habits): void {
  open.length = 0;
}

/** Takes in the frame that has just been seen. */
export function watch(habits: Habits, { seen, side }: Perception): void {
  const { phase, fightFrames } = seen.flow;
  if (phase !== Phase.fight) dropOpenNotes(habits);
  if (fightFrames === habits.lastFightFrame) return;
  habits.lastFightFrame = fightFrames;

  const { open } = habits;
  for (let index = open.length - 1; index >= 0; index--) {
    const frame = fightFrames - 1 - open[index].origin;
    if (frame < HORIZON_FRAMES) fillIn(open[index], seen.fighters[side].opponent, frame);
    else file(habits, open.splice(index, 1)[0]);
  }
}

/** Something that the opponent has done in this situation, or nothing while too little is known. */
export function recall({ filed }: Habits, { kind }: Situation, dice: Dice): Guess | undefined {
  const guesses = filed.get(kind);
  return guesses?.at(dice.below(guesses.length + COMMON_SENSE_NOTES));
}
