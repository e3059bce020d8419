import { emit, type Fighter, type Match } from "../state.ts";
import type { MoveId } from "../vocabulary.ts";
import { count } from "./judges.ts";

export const MAX_SEQUENCE_MOVES = 6;
const BITS_A_MOVE = 3;
const MOVE_MASK = (1 << BITS_A_MOVE) - 1;

/** The newest move is in the lowest bits, and 0 stands for no move. */
function withMove(moves: number, move: MoveId): number {
  return ((moves << BITS_A_MOVE) | (move + 1)) & ((1 << (MAX_SEQUENCE_MOVES * BITS_A_MOVE)) - 1);
}

function endsWith(moves: number, sequence: readonly MoveId[]): boolean {
  for (let back = 0; back < sequence.length; back++) {
    if (((moves >> (back * BITS_A_MOVE)) & MOVE_MASK) !== sequence[sequence.length - 1 - back] + 1)
      return false;
  }
  return true;
}

export function extendCombo(match: Match, fighter: Fighter): void {
  const { tally } = fighter;
  if (fighter.combo > 0) tally.comboHit = count(tally.comboHit, 1);
  fighter.combo = count(fighter.combo, 1);
  fighter.comboAge = 0;
  fighter.comboMoves = withMove(fighter.comboMoves, fighter.move);
  if (!endsWith(fighter.comboMoves, fighter.config.sequence)) return;
  fighter.comboMoves = 0;
  tally.sequence = count(tally.sequence, 1);
  emit(match, "sequence", fighter.side);
}

export function endCombo(fighter: Fighter): void {
  fighter.combo = 0;
  fighter.comboAge = 0;
  fighter.comboMoves = 0;
}

export function ageCombo({ rules }: Match, fighter: Fighter): void {
  if (fighter.combo > 0 && ++fighter.comboAge > rules.combo.gapFrames) endCombo(fighter);
}
