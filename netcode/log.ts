/**
 * One number for each frame since the start. Keeping them all costs under 2 MB an hour, and is
 * what lets a spectator or a returning player rebuild the match.
 */
export interface Log<Values extends Uint16Array | Uint32Array> {
  values: Values;
  length: number;
}

export type InputLog = Log<Uint16Array>;
export type ChecksumLog = Log<Uint32Array>;

/** Eighteen minutes, so that an ordinary match never has to grow its logs. */
const FIRST_CAPACITY = 1 << 16;

export function createInputLog(): InputLog {
  return { values: new Uint16Array(FIRST_CAPACITY), length: 0 };
}

export function createChecksumLog(): ChecksumLog {
  return { values: new Uint32Array(FIRST_CAPACITY), length: 0 };
}

/** Makes room for `length` values. */
function reserve(log: InputLog | ChecksumLog, length: number): void {
  if (length <= log.values.length) return;
  const capacity = Math.max(length, log.values.length * 2);
  const values = log.values instanceof Uint16Array ? new Uint16Array(capacity) : new Uint32Array(capacity);
  values.set(log.values);
  log.values = values;
}

export function appendInput(log: InputLog, input: number): void {
  if (log.length === log.values.length) reserve(log, log.length + 1);
  log.values[log.length++] = input;
}

export function appendInputs(log: InputLog, inputs: Uint16Array): void {
  reserve(log, log.length + inputs.length);
  log.values.set(inputs, log.length);
  log.length += inputs.length;
}

/** Apart from `appendInput`, so that each meets one kind of array and stays fast. */
export function appendChecksum(log: ChecksumLog, checksum: number): void {
  if (log.length === log.values.length) reserve(log, log.length + 1);
  log.values[log.length++] = checksum;
}

export function lastInput(log: InputLog): number {
  return log.length === 0 ? 0 : log.values[log.length - 1];
}
