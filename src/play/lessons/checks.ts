// Small questions about an attempt, from which every drill's pass and faults are put together.

import { distanceOf, type EventType, isFree, type Loss, type MoveId, type Side } from "../../engine/index.ts";
import type { Attempt, Check } from "./lesson.ts";

export function timesDone({ journal }: Attempt, side: Side, type: EventType, move?: MoveId): number {
  return journal.filter(
    (event) => event.side === side && event.type === type && event.move === (move ?? event.move),
  ).length;
}

export const you =
  (type: EventType, move?: MoveId): Check =>
  (attempt) =>
    timesDone(attempt, 0, type, move) > 0;

export const partner =
  (type: EventType): Check =>
  (attempt) =>
    timesDone(attempt, 1, type) > 0;

export const all =
  (...checks: Check[]): Check =>
  (attempt) =>
    checks.every((check) => check(attempt));

export const wonBy =
  (loss: Loss): Check =>
  ({ journal }) =>
    journal.some(({ type, side, reason }) => type === "roundEnd" && side === 0 && reason === loss);

/** Whether the partner is further off than this move reaches. Both fight with the same moves. */
export const beyond =
  (move: MoveId): Check =>
  ({ match }) =>
    distanceOf(match) > match.fighters[0].config.moves[move].reach;

export const youAreFree: Check = ({ match }) => isFree(match.fighters[0]);

export const bothAreFree: Check = ({ match }) => match.fighters.every(isFree);

/** Whether a time has passed since the partner last attacked. */
export const afterSwing =
  (frames: number): Check =>
  ({ match, journal }) => {
    const swing = journal.findLast(({ type, side }) => type === "attack" && side === 1);
    return swing !== undefined && match.flow.frame - swing.frame >= frames;
  };
