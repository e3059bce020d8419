import type { Buttons } from "../core/buttons.ts";
import type { MatchEvent } from "../core/events.ts";
import { step } from "../core/match.ts";
import type { Match } from "../core/state.ts";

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
