import fc from "fast-check";
import { expect, test } from "vitest";
import { createSyncTest } from "../../netcode/index.ts";
import { createPair, masher } from "./support/pair.ts";
import { checksumNow, createToyGame } from "./support/toy-game.ts";

const faultyFrom = (frame) => createToyGame({ fault: (cells) => cells[0] === frame && cells[2]++ });

test("both stop within a second, name the first frame that differs, and have their state on it", () => {
  const side = fc.record({ inputDelay: fc.nat(8), maxRollback: fc.integer({ min: 4, max: 12 }) });
  const links = fc.record({
    seed: fc.nat(),
    roundTripMs: fc.nat(200),
    jitterMs: fc.nat(30),
    lossPercent: fc.nat(20),
  });
  fc.assert(
    fc.property(links, side, side, fc.integer({ min: 1, max: 400 }), (link, first, second, frame) => {
      const pair = createPair({ link, each: [first, second], games: [createToyGame(), faultyFrom(frame)] });
      pair.runUntil(() => pair.sessions.some((session) => session.frame >= frame));
      const [ours, theirs] = pair.run(60).sessions.map(({ desync }) => desync);
      expect(pair.statuses()).toEqual(["desynced", "desynced"]);
      expect([ours.frame, theirs.frame]).toEqual([frame, frame]);
      expect([...ours.snapshot]).toEqual([frame, theirs.snapshot[1], 0]);
      expect([...theirs.snapshot]).toEqual([frame, ours.snapshot[1], 1]);
      expect([ours.localChecksum, ours.remoteChecksum]).toEqual([
        theirs.remoteChecksum,
        theirs.localChecksum,
      ]);
      const stoppedOn = pair.sessions.map((session) => session.frame);
      expect(pair.run(30).sessions.map((session) => session.frame)).toEqual(stoppedOn);
    }),
    { seed: 3, numRuns: 80 },
  );
});

test("a difference that lasts one frame, during an outage, is still caught", () => {
  const blip = createToyGame({ fault: (cells) => cells.fill(cells[0] === 59 ? 1 : 0, 2) });
  const link = { roundTripMs: 80, outages: [{ startMs: 1000, durationMs: 3000 }] };
  const pair = createPair({ link, games: [createToyGame(), blip] }).run(300);
  expect(pair.sessions.map(({ desync }) => desync.frame)).toEqual([59, 59]);
});

test("games that start differently differ on frame 0", () => {
  const games = [createToyGame(), createToyGame()];
  games[1].cells[2] = 5;
  const pair = createPair({ games }).run(10);
  expect(pair.sessions.map(({ desync }) => [desync.frame, desync.snapshot[2]])).toEqual([
    [0, 0],
    [0, 5],
  ]);
});

test("the frame is named even when its snapshot is gone", () => {
  const each = [
    { maxRollback: 0, inputDelay: 60 },
    { maxRollback: 120, inputDelay: 60 },
  ];
  const pair = createPair({
    link: { roundTripMs: 4000 },
    each,
    games: [createToyGame(), faultyFrom(70)],
  }).run(1200);
  expect(pair.sessions[0].desync).toMatchObject({ frame: 70, snapshot: undefined });
});

test("guessed frames, which differ all the time, raise no alarm", () => {
  const pair = createPair({ link: { roundTripMs: 200 } });
  let differing = 0;
  pair.run(600, () => {
    if (checksumNow(pair.games[0]) !== checksumNow(pair.games[1])) differing++;
  });
  expect(differing).toBeGreaterThan(300);
  expect(pair.statuses()).toEqual(["running", "running"]);
});

test("the sync test rolls back on every frame, and leaves a sound game as a plain run would", () => {
  const [game, plain, input] = [createToyGame(), createToyGame(), masher(1)];
  let loads = 0;
  const load = (from) => {
    loads++;
    game.load(from);
  };
  const syncTest = createSyncTest({ game: { ...game, load } });
  for (let frame = 0; frame < 100; frame++) {
    const inputs = [input(), input()];
    expect(syncTest.step(...inputs)).toBeUndefined();
    plain.step(...inputs);
  }
  expect([loads, game.cells]).toEqual([100, plain.cells]);
});

test("the sync test finds state that is missing from the snapshot", () => {
  let hasFired = false;
  const fault = (cells) => {
    if (cells[0] === 20 && !hasFired) cells[2] = 1;
    hasFired ||= cells[0] === 20;
  };
  const syncTest = createSyncTest({ game: createToyGame({ fault }), depth: 3 });
  const results = Array.from({ length: 25 }, () => syncTest.step(0, 0));
  expect(results.findIndex(Boolean)).toBe(19);
  const { frame, first, second } = results[24];
  expect([frame, first[2], second[2]]).toEqual([20, 1, 0]);
});
