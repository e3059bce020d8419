import { expect, test } from "vitest";
import { createSyncTest } from "../../netcode/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { endlessDuels, runTrial } from "../../src/tools/cli/link-trial.ts";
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
