import { createHash } from "node:crypto";
import { decode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { checkPlayback, writeReplay } from "../../replays/index.ts";
import { FEATURED } from "../../src/browser/replay/open-replay.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { checksum, finalFrame, isOver, step } from "../../src/engine/index.ts";
import { GOLDEN, golden, goldenBytes } from "./samples.ts";

describe.each(GOLDEN)("%s", (name) => {
  test("still plays to every checksum and to its result, so no update has desynced it", () => {
    expect(() => checkPlayback(golden(name), name)).not.toThrow();
  });

  test("is written again byte for byte, within 3 kB plus 2 kB a minute", () => {
    const replay = golden(name);
    expect(writeReplay(replay)).toEqual(goldenBytes(name));
    expect(goldenBytes(name).length).toBeLessThanOrEqual(3000 + (2000 * replay.frames) / 3600);
  });

  test("is read by another msgpack library, from the format's description alone", () => {
    const bytes = goldenBytes(name);
    const file = decode(bytes);
    expect(Object.keys(file)).toEqual([
      "maai",
      "engine",
      "setup",
      "frames",
      "parts",
      "checksum",
      "result",
      "digest",
    ]);
    expect(file.setup.players.name).toEqual(["CPU 1", "CPU 2"]);
    expect([...file.digest]).toEqual([
      ...createHash("sha256").update(bytes.subarray(0, -8)).digest().subarray(0, 8),
    ]);

    const expand = (runs) => {
      const frames = [];
      for (let at = 0; at < runs.length; at++) {
        frames.push(...(runs[at] < 0 ? Array(-runs[at]).fill(0) : Array(runs[at + 1]).fill(runs[at++])));
      }
      return frames;
    };
    const match = matchFrom(golden(name).setup);
    for (const [runs0, runs1, trace, partChecksum] of file.parts) {
      const second = expand(runs1);
      const bits = expand(runs0).map((buttons, frame) => {
        step(match, buttons, second[frame]);
        return checksum(match.cells) % 2;
      });
      expect(bits).toEqual(bits.map((_, frame) => (trace[Math.floor(frame / 8)] >> (frame % 8)) % 2));
      expect(checksum(match.cells)).toBe(partChecksum);
    }
    expect([isOver(match), finalFrame(match), checksum(match.cells)]).toEqual([
      true,
      file.frames,
      file.checksum,
    ]);
  });
});

// Content that is added later runs on the same logic, and needs no golden replay of its own.
test("together they cover every kind of special, every kind of stage and every way to end a round", () => {
  const replays = GOLDEN.map(golden);
  expect(replays.flatMap(({ setup }) => setup.players.map(({ fighter }) => fighter.special))).toEqual(
    expect.arrayContaining(["haymaker", "cross-counter", "millstone", "liver-shot"]),
  );
  expect(replays.map(({ setup }) => setup.stage.scene)).toEqual(
    expect.arrayContaining(["plateau", "dojo", "bridge"]),
  );
  expect(new Set(replays.flatMap(({ result }) => result.rounds.map(({ reason }) => reason)))).toEqual(
    new Set(["decisive", "ko", "ringOut", "timeout", "decision", "suddenDeath"]),
  );
});

test("those that the Replays screen offers exist", () => {
  expect(GOLDEN).toEqual(expect.arrayContaining([...FEATURED]));
});
