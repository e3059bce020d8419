import { expect, test } from "vitest";
import { createSpectator, createSpectatorFeed, FRAME_MS } from "../../netcode/index.ts";
import { BATCH } from "../../netcode/wire/envelope.ts";
import { encodeHistory } from "../../netcode/wire/history.ts";
import { assertMatchesOffline, createPair } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

const LINK = { roundTripMs: 120, jitterMs: 20, lossPercent: 5 };

/** A spectator whose batches arrive in bunches, `everyTicks` apart. */
function watch(pair, { game = createToyGame(), everyTicks = 1, delayFrames } = {}) {
  const feed = createSpectatorFeed(pair.sessions[0]);
  const spectator = createSpectator({ game, delayFrames });
  const tick = () => {
    const batch = pair.ticks % everyTicks === 0 && feed.next();
    if (batch) spectator.receive(batch);
    spectator.update(pair.nowMs);
  };
  return { spectator, tick };
}

function batchOf(firstFrame, count0, count1 = count0) {
  return encodeHistory(BATCH, 0, {
    numbers: [firstFrame, 0],
    inputs: [new Uint32Array(count0), new Uint32Array(count1)],
  });
}

test("a spectator from the start sees one frame a tick, under a second late, though batches come in bunches", () => {
  const pair = createPair({ link: LINK });
  const { spectator, tick } = watch(pair, { everyTicks: 10 });
  pair.run(300, tick);
  const frames = [];
  pair.run(1800, () => {
    tick();
    frames.push(spectator.frame);
  });
  expect(frames.filter((frame, index) => index > 0 && frame !== frames[index - 1] + 1).length).toBeLessThan(
    5,
  );
  expect(pair.sessions[0].frame - spectator.frame).toBeLessThan(60);
  assertMatchesOffline([spectator, ...pair.sessions]);
});

test.each([
  [210, 180, 0],
  [210, 180, 1000],
  [600, 180, 0],
  [120, 6, 1000],
])(
  "a delay of %i frames is kept evenly, with a batch every %i, from frame %i",
  (delayFrames, everyTicks, from) => {
    const pair = createPair().run(from);
    const { spectator, tick } = watch(pair, { everyTicks, delayFrames });
    pair.run(900, tick);
    const start = spectator.frame;
    const statuses = new Set();
    pair.run(1800, () => {
      tick();
      statuses.add(spectator.status);
    });
    expect([...statuses]).toEqual(["playing"]);
    expect(Math.abs(spectator.frame - start - 1800)).toBeLessThan(10);
    expect(Math.abs(pair.sessions[0].agreedFrame - spectator.frame - delayFrames)).toBeLessThan(10);
  },
);

test("batches that are longer than the delay are played whole, at their own speed", () => {
  const pair = createPair();
  const { spectator, tick } = watch(pair, { everyTicks: 180 });
  pair.run(900, tick).run(900, () => {
    const { frame } = spectator;
    tick();
    expect([spectator.status, spectator.frame - frame < 2]).toEqual(["playing", true]);
  });
});

test("one who joins five minutes late catches up within a second", () => {
  const pair = createPair({ link: LINK }).run(18_000);
  const { spectator, tick } = watch(pair);
  pair.run(3, tick);
  expect(spectator.status).toBe("catching-up");
  pair.run(57, tick);
  expect(spectator.status).toBe("playing");
  expect(spectator.bufferedFrames).toBeLessThan(40);
  expect(pair.sessions[0].frame - spectator.frame).toBeLessThan(60);
  assertMatchesOffline([spectator, ...pair.sessions]);
});

test("spectators who join early, join late and leave change nothing for the players", () => {
  const alone = createPair({ link: LINK }).run(900);
  const watched = createPair({ link: LINK });
  watched.run(300, watch(watched).tick);
  const crowd = Array.from({ length: 8 }, () => watch(watched));
  watched.run(300, () => crowd.map(({ tick }) => tick())).run(300);
  expect(watched.sessions.map(({ stats }) => stats)).toEqual(alone.sessions.map(({ stats }) => stats));
  expect(watched.games[0].cells).toEqual(alone.games[0].cells);
});

