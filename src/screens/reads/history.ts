import { readsMoveTitle } from "../../content/reads-moves.ts";
import { indexFrom, NOBODY, otherSide, ReadsMove, type SideOrNobody } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";

export interface ShownTurn {
  readonly moves: ReadsMove[];
  /** Missing until the moves have met. */
  winner?: SideOrNobody;
}

/** How many events have happened. The turns change only when this does. */
export function eventsSoFar({ journal, match }: Scene): number {
  return indexFrom(journal, match.flow.frame);
}

/** The turns revealed so far in this round, oldest first. */
export function turnsOfRound(scene: Scene): ShownTurn[] {
  const turns: ShownTurn[] = [];
  let winner: SideOrNobody | undefined;
  for (let index = eventsSoFar(scene) - 1; index >= 0 && turns.length < scene.match.flow.turn; index--) {
    const { type, side, reason } = scene.journal[index];
    if (type === "turn") winner = side;
    if (type !== "pick" || side !== 0) continue;
    turns.unshift({ moves: [reason, scene.journal[index + 1].reason] as ReadsMove[], winner });
  }
  return turns;
}

export function verdictOf({ moves, winner }: ShownTurn): string {
  if (winner === undefined) return "";
  if (winner === NOBODY)
    return moves[0] === ReadsMove.none ? "Neither picked: both are hurt" : "A clash: both are hurt";
  const beaten = moves[otherSide(winner)];
  const title = readsMoveTitle(moves[winner]);
  return beaten === ReadsMove.none ? `${title} goes unanswered` : `${title} beats ${readsMoveTitle(beaten)}`;
}
