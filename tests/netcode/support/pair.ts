import seedrandom from "seedrandom";
import { createSession, createSimulatedLinks, FRAME_MS } from "../../../netcode/index.ts";
import { checksumNow, createToyGame } from "./toy-game.ts";

/** Holds some 16-bit input for a few ticks, then another. */
export function masher(seed, meanHoldTicks = 6) {
  const random = seedrandom.alea(`masher ${seed}`);
  let input = 0;
  return () => {
    if (random() * meanHoldTicks < 1) input = random() < 0.3 ? 0 : random.int32() & 0xffff;
    return input;
  };
}

/** Two sessions on 60 Hz displays, over a simulated link. Tests may swap any of its parts. */
export function createPair({
  link = {},
  both = {},
  each = [{}, {}],
  games = [createToyGame(), createToyGame()],
} = {}) {
  const pair = {
    ticks: 0,
    nowMs: 0,
    games,
    links: [],
    sessions: [],
    inputs: [masher(`${link.seed} 0`), masher(`${link.seed} 1`)],
    isAwake: [true, true],
    tick() {
      pair.nowMs = pair.ticks++ * FRAME_MS;
      pair.sessions.forEach((session, player) => {
        if (pair.isAwake[player]) session.update(pair.nowMs, pair.inputs[player]());
      });
    },
    run(ticks, afterEach = () => {}) {
      for (let left = ticks; left > 0; left--) {
        pair.tick();
        afterEach();
      }
      return pair;
    },
    /** Gives the ticks that it took. */
    runUntil(isDone, mostTicks = 10_000) {
      const start = pair.ticks;
      while (!isDone()) {
        if (pair.ticks - start >= mostTicks) throw new Error(`Not done after ${mostTicks} ticks.`);
        pair.tick();
      }
      return pair.ticks - start;
    },
    statuses: () => pair.sessions.map(({ status }) => status),
  };
  pair.links = createSimulatedLinks(() => pair.nowMs, link);
  pair.sessions = games.map((game, player) =>
    createSession({ game, link: pair.links[player], player, ...both, ...each[player] }),
  );
  return pair;
}

export function inputsOf({ confirmed }, player, length = confirmed.length) {
  return Array.from({ length }, (_, frame) => confirmed.input(player, frame));
}

/** How often a button went down. */
export function countPresses(inputs, button) {
  return inputs.filter((input, frame) => input & button && !(inputs[frame - 1] & button)).length;
}

/** Throws unless all have the same confirmed frames as a plain offline run of the first one's inputs. */
export function assertMatchesOffline(holders, game = createToyGame(), saveEvery = 1) {
  const frames = Math.min(...holders.map(({ confirmed }) => confirmed.length));
  if (frames === 0) throw new Error("No frame was confirmed.");
  const reference = holders[0].confirmed;
  let checksum = checksumNow(game);
  for (let frame = 0; frame < frames; frame++) {
    const [input0, input1] = [reference.input(0, frame), reference.input(1, frame)];
    game.step(input0, input1);
    if ((frame + 1) % saveEvery === 0) checksum = checksumNow(game);
    for (const { confirmed } of holders) {
      if (confirmed.input(0, frame) !== input0 || confirmed.input(1, frame) !== input1) {
        throw new Error(`The inputs of frame ${frame} differ.`);
      }
      if (confirmed.checksum(frame + 1) !== checksum)
        throw new Error(`Frame ${frame + 1} differs from offline.`);
    }
  }
}
