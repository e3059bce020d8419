import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { readReplay } from "../../replays/index.ts";
import { compress, decompress, readLinkCode, writeLinkCode } from "../../replays/link/link.ts";
import { toBase64Url } from "../../src/parsing/link.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { faultOf, fixture, GOLDEN, golden, randomInputs, randomReplay, seal } from "./samples.ts";

const replay = golden("timeout");
const code = writeLinkCode(replay);
const refusal = (text) => faultOf(() => readLinkCode(text));
const codeOf = (bytes) => {
  const data = toBase64Url(compress(bytes));
  return `2.${data.length}.0.${data}`;
};

test.each(GOLDEN)("a link gives back the very replay of %s, and its frame", (name) => {
  const written = writeLinkCode(golden(name), 321);
  expect(written).toMatch(/^[\w.-]+[a-z\d]$/i);
  expect(readLinkCode(written)).toEqual({ replay: golden(name), frame: 321 });
});

test("a link of the first version still opens", () => {
  expect(readLinkCode(fixture("replay-link-v1.txt").toString())).toEqual({ replay, frame: 300 });
});

test("and so does one of the second, which leans on that release's dictionary", () => {
  const opened = readLinkCode(fixture("replay-link-v2.txt").toString());
  expect(opened).toEqual({ replay: readReplay(fixture("release-2/linked.maai"), "linked.maai"), frame: 300 });
});

test("two busy minutes stay under 4,000 characters, with room for the address", () => {
  const busy = randomReplay(1, 7200, { fighters: ["heron", "ox"], stage: "dojo", breaths: 9 });
  expect(busy.frames).toBe(7200);
  expect(writeLinkCode(busy).length).toBeLessThan(3900);
});

test("a link that is cut anywhere says so, with or without an ellipsis", () => {
  const whole = code.length - (/[-_]A$/.test(code) ? 1 : 0);
  for (let length = 0; length < whole; length++) {
    for (const ending of ["", "...", "%E2%80%A6"]) {
      expect(refusal(code.slice(0, length) + ending).message).toContain("cut short");
    }
  }
});

test("punctuation after a link does no harm, and a frame past the end is the end", () => {
  expect(readLinkCode(`${writeLinkCode(replay, 999_999)}).`)).toEqual({ replay, frame: replay.frames });
});

test("a changed character is refused, unless it changes nothing", () => {
  const dice = createDice("links");
  const kinds = new Set();
  for (let run = 0; run < 200; run++) {
    const at = dice.between(code.lastIndexOf(".") + 1, code.length - 1);
    let opened = replay;
    try {
      opened = readLinkCode(code.slice(0, at) + "Az9_"[run % 4] + code.slice(at + 1)).replay;
    } catch ({ kind }) {
      kinds.add(kind);
    }
    expect(opened.checksum).toBe(replay.checksum);
  }
  expect([...kinds]).toEqual(["damaged"]);
});

test.each([
  ["newer", `3${code.slice(1)}`],
  ["newer", codeOf(seal({ engine: 99 }))],
  ["damaged", "hello"],
  [
    "damaged",
    codeOf(seal({ engine: 1, setup: replay.setup, frames: 5, inputs: [[-4], [-5]], checkpoints: [] })),
  ],
  ["newer", "12.4.0.AAAA"],
  ["damaged", `x${code}`],
  ["damaged", "x2.4.0.AAAA"],
  ["damaged", codeOf(seal({ engine: 99, when: new Date(0) }))],
  ["damaged", codeOf(encode(null))],
  ["cut", "1.64000.0.AAAA"],
  ["past-limits", "1.64001.0.AAAA"],
  ["past-limits", codeOf(new Uint8Array(7_300_000))],
])("a link that is %s says so (%#)", (kind, text) => {
  expect(refusal(text)).toMatchObject({ kind, message: expect.stringMatching(/^This link is \w/) });
});

test("a link that plays differently names the frame of the first checksum that fails", () => {
  const changed = writeLinkCode({ ...replay, checkpoints: replay.checkpoints.with(1, 0) });
  expect(refusal(changed)).toMatchObject({ kind: "differs", details: { frame: 1200 } });
  expect(refusal(changed).message).toContain("frame 1200 (0:20)");
});

test("a match too long for an address gets no link", () => {
  expect(writeLinkCode({ ...replay, frames: 300_000, inputs: randomInputs(1, 300_000) })).toBeUndefined();
});

test("a link never ends in a dash or an underscore, which chat programs would take off", () => {
  const duel = golden("plateau-duel");
  const codeFor = (seed) => writeLinkCode({ ...duel, setup: { ...duel.setup, seed } });
  const seed = [...Array(500).keys()].find((each) => /[-_]A?$/.test(codeFor(each)));
  expect(codeFor(seed)).toMatch(/[-_]A$/);
});

test("unpacking stops soon after its limit, and refuses a stream that has no end", () => {
  expect(decompress(compress(new Uint8Array(1_000_000)), 1000).length).toBeLessThan(300_000);
  expect(() => decompress(compress(fixture("replay-link-v1.txt")).subarray(0, 256), 1e6)).toThrow();
});
