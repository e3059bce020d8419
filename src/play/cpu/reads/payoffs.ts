import {
  beats,
  createStanding,
  isOutOfRing,
  type Match,
  MOVES_IN,
  playTurn,
  ReadsMove,
  roleOf,
  type Side,
  type Standing,
} from "../../../engine/index.ts";
import { createMatrixGame, type MatrixGame, MOST_MOVES } from "./matrix-game.ts";

/** Player 1's chance of taking a round that is still going. It must not keep the standing. */
export type Appraisal = (standing: Standing) => number;

export function movesOf({ leader }: Standing, side: Side): readonly ReadsMove[] {
  return MOVES_IN[roleOf(leader, side)];
}

/** Player 1's chance after any turn, which may have ended the round. A double loss counts as half. */
export function chanceAfter(match: Match, standing: Standing, appraise: Appraisal): number {
  const firstLost = standing.health[0] === 0 || isOutOfRing(match, standing.position, 0);
  const secondLost = standing.health[1] === 0 || isOutOfRing(match, standing.position, 1);
  if (firstLost) return secondLost ? 0.5 : 0;
  return secondLost ? 1 : appraise(standing);
}

function copyStanding(from: Standing, into: Standing): Standing {
  into.position = from.position;
  into.leader = from.leader;
  into.combo = from.combo;
  into.health[0] = from.health[0];
  into.health[1] = from.health[1];
  into.meter[0] = from.meter[0];
  into.meter[1] = from.meter[1];
  return into;
}

/** Cells with the same number play out alike: only a Break cares what it beat. */
function outcomeNumber(first: ReadsMove, second: ReadsMove): number {
  if (first === second) return ReadsMove.none;
  const firstWins = beats(first, second);
  const winner = firstWins ? first : second;
  if (winner === ReadsMove.break && (firstWins ? second : first) === ReadsMove.special)
    return ReadsMove.break + 1;
  if (winner >= ReadsMove.guard && winner < ReadsMove.break) return ReadsMove.guard;
  return winner <= ReadsMove.parry && !firstWins ? winner + ReadsMove.parry : winner;
}

/** Gives a function that lays a turn out as a matrix game, by the core's own rules. Each call reuses the game. */
export function turnsOf(match: Match, appraise: Appraisal): (standing: Standing) => MatrixGame {
  const game = createMatrixGame();
  const next = createStanding();
  const known = new Float64Array(ReadsMove.break + 2);
  return (standing) => {
    const rows = movesOf(standing, 0);
    const columns = movesOf(standing, 1);
    let outcomesSeen = 0;
    game.size = rows.length;
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++) {
        const outcome = outcomeNumber(rows[row], columns[column]);
        if (!(outcomesSeen & (1 << outcome))) {
          outcomesSeen |= 1 << outcome;
          playTurn(match, copyStanding(standing, next), rows[row], columns[column]);
          known[outcome] = chanceAfter(match, next, appraise);
        }
        game.payoffs[row * MOST_MOVES + column] = known[outcome];
      }
    }
    return game;
  };
}

/** One side's own chance, if it picks its move number `own` against the opponent's `other`. */
export function chanceFor(side: Side, { payoffs }: MatrixGame, own: number, other: number): number {
  return side === 0 ? payoffs[own * MOST_MOVES + other] : 1 - payoffs[other * MOST_MOVES + own];
}
