// The edges of docs/replay-format.md: each limit to the unit, and all that another writer may do.
import { decode, encode } from "@msgpack/msgpack";
import { describe, expect, test } from "vitest";
import { readingFields } from "../../replays/format/fields.ts";
import { measureValue } from "../../replays/format/measure.ts";
import { pack } from "../../replays/format/msgpack.ts";
import { foldSetup, unfoldSetup } from "../../replays/format/tables.ts";
import { MAX_REPLAY_BYTES, readReplay, writeReplay } from "../../replays/index.ts";
import { verdictOn } from "../../replays/verdict.ts";
import { edited, faultOf, sealBytes, staged } from "./samples.ts";

const replay = staged([["light", 0]], [], { frames: 520 });
const bytes = writeReplay(replay);
const verdictOf = (file) => verdictOn(file, "a.maai");
const withFields = (fields) => edited(bytes, (file) => Object.assign(file, fields));
const hex = (text) => new Uint8Array(Buffer.from(text.replaceAll(" ", ""), "hex"));

describe("the walk over headers", () => {
  test.each([
    "7f",
    "e0",
    "80",
    "90",
    "a0",
    "c4 01 00",
    "c5 0001 00",
    "c6 00000001 00",
    "d9 01 61",
    "da 0001 61",
    "db 00000001 61",
    "dc 0001 00",
    "dd 00000001 00",
    "de 0001 00 00",
    "df 00000001 00 00",
  ])("knows where %s ends", (text) => {
    const value = hex(text);
    expect(measureValue(new Uint8Array([...value, 0, 0]), 0)).toBe(value.length);
    expect(measureValue(value.subarray(0, -1), 0)).toBe("cut");
  });

  test("allows 16 levels, an empty list being none", () => {
    const nested = (levels) => measureValue(hex(`${"91".repeat(levels)}90`), 0);
    expect([16, 17].map(nested)).toEqual([17, "too-deep"]);
  });

  test.each([
    ["an empty list", "90", 1],
    ["an empty map", "80", 1],
    ["a map of one field", "81 00 00", 2],
    ["a long map of one field", "de 0001 00 00", 2],
    ["a list of two numbers", "92 00 00", 1],
  ])("counts %s toward the 20,000", (_, item, count) => {
    const afterLists = (lists) =>
      measureValue(hex(`dc ${(lists + 1).toString(16)} ${"90".repeat(lists)} ${item}`), 0);
    expect([19_999 - count, 20_000 - count].map(afterLists)).toEqual([expect.any(Number), "too-many"]);
  });
});

describe("a limit is not broken by", () => {
  test("the largest file that can be recorded: 4 hours in which every input differs from the last", () => {
    const sizeOf = (parts) => {
      const busiest = Uint16Array.from({ length: 600 * parts }, (_, frame) => 510 + (frame % 2));
      const trace = new Uint8Array(busiest.length);
      return writeReplay({
        ...replay,
        inputs: [busiest, busiest],
        trace,
        checkpoints: Array(parts).fill(2 ** 30),
      }).length;
    };
    const room = 32_000 + 1000 * 20; // For the largest setup, and the most rounds.
    expect(1440 * (sizeOf(2) - sizeOf(1)) + room).toBeLessThanOrEqual(MAX_REPLAY_BYTES);
  });

  test("a file of exactly the largest size", () => {
    const padded = (length) => withFields({ padding: new Uint8Array(length) });
    const file = padded(70_000 + MAX_REPLAY_BYTES - padded(70_000).length);
    expect([file.length, verdictOf(file).ok]).toEqual([7_200_000, true]);
  });

  test("a length of exactly 4 hours, or one that is no number", () => {
    expect([864_000, "999999"].map((frames) => verdictOf(withFields({ frames })).fault)).toEqual([
      "damaged",
      "damaged",
    ]);
  });

  test("a setup of exactly 32 kB", () => {
    const faultWith = (size) => verdictOf(withFields({ setup: "x".repeat(size - 3) }));
    expect(faultWith(32_000).fault).toBe("damaged");
    expect(faultWith(32_001).message).toContain("larger than 32 kB");
  });
});

