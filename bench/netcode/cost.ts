// What a library costs is measured by playing it the tape of a match, so that the simulated network
// and the watching are no part of the figure.
import type { Link, Player } from "../../netcode/index.ts";
import { bytesPerCall } from "../measure.ts";
import type { Contender } from "./contender.ts";
import type { CreateGame, Outcome } from "./play.ts";

const LEAST_TIMED_RUNS = 2;
const LEAST_TIMED_MS = 300;
/** Few enough that the batches fit in the tape's second half. */
const TAPE_LENGTH_IN_BATCHES = 60;

/** Each call gives the side its next tick. */
function tapePlayer(
  contender: Contender,
  createGame: CreateGame,
  { tape }: Outcome,
  player: Player,
): { next(): void; frame(): number } {
  let tick = 0;
  let packet = 0;
  const link: Link = { send() {}, receive: () => tape[tick].packets.at(packet++) };
  const side = contender.join(createGame(), link, player, 0);
  // As a display's timestamps are, these are boxed beforehand.
  const times: unknown[] = [undefined, ...tape.map(({ nowMs }) => nowMs)];
  return {
    next() {
      packet = 0;
      if (tape[tick].isNoted) side.note?.(tape[tick].input);
      side.tick(times[tick + 1] as number, tape[tick].input);
      tick++;
    },
    frame: side.frame,
  };
}

/** The mean of the two sides, in the fastest of several runs. It includes the game's own work. */
export function microsecondsPerFrame(
  contender: Contender,
  createGame: CreateGame,
  outcomes: readonly Outcome[],
): number {
  const runs: number[] = [];
  const untilMs = performance.now() + LEAST_TIMED_MS;
  while (runs.length < LEAST_TIMED_RUNS || performance.now() < untilMs) {
    let elapsedMs = 0;
    outcomes.forEach((outcome, player) => {
      const { next, frame } = tapePlayer(contender, createGame, outcome, player as Player);
      const startMs = performance.now();
      for (let left = outcome.tape.length; left > 0; left--) next();
      elapsedMs += performance.now() - startMs;
      if (frame() !== outcome.frames) throw new Error(`${contender.name} played its tape differently.`);
    });
    runs.push((elapsedMs * 1000) / (outcomes[0].frames + outcomes[1].frames));
  }
  return Math.min(...runs);
}

/** In the tape's second half, once the first has warmed the code. */
export function bytesPerFrame(contender: Contender, createGame: CreateGame, outcome: Outcome): number {
  const { next } = tapePlayer(contender, createGame, outcome, 0);
  // Collecting earlier matches discards the code that was optimised for them, so do it before warming.
  globalThis.gc?.();
  for (let left = outcome.tape.length / 2; left > 0; left--) next();
  return bytesPerCall(next, Math.floor(outcome.tape.length / TAPE_LENGTH_IN_BATCHES));
}
