/**
 * One number for each frame since the start. Keeping them all costs under 3 MB an hour, and is
 * what lets a spectator or a returning player rebuild the match.
 */
export interface Log {
  values: Uint32Array;
  length: number;
}

/** Eighteen minutes, so that an ordinary match never has to grow its logs. */
const FIRST_CAPACITY = 1 << 16;

export function createLog(): Log {
  return { values: new Uint32Array(FIRST_CAPACITY), length: 0 };
}

/** Makes room for `length` values. */
function reserve(log: Log, length: number): void {
  if (length <= log.values.length) return;
  const values = new Uint32Array(Math.max(length, log.values.length * 2));
  values.set(log.values);
  log.values = values;
}

export function append(log: Log, value: number): void {
  reserve(log, log.length + 1);
  log.values[log.length++] = value;
}

export function appendAll(log: Log, values: Uint32Array): void {
  reserve(log, log.length + values.length);
  log.values.set(values, log.length);
  log.length += values.length;
}

export function lastOf(log: Log): number {
  return log.length === 0 ? 0 : log.values[log.length - 1];
}
