import { expect, test } from "vitest";
import { createInputLatch, createSyncTest } from "../../netcode/index.ts";
import { ALL_BUTTONS, HELD_BUTTONS } from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { gameOf } from "../../src/play/rollback-game.ts";
import { endlessDuels, runTrial } from "../../src/tools/cli/link-trial.ts";
import { masher } from "./support/pair.ts";
import { simulateMany } from "./support/simulator.ts";

const TRIAL = { link: {}, frames: 600, seed: 1, delays: [2, 2], window: 8, driftPercent: 0 };

test("the real game survives the simulator", () => {
  const createDuel = endlessDuels(1);
  expect(simulateMany(1000, 20, () => createDuel().game, 1200).rollbacks).toBeGreaterThan(1000);
});

test("the real game passes the sync test", () => {
  const { match, game } = endlessDuels(1)();
  const cpus = [createCpu("hard", 0, 1), createCpu("hard", 1, 1)];
  const syncTest = createSyncTest({ game });
  for (let frame = 0; frame < 3000; frame++)
    expect(syncTest.step(cpus[0](match), cpus[1](match))).toBeUndefined();
});

test("a duel goes the same way when the buttons that are not held are sent as taps", () => {
  const [held, tapped] = [0, ALL_BUTTONS & ~HELD_BUTTONS].map((tapMask) => {
    const journal = [];
    const game = gameOf(endlessDuels(1)().match, journal);
    const players = [0, 1].map((side) => {
      const [hands, latch] = [masher(side), createInputLatch({ tapMask })];
      return () => latch.see(hands() & ALL_BUTTONS) ?? latch.take();
    });
    for (let frame = 0; frame < 3000; frame++) game.step(players[0](), players[1]());
    return journal;
  });
  expect(held.length).toBeGreaterThan(50);
  expect(tapped).toEqual(held);
});

test("a trial over a 30 ms link has no rollbacks, and one over 150 ms has them", () => {
  const [near, far] = [30, 150].map((roundTripMs) => runTrial({ ...TRIAL, link: { roundTripMs } }));
  expect([near.inSync, far.inSync]).toEqual([true, true]);
  expect(near.peers.map(({ rollbacks }) => rollbacks)).toEqual([0, 0]);
  expect(far.peers.map(({ depths }) => depths.max)).toEqual([3, 3]);
});

test("a trial over a dead link ends, and is not in sync", () => {
  const { inSync, peers } = runTrial({ ...TRIAL, link: { lossPercent: 100 } });
  expect([inSync, peers[0].status, peers[0].confirmedFrames]).toEqual([false, "disconnected", 0]);
});
