import { afterEach, expect, test, vi } from "vitest";
import { openPlayer } from "../../../replays/player.ts";
import { PART_FRAMES } from "../../../replays/replay.ts";
import { answerTo } from "../../../src/browser/background/jobs.ts";
import { golden, goldenBytes } from "../../replays/samples.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** The module afresh, with a worker that does this on each order. */
async function withWorker(onOrder) {
  vi.resetModules();
  vi.stubGlobal(
    "Worker",
    class extends EventTarget {
      postMessage(order, [port]) {
        onOrder(structuredClone(order), port, this);
      }
    },
  );
  return {
    ...(await import("../../../src/browser/background/background.ts")),
    ...(await import("../../../replays/fault.ts")),
  };
}

test("a fault comes back from the worker whole, with the intact part of a cut file", async () => {
  const { inBackground, ReplayFault } = await withWorker(async (order, port) =>
    port.postMessage(await answerTo(order)),
  );
  const fault = await inBackground("readReplay", goldenBytes("dojo-duel").slice(0, -400), "It").catch(
    (e) => e,
  );
  expect(fault).toBeInstanceOf(ReplayFault);
  expect([fault.kind, fault.message]).toEqual(["cut", expect.stringMatching(/^It is cut short/)]);
  expect(fault.details.intact.setup).toEqual(golden("dojo-duel").setup);
});

test("if the worker cannot be loaded, the page does the work", async () => {
  const { inBackground } = await withWorker((_order, _port, worker) =>
    worker.dispatchEvent(new Event("error")),
  );
  for (let time = 0; time < 2; time++)
    expect(await inBackground("writeReplay", golden("timeout"))).toEqual(goldenBytes("timeout"));
});

test("opening a replay pauses at least once a part, even one that plays differently", () => {
  const replay = golden("dojo-duel");
  const parts = Math.floor(replay.frames / PART_FRAMES);
  expect([...openPlayer(replay)].length).toBeGreaterThanOrEqual(parts);
  expect([...openPlayer({ ...replay, checksum: 0 })].length).toBeGreaterThanOrEqual(2 * parts);
});
