import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checksum } from "../../../src/engine/index.ts";
import {
  differencesIn,
  MAX_REPORT_BYTES,
  playAgain,
  readDesyncReport,
} from "../../../src/online/match/desync-report.ts";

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

  test("of the second engine plays to the sound player's state too", () => {
    const report = readDesyncReport(readFileSync("tests/fixtures/release-2/desync.json"), "desync.json");
    expect(differencesIn(report)).toEqual([{ field: "p2.stance", values: [0, 1] }]);
    expect(checksum(playAgain(report))).toBe(report.checksums[0]);
  });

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
