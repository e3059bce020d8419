import type { EventType } from "../core/events.ts";
import { NOBODY, playerNumber } from "../core/sides.ts";
import { Loss, nameOf } from "../core/vocabulary.ts";
import type { Journal } from "./journal.ts";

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
