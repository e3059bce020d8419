// Small questions about an attempt, from which every drill's pass and faults are put together.

import {
  type Buttons,
  distanceOf,
  type EventType,
  isAttacking,
  isFree,
  type Loss,
  type MoveId,
  moveOf,
  type Side,
} from "../../engine/index.ts";
import type { Attempt, Check, Drill } from "./lesson.ts";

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

/** Whether the partner is further off than this move reaches. */
export const beyond =
  (move: MoveId): Check =>
  ({ match }) =>
    distanceOf(match) > match.fighters[0].config.moves[move].reach;

export const youAreFree: Check = ({ match }) => isFree(match.fighters[0]);

export const bothAreFree: Check = ({ match }) => match.fighters.every(isFree);

const LULL_FRAMES = 150;

/** Whether nothing has happened for a while, from this frame on. */
export const afterLull =
  (fromFrame: number): Check =>
  ({ match, journal }) =>
    match.flow.frame - Math.max(fromFrame, journal.at(-1)?.frame ?? 0) >= LULL_FRAMES;

/** Any attack on this button, with a direction or without. */
export const youHitWith =
  (button: Buttons): Check =>
  ({ match, journal }) =>
    journal.some(
      ({ type, side, move }) =>
        type === "hit" && side === 0 && match.fighters[0].config.moves[move].button === button,
    );

/** For a drill that wants a plain attack from somebody who may still be walking. */
export const DIRECTION_HELD: Drill["faults"][number] = [
  ({ match: { fighters } }) => isAttacking(fighters[0]) && moveOf(fighters[0]).lean !== 0,
  "With a direction held, that button is another move. Let go of it first.",
];
