// What a game and a link must do, and the checks that say so when they do not.

/** A deterministic two-player game: the same inputs from the same snapshot give the same state. */
export interface Game<Snapshot> {
  /** Runs one frame. Inputs are unsigned, of `inputBits` bits, and 0 is "nothing pressed". */
  step(input0: number, input1: number): void;
  createSnapshot(): Snapshot;
  /** Fills `into`. What it returns is not used. */
  save(into: Snapshot): void;
  load(from: Snapshot): void;
  /** Unsigned 32-bit. */
  checksum(snapshot: Snapshot): number;
}

/** Carries packets to the other peer. It may lose, repeat and reorder them. */
export interface Link {
  /** The bytes are reused after the call, so the link copies what it keeps. */
  send(packet: Uint8Array): void;
  /** The bytes need only last until the next call. */
  receive(): Uint8Array | undefined;
}

export type Player = 0 | 1;

/**
 * The frames that no rollback can change, from the first one on. Input `n` takes the state of frame
 * `n` to that of frame `n + 1`.
 */
export interface ConfirmedFrames {
  readonly length: number;
  /** For `frame` from 0 to `length - 1`. */
  input(player: Player, frame: number): number;
  /** Of the state after `frame` steps, for `frame` from 0 to `length`. */
  checksum(frame: number): number;
}

/** What both players and every spectator must give alike. */
export interface MatchOptions<Snapshot> {
  /** In its starting state. */
  readonly game: Game<Snapshot>;
  /** Unsigned 32-bit. Give each match on a link its own. */
  readonly matchId?: number;
  /** From 5 to 240, and 60 unless given. */
  readonly framesPerSecond?: number;
  /** The width of an input: up to 32, and 16 unless given. */
  readonly inputBits?: number;
  /**
   * For a large state: saves only the frames that are a multiple of this, up to 60. A rollback then starts
   * from the one before, and the frames between share its checksum.
   */
  readonly saveEvery?: number;
}

export const MATCH_OPTIONS = ["game", "matchId", "framesPerSecond", "inputBits", "saveEvery"];
export const MAX_INPUT_DELAY = 60;
export const MAX_ROLLBACK = 120;

/** Checks the options and the game, and fills in the defaults. */
export function readMatchOptions<Snapshot>(
  options: MatchOptions<Snapshot>,
): Required<MatchOptions<Snapshot>> {
  checkGame(options.game);
  return {
    game: options.game,
    matchId: wholeNumber("matchId", options.matchId ?? 0, 0, 0xffff_ffff),
    framesPerSecond: frameRate(options.framesPerSecond),
    inputBits: wholeNumber("inputBits", options.inputBits ?? 16, 1, 32),
    saveEvery: wholeNumber("saveEvery", options.saveEvery ?? 1, 1, 60),
  };
}

/** Each of these mistakes would otherwise turn desync detection off, and pass the sync test. */
export function checkGame<Snapshot>(game: Game<Snapshot>): void {
  checkFunctions("game", game, ["step", "createSnapshot", "save", "load", "checksum"]);
  const snapshot = game.createSnapshot();
  // Any use of a revoked proxy throws, which shows whether a function uses its argument.
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  if (!throws(() => game.save(proxy as Snapshot)) && throws(() => game.load(proxy as Snapshot)))
    throw new TypeError("game.save must fill the snapshot that it is given. What it returns is not used.");
  if (snapshot === game.createSnapshot())
    throw new TypeError("game.createSnapshot must return a new snapshot each time.");
  game.save(snapshot);
  checksumOf(game, snapshot);
}

function throws(call: () => void): boolean {
  try {
    call();
    return false;
  } catch {
    return true;
  }
}

export function checksumOf<Snapshot>(game: Game<Snapshot>, snapshot: Snapshot): number {
  const checksum = game.checksum(snapshot);
  if (Number.isInteger(checksum)) return checksum | 0;
  throw new TypeError(`game.checksum must return a whole number, not ${shown(checksum)}.`);
}

/** Returns the input, unsigned. Shifts make a full 32 bits negative, so that is taken too. */
export function checkInput(name: string, input: number, inputBits: number): number {
  const bits = typeof input === "number" ? input & (-1 >>> (32 - inputBits)) : Number.NaN;
  if (bits === input || bits >>> 0 === input) return bits >>> 0;
  const rule = `a whole number from 0 to ${2 ** inputBits - 1} (inputBits is ${inputBits})`;
  throw new RangeError(`${name} must be ${rule}, not ${shown(input)}.`);
}

export function checkOptionNames(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`There is no option "${unknown}". The options are ${known.join(", ")}.`);
}

export function checkFunctions<Owner>(
  name: string,
  owner: Owner,
  members: readonly (keyof Owner & string)[],
): void {
  const missing = members.find((member) => typeof owner?.[member] !== "function");
  if (missing) throw new TypeError(`${name}.${missing} must be a function, not ${shown(owner?.[missing])}.`);
}

export function frameRate(framesPerSecond = 60): number {
  if (typeof framesPerSecond === "number" && framesPerSecond >= 5 && framesPerSecond <= 240)
    return framesPerSecond;
  throw new RangeError(`framesPerSecond must be from 5 to 240, not ${shown(framesPerSecond)}.`);
}

/** Returns `value`, or throws if it is not a whole number in the range. */
export function wholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${shown(value)}.`);
}

function shown(value: unknown): string {
  if (typeof value === "string") return `the string "${value}"`;
  if (typeof value === "bigint") return `the BigInt ${value}`;
  return Object(value) === value ? "an object" : String(value);
}