describe("another writer may", () => {
  const resealed = (head, from) => sealBytes(new Uint8Array([...hex(head), ...bytes.subarray(from)]));

  test.each([
    ["use the longest map header", () => resealed("df 00000008", 1)],
    ["write the version in 64 bits", () => resealed("88 a46d616169 cf 0000000000000001", 7)],
    [
      "write idle frames as a run of no buttons",
      () => edited(bytes, (file) => file.parts[0][0].splice(0, 1, 0, 180)),
    ],
    [
      "add items to a part, and fields to the result",
      () => edited(bytes, ({ parts, result }) => [parts[0].push("more"), Object.assign(result, { more: 1 })]),
    ],
  ])("%s", (_, write) => {
    expect(readReplay(write(), "a.maai")).toEqual(replay);
  });
});

test.each([
  ["a version of 0", () => withFields({ maai: 0 })],
  ["a setup of nil", () => withFields({ setup: null })],
  [
    "a list for a field's name",
    () => sealBytes(hex("83 a46d616169 01 90 00 a6646967657374 c408 0000000000000000")),
  ],
  ["an extension, which the decoder must never see", () => withFields({ when: new Date(0) })],
])("a sealed file with %s is damaged", (_, write) => {
  expect(verdictOf(write())).toMatchObject({
    fault: "damaged",
    message: expect.stringMatching(/^a\.maai is damaged/),
  });
});

test("a changed file names the frame that differs, or else asks for the file again", () => {
  const file = decode(bytes.slice());
  expect(verdictOf(encode({ ...file, checksum: 0 })).message).toContain("is frame 700 (0:11)");
  expect(verdictOf(encode({ ...file, digest: new Uint8Array(8) })).message).toMatch(
    /Ask for the file again\.$/,
  );
});

test("a bug of our own is not passed off as a fault of the file", () => {
  const bug = new TypeError("A bug.");
  const fail = () => {
    throw bug;
  };
  expect(faultOf(() => readingFields("a.maai", fail))).toBe(bug);
  expect(faultOf(() => verdictOf(Object.assign(bytes.slice(), { subarray: fail })))).toBe(bug);
});

describe("a cut file", () => {
  const partsAt = Buffer.from(bytes).indexOf(pack("parts")) + 6;

  test.each([
    ["before its list of parts", partsAt],
    ["in its first part", partsAt + 5],
  ])("has nothing to offer if it ends %s", (_, length) => {
    expect(verdictOf(bytes.subarray(0, length))).toMatchObject({ fault: "cut", intactFrames: undefined });
  });

  test("keeps its parts if it ends in a later field", () => {
    expect(verdictOf(withFields({ notes: [1, 2, 3] }).subarray(0, -18)).intactFrames).toBe(700);
  });

  test("from a newer engine asks for an update", () => {
    expect(verdictOf(withFields({ engine: 99 }).subarray(0, -30)).fault).toBe("newer");
  });
});

describe("a table", () => {
  const rowsOf = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, row) => [`row${row}`, { a: row, b: row }]));
  const folded = (rules) => foldSetup({ rules, players: [{}, {}] }).rules;
  const unfolded = (rules) => unfoldSetup({ rules }).rules;

  test("is made of 3 to 64 maps", () => {
    expect([2, 3, 64, 65].map((count) => "$rows" in folded(rowsOf(count)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("is unfolded only if it has at most 64 rows, each named by a text", () => {
    const names = (count) => Object.keys(rowsOf(count));
    const isLeft = ($rows) => "$rows" in unfolded({ $rows });
    expect([names(64), names(65), ["a", 1]].map(isLeft)).toEqual([false, true, true]);
  });

  test.each([
    ["a field that is nil", { ...rowsOf(3), last: { a: null, b: 1 } }],
    ["a row that is no map", { ...rowsOf(3), last: 7 }],
  ])("is not made of maps with %s, which it would lose", (_, rules) => {
    const setup = { rules, players: [rules, { last: {} }] };
    expect(unfoldSetup(foldSetup(setup))).toEqual(setup);
  });
});
