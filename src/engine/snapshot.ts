import { FIELD_NAMES, IS_ADDED } from "./fields.ts";
import { allocateMatch, type Fighter, type Match } from "./state.ts";

export type Snapshot = Int32Array;

export function createSnapshot(): Snapshot {
  return new Int32Array(FIELD_NAMES.length);
}

export function save(match: Match, into: Snapshot): void {
  into.set(match.cells);
}

export function load(match: Match, from: Snapshot): void {
  match.cells.set(from);
}

/** A match of its own in the same state. */
export function copyOf(match: Match): Match {
  const { rules, stage, fighters } = match;
  const copy = allocateMatch({ rules, stage, fighters: [fighters[0].config, fighters[1].config] });
  load(copy, match.cells);
  return copy;
}

/** A player's buttons are in the state but not on the screen, so a copy for their opponent leaves them out. */
export function hideButtons(fighter: Fighter): void {
  fighter.held = fighter.buffered = fighter.bufferAge = 0;
}

/** An added cell is marked by its name, since its place in the sum depends on which others are 0. */
const SALTS = Int32Array.from(FIELD_NAMES, (name, index) =>
  IS_ADDED[index] ? [...name].reduce((salt, letter) => Math.imul(salt, 31) + letter.charCodeAt(0), 0) : 0,
);

/** Kept to 30 bits: browsers put a larger integer on the heap each time that it is returned. */
export function checksum(snapshot: Snapshot): number {
  let hash = 0x2545f491;
  for (let index = 0; index < snapshot.length; index++) {
    if (snapshot[index] === 0 && SALTS[index] !== 0) continue;
    hash = Math.imul(hash ^ snapshot[index] ^ SALTS[index], -0x61c8864f);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x2c1b3c6d) >>> 2;
}

export interface FieldDifference {
  readonly field: string;
  readonly values: readonly [number, number];
}

export function differences(first: ArrayLike<number>, second: ArrayLike<number>): FieldDifference[] {
  return FIELD_NAMES.flatMap((field, index): FieldDifference[] =>
    first[index] === second[index] ? [] : [{ field, values: [first[index], second[index]] }],
  );
}
