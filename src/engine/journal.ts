import type { Buttons } from "./buttons.ts";
import type { EventType, MatchEvent } from "./events.ts";
import { step } from "./match.ts";
import { NOBODY, playerNumber, type Side } from "./sides.ts";
import type { Match } from "./state.ts";
import { Loss, type MoveId, nameOf } from "./vocabulary.ts";

/**
 * Every event of the frames simulated so far, in order. A rollback takes back the frames that it
 * undoes, so the journal always tells the story that led to the present state, and nothing else.
 */
export type Journal = Readonly<MatchEvent>[];

/** Plays one frame, and copies its events in before the next step overwrites them. */
export function stepAndRecord(match: Match, journal: Journal, buttons0: Buttons, buttons1: Buttons): void {
  step(match, buttons0, buttons1);
  const { events } = match;
  for (let index = 0; index < events.count; index++) journal.push({ ...events.records[index] });
}

/** The event of the step just made that has this type, and this doer and move if they are given. */
export function eventOf(
  { events }: Match,
  type: EventType,
  side?: Side,
  move?: MoveId,
): Readonly<MatchEvent> | undefined {
  for (let index = 0; index < events.count; index++) {
    const event = events.records[index];
    if (event.type === type && event.side === (side ?? event.side) && event.move === (move ?? event.move))
      return event;
  }
  return undefined;
}

/** The index of the first event of `frame` or later. */
export function indexFrom(journal: Readonly<Journal>, frame: number): number {
  let low = 0;
  let high = journal.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (journal[middle].frame < frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The events from frame `from` up to, but not including, frame `to`. */
export function eventsBetween(journal: Readonly<Journal>, from: number, to: number): Journal {
  return journal.slice(indexFrom(journal, from), indexFrom(journal, to));
}

export function forgetFrom(journal: Journal, frame: number): void {
  while (journal.length > 0 && journal[journal.length - 1].frame >= frame) journal.pop();
}

export type RoundEnding = Exclude<keyof typeof Loss, "none">;

export interface RoundOutcome {
  /** 1 or 2, or 0 when both lost. */
  readonly winner: number;
  readonly reason: RoundEnding;
  /** From the first fighting frame to the last, hitstop included. */
  readonly frames: number;
}

export interface Outcome {
  /** False for a match that was left before its last breath. */
  readonly finished: boolean;
  /** 1 or 2, or 0 for a draw or an unfinished match. */
  readonly winner: number;
  readonly rounds: readonly RoundOutcome[];
}

/** The only events that `outcomeOf` reads. */
export const OUTCOME_EVENTS: readonly EventType[] = ["fight", "roundEnd", "matchEnd"];

export function outcomeOf(journal: Readonly<Journal>): Outcome {
  const rounds: RoundOutcome[] = [];
  let fightCalledAt = -1;
  for (const { type, frame, side, reason } of journal) {
    if (type === "fight") fightCalledAt = frame;
    if (type === "roundEnd") {
      rounds.push({
        winner: playerNumber(side),
        reason: nameOf(Loss, reason) as RoundEnding,
        frames: frame - fightCalledAt,
      });
    }
  }
  const end = journal.findLast(({ type }) => type === "matchEnd");
  return { finished: end !== undefined, winner: playerNumber(end?.side ?? NOBODY), rounds };
}
