// Plays one match in virtual time, and measures every library from outside in the same way.
import seedrandom from "seedrandom";
import { FRAME_MS, type Game, type Link, type Player } from "../../netcode/index.ts";
import type { Contender, Side } from "./contender.ts";
import { linksFor, type Scenario } from "./links.ts";

export type CreateGame = () => Game<Int32Array>;

/** All that one side was given on one tick. */
export interface Tick {
  readonly nowMs: number;
  readonly input: number;
  /** Whether the input came before the tick, too. */
  readonly isNoted: boolean;
  readonly packets: readonly Uint8Array[];
}

/** Counted from the side's first frame, so that no library pays for its handshake. */
export interface Outcome {
  ticks: number;
  frames: number;
  steps: number;
  rollbacks: number;
  /** Of this side's input, between ticks. */
  changes: number;
  bytesSent: number;
  longestFreezeTicks: number;
  hasGivenUp: boolean;
  readonly tape: Tick[];
}

const MEAN_HOLD_FRAMES = 8;
const BUTTON_COUNT = 10;

export interface Match {
  readonly contender: Contender;
  readonly createGame: CreateGame;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly ticks: number;
  readonly isTaped: boolean;
  /** Inputs change at any moment, and the displays are out of phase. Otherwise both fall on the ticks. */
  readonly isOffBeat?: boolean;
}

export function play(match: Match): Outcome[] {
  const { contender, scenario, seed, ticks, isOffBeat } = match;
  // Twenty seeds cover the phases evenly.
  const phaseMs = isOffBeat ? (((seed % 20) + 0.5) / 20) * FRAME_MS : 0;
  const { conditions, clockRate = 1, headStartMs = phaseMs } = scenario;
  let nowMs = 0;
  const links = linksFor(contender, () => nowMs, { ...conditions, seed });
  const displays = ([0, 1] as Player[]).map((player) => ({
    ...watch(match, links[player], player),
    nextInput: masher(`${seed} ${player}`),
    hands: hands(`${seed} ${player}`),
    startMs: player === 0 ? 0 : headStartMs,
    tickMs: player === 0 ? FRAME_MS / clockRate : FRAME_MS,
    count: 0,
  }));
  const nextTickMs = (display: (typeof displays)[number]): number =>
    display.startMs + display.count * display.tickMs;
  while (displays[1].count < ticks) {
    const display = displays[nextTickMs(displays[0]) <= nextTickMs(displays[1]) ? 0 : 1];
    const mover = displays[displays[0].hands.nextMs <= displays[1].hands.nextMs ? 0 : 1];
    if (isOffBeat && mover.hands.nextMs < nextTickMs(display)) {
      nowMs = mover.hands.nextMs;
      mover.note(mover.hands.move());
    } else {
      nowMs = nextTickMs(display);
      display.tick(display.count++ * FRAME_MS, isOffBeat ? display.hands.input : display.nextInput());
    }
  }
  return displays.map(({ outcome }) => outcome);
}

/** Lets go of a button or presses one, about as often as a busy player. */
function masher(seed: string): () => number {
  const random = seedrandom.alea(seed);
  let input = 0;
  return () => {
    if (random() * MEAN_HOLD_FRAMES < 1)
      input = input !== 0 && random() < 0.3 ? 0 : 1 << (random() * BUTTON_COUNT);
    return input;
  };
}

/** One of nine buttons goes down or up every 40 to 240 ms. */
function hands(seed: string): { nextMs: number; input: number; move(): number } {
  const random = seedrandom.alea(`hands ${seed}`);
  return {
    nextMs: 500,
    input: 0,
    move() {
      this.nextMs += 40 + 200 * random();
      this.input ^= 1 << (random() * 9);
      return this.input;
    },
  };
}

function watch(
  { contender, createGame, isTaped }: Match,
  link: Link,
  player: Player,
): { readonly outcome: Outcome; readonly tick: Side["tick"]; note(input: number): void } {
  const game = createGame();
  const counts = {
    ticks: 0,
    frames: 0,
    steps: 0,
    rollbacks: 0,
    changes: 0,
    bytesSent: 0,
    longestFreezeTicks: 0,
  };
  const outcome: Outcome = { ...counts, hasGivenUp: false, tape: [] };
  let packets: Uint8Array[] = [];
  let freezeTicks = 0;
  let isNoted = false;
  const watchedGame: Game<Int32Array> = {
    ...game,
    step(input0, input1) {
      outcome.steps++;
      game.step(input0, input1);
    },
    load(snapshot) {
      outcome.rollbacks++;
      game.load(snapshot);
    },
  };
  const watchedLink: Link = {
    send(packet) {
      if (outcome.frames > 0) outcome.bytesSent += packet.length;
      link.send(packet);
    },
    receive() {
      const packet = link.receive();
      if (packet) packets.push(packet);
      return packet;
    },
  };
  const side = contender.join(watchedGame, watchedLink, player, 0);
  function note(input: number): void {
    if (outcome.frames > 0) outcome.changes++;
    isNoted = true;
    side.note?.(input);
  }
  function tick(nowMs: number, input: number): void {
    packets = [];
    side.tick(nowMs, input);
    if (isTaped) outcome.tape.push({ nowMs, input, isNoted, packets });
    isNoted = false;
    if (side.frame() === 0) return;
    freezeTicks = side.frame() === outcome.frames ? freezeTicks + 1 : 0;
    outcome.longestFreezeTicks = Math.max(outcome.longestFreezeTicks, freezeTicks);
    outcome.ticks++;
    outcome.frames = side.frame();
    outcome.hasGivenUp = side.hasGivenUp();
  }
  return { outcome, tick, note };
}
