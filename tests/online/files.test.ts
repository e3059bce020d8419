import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checksum } from "../../src/engine/index.ts";
import {
  differencesIn,
  MAX_REPORT_BYTES,
  playAgain,
  readDesyncReport,
} from "../../src/online/desync-report.ts";
import { lastPlayIn } from "../../src/online/last-result.ts";
import { hostedIn, readMemory } from "../../src/online/memory.ts";
import { fromBase64Url } from "../../src/parsing/link.ts";

describe("a desync report", () => {
  const text = readFileSync("tests/fixtures/desync-v1.json", "utf8");
  const changed = (changes) => Buffer.from(JSON.stringify({ ...JSON.parse(text), ...changes }));

  test.each(["utf8", "utf16le"])(
    "of version 1 opens in %s, and plays to the sound player's state",
    (encoding) => {
      const report = readDesyncReport(Buffer.from(`\ufeff${text}\r\n`, encoding), "report.json");
      expect(differencesIn(report)).toEqual([{ field: "p1.breaksLeft", values: [1, 6] }]);
      expect(checksum(playAgain(report))).toBe(report.checksums[0]);
    },
  );

  test.each([
    ["cut short", Buffer.from(text.slice(0, 900)), /is not a whole desync report/],
    ["too large", new Uint8Array(MAX_REPORT_BYTES + 1), /larger than the limit of 16 MB/],
    ["from a newer Maai", changed({ version: 2 }), /version must be 1 \(update Maai/],
    ["with inputs past its frame", changed({ inputs: [[0, 0, 5_000_000]] }), /cover 5000000 frames/],
    ["with a broken setup", changed({ setup: {} }), /setup\.seed is missing/],
    [
      "with terminal codes for a field",
      changed({ states: [{ "\u001b[2J": 1 }, null] }),
      /the name of a field/,
    ],
  ])("%s is refused by name", (_, bytes, message) => {
    expect(() => readDesyncReport(bytes, "report.json")).toThrow(message);
  });
});

describe("a tab's memory", () => {
  const text = readFileSync("tests/fixtures/room-memory-v1.json", "utf8");

  test("of version 1 gives back the room and its match", () => {
    const memory = readMemory(text);
    const { lobby, rulebook } = hostedIn(memory);
    expect([memory.code, rulebook.rules.name, lobby.seats[1].name]).toEqual(["7KQ2-XM9D", "Quick", "Guest"]);
    expect(memory.mark.matchId).toBe(lobby.ticket.matchId);
    expect(fromBase64Url(memory.handover).length).toBeGreaterThan(0);
  });

  test("of version 1 gives back the result that was on screen", () => {
    const memory = readMemory(readFileSync("tests/fixtures/room-memory-result-v1.json", "utf8"));
    const { ending, bout } = lastPlayIn(memory);
    expect([ending.winner, checksum(bout.match.cells)]).toEqual([0, memory.mark.checksum]);
  });

  test("that cannot be read, or played by, is no memory", () => {
    expect([null, "{", text.replace('"version":1', '"version":2')].map(readMemory)).toEqual(
      Array(3).fill(undefined),
    );
    expect(hostedIn(readMemory(text.replace('"rules":"quick"', '"rules":"gone"')))).toBeUndefined();
  });
});