test("a spectator waits out the players' outage, and sees the very last frame", () => {
  const pair = createPair({ link: { ...LINK, outages: [{ startMs: 2000, durationMs: 3000 }] } });
  for (const session of pair.sessions) session.finish(127);
  const { spectator, tick } = watch(pair);
  pair.run(280, tick);
  expect(spectator.status).toBe("buffering");
  pair.run(120, tick);
  expect(spectator.frame).toBe(127);
  expect(() => spectator.confirmed.input(0, 127)).toThrow(RangeError);
});

test("a spectator whose game differs stops", () => {
  const pair = createPair();
  const { spectator, tick } = watch(pair, {
    game: createToyGame({ fault: (cells) => cells[0] === 50 && cells[2]++ }),
  });
  pair.run(200, tick);
  expect(spectator.status).toBe("desynced");
  expect(spectator.frame).toBeLessThanOrEqual(56);
});

test("batches of another match are ignored, and a new feed cannot rewrite what was seen", () => {
  const pair = createPair().run(100);
  const first = createSpectatorFeed(pair.sessions[0]).next();
  const spectator = createSpectator({ game: createToyGame() });
  spectator.receive(createSpectatorFeed(createPair({ both: { matchId: 5 } }).run(200).sessions[0]).next());
  expect(spectator.bufferedFrames).toBe(0);
  spectator.receive(first);
  spectator.receive(batchOf(0, 50));
  spectator.receive(createSpectatorFeed(pair.run(100).sessions[0]).next());
  for (let tick = 0; tick < 300; tick++) spectator.update(tick * FRAME_MS);
  expect(spectator.frame).toBe(pair.sessions[0].agreedFrame);
  assertMatchesOffline([spectator, ...pair.sessions]);
});

test.each([
  ["is damaged", () => [batchOf(0, 10).subarray(1)]],
  ["leaves a gap", () => [batchOf(1, 10)]],
  ["has more of one player than of the other", () => [batchOf(0, 10, 9)]],
  ["takes the match past a day", () => [batchOf(0, 3_000_000), batchOf(3_000_000, 3_000_000)]],
])("a batch that %s ends the watching", (_, batches) => {
  const spectator = createSpectator({ game: createToyGame() });
  for (const batch of batches()) spectator.receive(batch);
  spectator.update(0);
  expect(spectator).toMatchObject({ status: "broken", frame: 0 });
});

test("a batch that comes twice does not hide a later difference", () => {
  const spectator = createSpectator({
    game: { ...createToyGame(), checksum: ([frame]) => Number(frame > 30) },
  });
  for (const batch of [batchOf(0, 20), batchOf(0, 20), batchOf(20, 20)]) spectator.receive(batch);
  for (let tick = 0; tick < 60; tick++) spectator.update(tick * FRAME_MS);
  expect(spectator).toMatchObject({ status: "desynced", frame: 40 });
});

function givenFrames(frames) {
  const spectator = createSpectator({ game: { ...createToyGame(), checksum: () => 0 } });
  spectator.receive(batchOf(0, frames));
  spectator.update(0);
  return spectator;
}

test("one who is catching up goes on until only the usual buffer is left", () => {
  const spectator = givenFrames(700);
  spectator.update(FRAME_MS);
  expect(spectator).toMatchObject({ status: "catching-up", bufferedFrames: 18 });
});

test("a buffer that is too long is played off, and one that is about right is left as it is", () => {
  const bufferAfter = (frames) => {
    const spectator = givenFrames(frames);
    for (let tick = 1; tick <= 1200; tick++) {
      spectator.receive(batchOf(frames + tick - 1, 1));
      spectator.update(tick * FRAME_MS);
    }
    return spectator.bufferedFrames;
  };
  expect(bufferAfter(25)).toBe(24);
  expect(bufferAfter(100)).toBeLessThan(30);
});

test("the last few frames are played once they have waited out the delay", () => {
  const spectator = givenFrames(5);
  const statusAt = (nowMs) => {
    spectator.update(nowMs);
    return spectator.status;
  };
  // 13 frames short of 18.
  expect([216, 217].map(statusAt)).toEqual(["buffering", "playing"]);
});
