// The library as the author of another game meets it: what can be changed, and what is refused.
import { describe, expect, test } from "vitest";
import {
  createSession,
  createSimulatedLinks,
  createSpectator,
  createSpectatorFeed,
  createSyncTest,
} from "../../netcode/index.ts";
import { forgedHint, underAttack } from "./support/forgery.ts";
import { assertMatchesOffline, createPair, inputsOf } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

const LINK = { roundTripMs: 150, jitterMs: 20, lossPercent: 5 };
const link = { send() {}, receive() {} };
const sessionOf = (options) => createSession({ game: createToyGame(), link, player: 0, ...options });

function watched(pair, options, ticks) {
  const feed = createSpectatorFeed(pair.sessions[0]);
  const spectator = createSpectator({ game: createToyGame(), ...options });
  pair.run(ticks, () => {
    const batch = feed.next();
    if (batch) spectator.receive(batch);
    spectator.update(pair.nowMs);
  });
  return spectator;
}

describe("a mistake is named", () => {
  test.each([
    [0.75, "0.75"],
    [0x12345678, "305419896"],
    [-1, "-1"],
    [{ left: true }, "an object"],
    ["1", 'the string "1"'],
    [undefined, "undefined"],
  ])("in an input of %o", (input, shown) => {
    const message = `An input must be a whole number from 0 to 65535 (inputBits is 16), not ${shown}.`;
    expect(() => sessionOf().update(0, input)).toThrow(message);
    expect(() => sessionOf().noteInput(input)).toThrow(message);
  });

  test.each([
    [{ fps: 30 }, /no option "fps".*framesPerSecond/],
    [{ framesPerSecond: 0 }, "framesPerSecond must be from 5 to 240"],
    [{ inputBits: 32 }, "give buttonMask"],
    [{ buttonMask: 1, tapMask: 2 }, "tapMask must have only"],
    [{ link: { send() {} } }, "link.receive must be a function"],
    [{ predict: 0 }, "options.predict must be a function"],
  ])("in the options %o", (options, message) => {
    expect(() => sessionOf(options)).toThrow(message);
  });

  test("in a link's conditions, and in a prediction", () => {
    expect(() => createSimulatedLinks(() => 0, { ping: 80 })).toThrow('no option "ping"');
    expect(() => createPair({ link: LINK, both: { predict: () => 0.5 } }).run(30)).toThrow(
      "A prediction must be",
    );
  });

  const shared = new Int32Array(3);
  test.each([
    ["a save that returns the state", { save: () => [1, 2, 3] }, "game.save must fill"],
    ["a save that does nothing", { save() {} }, "game.save must fill"],
    ["a checksum in hex", { checksum: () => "c0ffee" }, 'whole number, not the string "c0ffee"'],
    ["one snapshot for all", { createSnapshot: () => shared }, "a new snapshot each time"],
    ["no load", { load: undefined }, "game.load must be a function"],
  ])("in a game with %s, wherever it is given", (_, fault, message) => {
    const game = { ...createToyGame(), ...fault };
    for (const create of [sessionOf, createSpectator, createSyncTest])
      expect(() => create({ game })).toThrow(message);
  });

  test("but not in a game whose snapshots are handles, and whose checksum is signed", () => {
    const [states, toy] = [new Map(), createToyGame()];
    let handles = 0;
    const game = {
      step: toy.step,
      createSnapshot: () => handles++,
      save: (into) => states.set(into, toy.cells.slice()),
      load: (from) => toy.load(states.get(from)),
      checksum: (handle) => toy.checksum(states.get(handle)) | 0,
    };
    assertMatchesOffline(createPair({ link: LINK, games: [game, createToyGame()] }).run(100).sessions);
  });
});

test.each([25, 120])("a game of %i frames a second is played and watched at that rate", (framesPerSecond) => {
  const pair = createPair({ link: LINK, both: { framesPerSecond } });
  const spectator = watched(pair, { framesPerSecond }, 600);
  expect(pair.sessions[0].frame / framesPerSecond).toBeCloseTo(10, 0);
  expect(pair.sessions[0].frame - spectator.frame).toBeLessThan(70);
  assertMatchesOffline([spectator, ...pair.sessions]);
});

