import { FIELD_NAMES } from "./fields.ts";
import type { Match } from "./state.ts";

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

/** Kept to 30 bits: browsers put a larger integer on the heap each time that it is returned. */
export function checksum(snapshot: Snapshot): number {
  let hash = 0x2545f491;
  for (let index = 0; index < snapshot.length; index++) {
    hash = Math.imul(hash ^ snapshot[index], -0x61c8864f);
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
