import type { Move } from "../config.ts";
import { emit, type Fighter, type Match } from "../state.ts";
import { count } from "./judges.ts";

export const MAX_SEQUENCE_MOVES = 6;

export function extendCombo(fighter: Fighter): void {
  const { tally } = fighter;
  if (fighter.combo > 0) tally.comboHit = count(tally.comboHit, 1);
  fighter.combo = count(fighter.combo, 1);
  fighter.comboAge = 0;
}

/** The combo's moves are packed as tightly as the fighter's ids allow: newest lowest, and 0 for none. */
export function addToSequence(match: Match, fighter: Fighter, { id }: Move): void {
  const { attacks, sequence } = fighter.config;
  const bits = 32 - Math.clz32(attacks[attacks.length - 1].id + 1);
  fighter.comboMoves = ((fighter.comboMoves << bits) | (id + 1)) & ((1 << (MAX_SEQUENCE_MOVES * bits)) - 1);
  for (let back = 0; back < sequence.length; back++) {
    const packed = (fighter.comboMoves >> (back * bits)) & ((1 << bits) - 1);
    if (packed !== sequence[sequence.length - 1 - back] + 1) return;
  }
  fighter.comboMoves = 0;
  fighter.tally.sequence = count(fighter.tally.sequence, 1);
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