test("32 bits reach the opponent, a spectator and a returner, and only the buttons are latched", () => {
  const both = { inputBits: 32, buttonMask: 0xff };
  const pair = createPair({ link: { ...LINK, outages: [{ startMs: 2000, durationMs: 1000 }] }, both });
  pair.inputs = [() => 0xf000_0100, () => Math.imul(pair.ticks, 0x9e37_79b1)];
  pair.run(30).sessions[0].noteInput(0x0fff_fe01);
  const spectator = watched(pair, { inputBits: 32 }, 300);
  expect(new Set(inputsOf(spectator, 0))).toEqual(new Set([0, 0xf000_0100, 0xf000_0101]));
  assertMatchesOffline([
    spectator,
    ...pair.sessions,
    sessionOf({ ...both, player: 1, rejoin: pair.sessions[0].admitRejoin() }),
  ]);
  expect(watched(pair, {}, 1).status).toBe("broken");
});

test("an opponent cannot hand the game an input wider than it asked for", () => {
  const { pair, victim, forge } = underAttack();
  const seen = new Set();
  pair.isAwake[1] = false;
  const { step } = pair.games[0];
  pair.games[0].step = (ours, theirs) => {
    seen.add(theirs);
    step(ours, theirs);
  };
  forge({ count: 40 }, 0x1_0000);
  pair.links[1].send(forgedHint({ frame: victim.frame + 5, serial: 0, input: 0x1_0000 }));
  pair.run(10);
  expect([victim.status, ...seen]).toEqual(["running", 0]);
});

test.each([{ framesPerSecond: 30 }, { inputBits: 20, buttonMask: 0 }, { saveEvery: 2 }])(
  "sides that differ in %o do not play",
  (options) => {
    const pair = createPair({ each: [options, {}] }).run(200);
    for (const session of pair.sessions)
      expect(session).toMatchObject({ frame: 0, disconnectReason: "unreadable" });
  },
);

test("a predictor that knows the opponent spares the rollbacks", () => {
  const rollbacksWith = (predict) => {
    const pair = createPair({ link: { roundTripMs: 200 }, both: { predict, buttonMask: 0 } });
    pair.inputs[1] = () => pair.sessions[1].frame;
    return pair.run(300).sessions[0].stats.rollbacks;
  };
  expect(rollbacksWith(undefined)).toBeGreaterThan(250);
  expect(rollbacksWith((previous) => previous + 1)).toBeLessThan(10);
});

test("sparse saving saves a fraction as often, and still finds a desync", () => {
  const play = (saveEvery) => {
    const toy = createToyGame();
    let saves = 0;
    const save = (into) => toy.save(into) ?? saves++;
    const pair = createPair({ link: LINK, games: [{ ...toy, save }, createToyGame()], both: { saveEvery } });
    assertMatchesOffline([watched(pair, { saveEvery }, 600), ...pair.sessions], createToyGame(), saveEvery);
    return saves;
  };
  expect(play(10)).toBeLessThan(play(1) / 7);
  const games = [createToyGame(), createToyGame({ fault: (cells) => cells[0] === 43 && cells[2]++ })];
  const { desync } = createPair({ games, both: { saveEvery: 10 } }).run(90).sessions[0];
  expect([desync.frame, desync.snapshot[0]]).toEqual([50, 50]);
});

test("each change of status is told once", () => {
  const [told, toldSpectator] = [[], []];
  const onStatusChange = (status, previous) => told.push(`${previous} ${status}`);
  const pair = createPair({
    link: { outages: [{ startMs: 1000, durationMs: 1000 }] },
    each: [{ onStatusChange }, {}],
  });
  watched(pair, { onStatusChange: (status) => toldSpectator.push(status) }, 200);
  pair.sessions[0].leave();
  pair.run(5);
  expect(told).toEqual([
    "syncing running",
    "running interrupted",
    "interrupted running",
    "running disconnected",
  ]);
  expect(toldSpectator).toEqual(["playing", "buffering", "playing"]);
});

test.each([
  { roundTripMs: 60, spikeMs: 300 },
  { roundTripMs: 350, jitterMs: 20 },
  { roundTripMs: 80, lossPercent: 5, burstMs: 150 },
])("on %o the window that the session picks does not stall, and one that is given binds", (link) => {
  const stallsWith = (both) => createPair({ link, both }).run(1200).sessions[0].stats.stalledFrames;
  expect(stallsWith({})).toBe(0);
  expect(stallsWith({ maxRollback: 8 })).toBeGreaterThan(5);
});
