import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSession } from "../../netcode/index.ts";
import { mostBytesFor, readInputs, writeInputs } from "../../netcode/wire/input-coding.ts";
import { createToyGame } from "./support/toy-game.ts";

/** The seal, worked out as the document describes it. */
function sealOf(bytes, key, sender) {
  const times = (hash) => (hash * 0x0100_0193n) % 2n ** 32n;
  let hash = times(BigInt((0x811c_9dc5 ^ key ^ sender) >>> 0));
  for (const byte of bytes) hash = times(hash ^ BigInt(byte));
  return Number(hash);
}

test("the packet in netcode/wire/README.md means what the page says", () => {
  const example = /## Example[^`]*(?:`[^`]+`[^`]*)*?```\n([^`]+)```/.exec(
    readFileSync("netcode/wire/README.md", "utf8"),
  )[1];
  const hex = example.split("\n").flatMap((line) => line.split("  ")[0].split(" ").filter(Boolean));
  const packet = Buffer.from(hex.join(""), "hex");
  expect(packet.readUInt32LE(packet.length - 4)).toBe(sealOf(packet.subarray(0, -4), 7, 1));

  const game = { ...createToyGame(), checksum: () => 0 };
  const waiting = [packet];
  const session = createSession({
    game,
    link: { send() {}, receive: () => waiting.pop() },
    player: 0,
    matchId: 7,
  });
  for (const nowMs of [0, 100]) session.update(nowMs, 0);
  expect([session.status, session.confirmedFrame, session.stats.remoteInputDelay]).toEqual(["running", 5, 2]);
  expect([0, 1, 2, 3, 4].map((frame) => session.confirmed.input(1, frame))).toEqual([0, 0, 4, 4, 0x0104]);
});

test("any inputs come back as they were written", () => {
  fc.assert(
    fc.property(fc.uint32Array({ maxLength: 300, size: "max" }), (inputs) => {
      const cursor = { bytes: new Uint8Array(mostBytesFor(inputs.length)), at: 0 };
      writeInputs(cursor, inputs, 0, inputs.length);
      const reader = { bytes: cursor.bytes, at: 0 };
      const read = new Uint32Array(inputs.length);
      readInputs(reader, read, inputs.length, 32);
      expect([read, reader.at]).toEqual([inputs, cursor.at]);
    }),
    { seed: 8 },
  );
});
