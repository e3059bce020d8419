import fc from "fast-check";
import { expect, test } from "vitest";
import { writeReplay } from "../../replays/index.ts";
import { createPlayer } from "../../replays/player.ts";
import { clockTime } from "../../replays/summary.ts";
import { highlightsOf, roundsOf } from "../../src/analysis/highlights.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { step } from "../../src/engine/index.ts";
import { FIGHT, GOLDEN, golden, goldenBytes, randomReplay, staged } from "./samples.ts";

function everyState({ setup, frames, inputs }) {
  const match = matchFrom(setup);
  const states = [match.cells.slice()];
  for (let frame = 0; frame < frames; frame++) {
    step(match, inputs[0][frame], inputs[1][frame]);
    states.push(match.cells.slice());
  }
  return states;
}

test("seeking to any frame, from any frame, equals playing to it", () => {
  const replays = fc.oneof(
    fc.constantFrom(...GOLDEN).map(golden),
    fc.tuple(fc.nat(), fc.nat(1300)).map(([seed, frames]) => randomReplay(seed, frames, { stage: "bridge" })),
  );
  const hops = fc.array(fc.tuple(fc.nat(), fc.integer({ min: -40, max: 40 })), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(replays, hops, (replay, jumps) => {
      const states = everyState(replay);
      const player = createPlayer(replay);
      const frames = jumps.flatMap(([far, near]) =>
        [far, Math.abs(far + near)].map((frame) => frame % states.length),
      );
      for (const frame of [...frames, replay.frames, 0]) {
        player.seek(frame);
        expect(player.match.cells.join()).toBe(states[frame].join());
      }
      expect(player.differsAt).toBeUndefined();
    }),
    { seed: 5, numRuns: 30 },
  );
});

test("a seek past either end stops there", () => {
  const player = createPlayer(randomReplay(1, 90));
  const landings = [1e9, -5, 44.7, Number.NaN].map((frame) => {
    player.seek(frame);
    return player.confirmedFrame;
  });
  expect(landings).toEqual([90, 0, 44, 0]);
});

test("playback never changes the replay, so a second viewing is the first again", () => {
  const replay = golden("bridge-duel");
  const player = createPlayer(replay);
  const view = () => {
    for (let frame = 0; frame <= replay.frames; frame++) player.seek(frame);
    return JSON.stringify([player.match.cells, player.journal]);
  };
  expect(view()).toBe(view());
  expect(writeReplay(replay)).toEqual(goldenBytes("bridge-duel"));
});

test("a replay that fails a checkpoint still opens, and says where", () => {
  const replay = golden("bridge-duel");
  expect(createPlayer({ ...replay, checkpoints: replay.checkpoints.with(1, 0) }).differsAt).toBe(1200);
});

test("a wrong last checksum is placed on the last frame", () => {
  const replay = randomReplay(1, 90);
  expect(createPlayer({ ...replay, checksum: replay.checksum + 1 }).differsAt).toBe(90);
});

test("opening plays the match once, a seek under 30 frames of it, and playing on only what is new", () => {
  const replay = randomReplay(1, 1300);
  let steps = 0;
  const counted = new Proxy(replay.inputs[0], { get: (inputs, frame) => ++steps && inputs[frame] });
  const player = createPlayer({ ...replay, inputs: [counted, replay.inputs[1]] });
  expect(steps).toBe(1300);
  const stepsTo = (frame) => {
    steps = 0;
    player.seek(frame);
    return steps;
  };
  expect([1229, 605, 606, 606, 600].map(stepsTo)).toEqual([29, 5, 1, 0, 0]);
});

test("a highlight is the first frame that shows it", () => {
  // A Light pressed on frame 2 is active on frame 8, inside a Heavy's startup.
  const { journal } = createPlayer(staged([["heavy", 0]], [["light", 2]]));
  expect(journal[0]).toMatchObject({ type: "roundStart", frame: 0 });
  expect(highlightsOf(journal)).toEqual([{ kind: "counter", side: 1, frame: FIGHT + 8 + 1 }]);
});

test("the rounds tile the match, and each fight begins after 3 seconds", () => {
  const replay = golden("plateau-duel");
  const rounds = roundsOf(createPlayer(replay).journal, replay.frames);
  expect(rounds).toHaveLength(replay.result.rounds.length);
  expect([...rounds.map(({ from }) => from), replay.frames + 1]).toEqual([
    0,
    ...rounds.map(({ to }) => to + 1),
  ]);
  expect(new Set(rounds.map(({ from, fightFrom }) => fightFrom - from))).toEqual(new Set([180]));
  expect(roundsOf(createPlayer(randomReplay(1, 50)).journal, 50)).toEqual([
    { from: 0, to: 50, fightFrom: 50 },
  ]);
});

test("times read as a video player's do", () => {
  expect([0, 59, 3900, 216_000, 223_500].map(clockTime)).toEqual([
    "0:00",
    "0:00",
    "1:05",
    "1:00:00",
    "1:02:05",
  ]);
});
