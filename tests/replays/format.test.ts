import { decode, encode } from "@msgpack/msgpack";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { measureValue } from "../../replays/format/measure.ts";
import { foldSetup, unfoldSetup } from "../../replays/format/tables.ts";
import {
  checkPlayback,
  MAX_REPLAY_BYTES,
  ReplayFault,
  readReplay,
  writeReplay,
} from "../../replays/index.ts";
import { recordInputs } from "../../replays/recorder.ts";
import { verdictOn } from "../../replays/verdict.ts";
import { RULE_SET_IDS } from "../../src/content/rulebook.ts";
import { Button } from "../../src/engine/index.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { setupOf } from "../support/scene.ts";
import { edited, faultOf, GOLDEN, golden, goldenBytes, named, randomReplay, seal } from "./samples.ts";

const read = (bytes) => readReplay(bytes, "a.maai");
const refusal = (bytes) => faultOf(() => read(bytes));
const small = goldenBytes("sudden-death");
const long = goldenBytes("plateau-duel");
const HEAD = [0x82, 0xa4, ...Buffer.from("maai"), 1, 0xa1, 0x78];
const withValue = (...pieces) =>
  new Uint8Array(Buffer.concat([HEAD, ...pieces].map((piece) => Buffer.from(piece))));

describe("writing and reading", () => {
  test.each(["\n", "\r\n", " \n\x1a", "\0".repeat(4096)])(
    "padding after a whole file does no harm (%#)",
    (tail) => {
      const replay = randomReplay(1, 300);
      expect(read(Buffer.concat([writeReplay(replay), Buffer.from(tail)]))).toEqual(replay);
    },
  );

  test("a second replay after the first is not passed over", () => {
    const bytes = writeReplay(randomReplay(1, 300));
    expect(() => read(Buffer.concat([bytes, bytes]))).toThrow("is damaged");
  });

  test.each([0, 1, 599, 600, 601, 1500])("a match of %i frames comes back the same", (frames) => {
    const replay = randomReplay(frames, frames, { fighters: ["heron", "baseline"], stage: "bridge" });
    expect(read(writeReplay(replay))).toEqual(replay);
    expect(() => checkPlayback(replay, "it")).not.toThrow();
  });

  test.each(RULE_SET_IDS)("under %s, even a match of ten seconds is within the size budget", (rules) => {
    const replay = randomReplay(1, 600, { rules, fighters: ["heron", "ox"], stage: "bridge" });
    expect(read(writeReplay(replay)).setup).toEqual(replay.setup);
    expect(writeReplay(replay).length).toBeLessThanOrEqual(5000 + 2000 / 6);
  });

  test("names in any script come back the same", () => {
    const names = ["間合い 🥋 مرحبا", '=1+1,"\n$rows'];
    const replay = recordInputs(named(setupOf(), ...names), [[], []]);
    expect(read(writeReplay(replay)).setup.players.map(({ name }) => name)).toEqual(names);
  });

  test("a name that ends in half an emoji is stored as valid UTF-8", () => {
    const bytes = writeReplay(
      recordInputs(named(setupOf(), "ab\ud83e", `${"x".repeat(63)}\ud83e`), [[], []]),
    );
    expect(decode(bytes).setup.players.name).toEqual(["ab\ufffd", `${"x".repeat(63)}\ufffd`]);
  });

  test("a file keeps the figures that it was played with, whatever the game's are now", () => {
    const rules = { fighters: { baseline: { moves: { light: { damage: 31 } } } } };
    const replay = read(writeReplay(randomReplay(3, 1200, { rules })));
    expect(replay.setup.players[0].fighter.moves.light.damage).toBe(31);
    expect(() => checkPlayback(replay, "it")).not.toThrow();
  });

  test("folding loses nothing, whatever fields a setup gains", () => {
    const name = fc.constantFrom("a", "b", "c", "d");
    const { map } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.integer(),
        fc.constant(null),
        fc.array(fc.integer(), { maxLength: 2 }),
        tie("map"),
        tie("map"),
      ),
      map: fc.dictionary(name, tie("value"), { noNullPrototype: true }),
    }));
    const setups = fc.record({ rules: map, players: fc.tuple(map, map) }, { noNullPrototype: true });
    fc.assert(
      fc.property(setups, (setup) => void expect(unfoldSetup(foldSetup(setup))).toEqual(setup)),
      { seed: 1, numRuns: 400 },
    );
  });

  test("a file from another writer may leave its setup unfolded, and have fields of its own", () => {
    const { setup } = read(small);
    expect(read(edited(small, (file) => Object.assign(file, { setup, comment: "hello" })))).toEqual(
      read(small),
    );
  });

  test("the walk over msgpack's headers ends where each value does", () => {
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 4 }),
      fc.uint8Array({ maxLength: 300 }),
      fc.maxSafeInteger(),
    );
    fc.assert(
      fc.property(values, (value) => {
        const bytes = encode(value);
        expect(measureValue(new Uint8Array([...bytes, 0]), 0)).toBe(bytes.length);
        expect(measureValue(bytes.subarray(0, -1), 0)).toBe("cut");
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});

describe("a changed file", () => {
  test("is noticed whichever byte it is, in names and unused data too", () => {
    const accepted = [...small.keys()].filter((offset) => {
      const bytes = small.slice();
      bytes[offset] ^= 1 << (offset % 8);
      return !(refusal(bytes) instanceof ReplayFault);
    });
    expect(accepted).toEqual([]);
  });

  test("is noticed when bytes are added at its end", () => {
    expect(refusal(new Uint8Array([...small, 10, 1])).kind).toBe("damaged");
  });

  test("is called damaged, not cut, when a length inside it has grown", () => {
    const bytes = small.slice();
    bytes[0]++;
    expect(refusal(bytes).kind).toBe("damaged");
  });

  test("names the first frame that differs: never too early, and one frame late on average", () => {
    const replay = golden("plateau-duel");
    const lateness = Array.from({ length: 40 }, (_, index) => {
      const from = 200 + 37 * index;
      const first = replay.inputs[0].map((buttons, frame) =>
        frame >= from ? buttons ^ Button.guard : buttons,
      );
      const bytes = writeReplay({ ...replay, inputs: [first, replay.inputs[1]] });
      const { fault, firstDifferingFrame, message } = verdictOn(bytes, "a.maai");
      expect([fault, message]).toEqual(["differs", expect.stringContaining(`frame ${firstDifferingFrame} `)]);
      return firstDifferingFrame - (from + 1);
    });
    expect(Math.min(...lateness)).toBe(0);
    expect(lateness.reduce((sum, late) => sum + late) / lateness.length).toBeLessThan(2);
  });

  test("names that frame even if nobody sealed it again", () => {
    const file = decode(long);
    file.parts[1][3]++;
    expect(refusal(encode(file))).toMatchObject({ kind: "damaged", details: { frame: 1200 } });
  });

  test.each([
    ["last checksum", (file) => file.checksum++],
    ["winner", (file) => Object.assign(file.result, { winner: 3 - file.result.winner })],
  ])("fails verification with a wrong %s", (_, edit) => {
    const { frames } = read(small);
    expect(verdictOn(edited(small, edit), "a.maai")).toMatchObject({
      fault: "differs",
      firstDifferingFrame: frames,
    });
  });

  test.each([
    [(file) => Object.assign(file.setup.rules, { breaths: 0 }), "setup.rules.breaths must be"],
    [(file) => delete file.setup, "setup is missing"],
    [(file) => Object.assign(file, { frames: -1 }), "frames must be"],
    [(file) => file.parts.pop(), "parts do not add up"],
    [(file) => file.parts[0][0].push(-1), "parts[0] does not hold frames 0 to 600"],
    [(file) => file.parts[0][0].unshift(512, 1), "parts[0]"],
    [(file) => file.parts[0][1].unshift(1, 0), "parts[0]"],
    [(file) => file.parts[0].splice(2, 1, "bits"), "parts[0]"],
    [(file) => file.parts.splice(0, 1, 7), "parts[0]"],
    [(file) => delete file.result, "result is missing"],
  ])("that is sealed but makes no sense names the field (%#)", (edit, words) => {
    expect(refusal(edited(small, edit))).toMatchObject({
      kind: "damaged",
      message: expect.stringContaining(words),
    });
  });
});

describe("a cut file", () => {
  test("says so wherever it is cut, and its intact part only grows", () => {
    let intactFrames = 0;
    for (let length = 6; length < long.length; length += length < 40 || length > long.length - 20 ? 1 : 97) {
      const { kind, details } = refusal(long.subarray(0, length));
      expect(kind).toBe("cut");
      expect(details.intact?.frames ?? 0).toBeGreaterThanOrEqual(intactFrames);
      intactFrames = details.intact?.frames ?? 0;
    }
    expect(intactFrames).toBe(read(long).frames);
  });

  test("gives every whole part before the cut, as an unfinished replay that verifies", () => {
    const whole = read(long);
    const fourthPartAt = Buffer.from(long).indexOf(encode(decode(long).parts[3]));
    const cut = long.subarray(0, fourthPartAt + 5);
    const { message, details } = refusal(cut);
    expect(message).toContain("Its first 0:30 is intact");
    expect(details.intact.inputs[1]).toEqual(whole.inputs[1].slice(0, 1800));
    expect(verdictOn(writeReplay(details.intact), "b")).toMatchObject({
      ok: true,
      finished: false,
      checksum: whole.checkpoints[2],
    });
    expect(verdictOn(cut, "a")).toMatchObject({ ok: false, fault: "cut", intactFrames: 1800 });
  });

  test.each([
    ["plays differently", (file) => file.parts[0][3]++],
    ["makes no sense", (file) => file.parts[0][0].pop()],
  ])("offers nothing if what is left %s", (_, edit) => {
    expect(refusal(edited(long, edit).subarray(0, -200))).toMatchObject({
      kind: "cut",
      details: { intact: undefined },
    });
  });
});

describe("other files", () => {
  test.each([
    ["an empty file", []],
    ["text", Buffer.from('{"maai": 1}')],
    ["a picture", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10]],
    ["other msgpack", encode({ game: "chess" })],
    ["a huge film", new Uint8Array(MAX_REPLAY_BYTES + 1)],
  ])("%s is no replay", (_, bytes) => {
    expect(refusal(new Uint8Array(bytes)).kind).toBe("not-a-replay");
  });

  test.each([
    ["format", seal({ maai: 2, anything: "else" })],
    ["engine", edited(small, (file) => Object.assign(file, { engine: 99, setup: {} }))],
  ])("a newer %s asks for an update", (what, bytes) => {
    expect(refusal(bytes)).toMatchObject({
      kind: "newer",
      message: expect.stringMatching(`${what} \\d+.*Update`),
    });
  });

  test.each([
    ["larger than 7.2 MB", withValue(new Uint8Array(MAX_REPLAY_BYTES))],
    ["longer than 4 hours", edited(small, (file) => Object.assign(file, { frames: 4 * 3600 * 60 + 1 }))],
    ["nested more than 16 deep", withValue(new Uint8Array(1e6).fill(0x91))],
    ["more than 20000 lists", withValue([0xdd, 0, 0x0f, 0x42, 0x40], new Uint8Array(1e6).fill(0x90))],
    ["more than 20000 lists", withValue([0xdf, 0x7f, 0xff, 0xff, 0xff])],
    ["setup is larger", edited(small, (file) => Object.assign(file.setup, { junk: "x".repeat(40_000) }))],
  ])("a file past the limits says which: %s", (words, bytes) => {
    expect(refusal(bytes)).toMatchObject({ kind: "past-limits", message: expect.stringContaining(words) });
  });

  test("a list that claims four billion items is not believed", () => {
    expect(refusal(withValue([0xdd, 0xff, 0xff, 0xff, 0xff, 1, 2, 3])).kind).toBe("cut");
  });

  test("msgpackr's own extensions never reach it", () => {
    expect(refusal(withValue([0xd4, 0x72, 0x40, 0x90])).kind).toBe("damaged");
  });
});

describe("fuzzing", () => {
  test("mutated bytes of the golden files are refused with a one-line reason", () => {
    const dice = createDice("bytes");
    const files = GOLDEN.map(goldenBytes);
    for (let run = 0; run < 800; run++) {
      const original = files[run % files.length];
      const bytes = [...original];
      for (let edits = dice.between(1, 4); edits > 0; edits--) {
        const noise = Array.from({ length: dice.below(4) }, () => dice.below(256));
        bytes.splice(dice.below(bytes.length), dice.chance(5) ? 9999 : dice.below(4), ...noise);
      }
      if (Buffer.from(bytes).equals(original)) continue;
      expect(verdictOn(new Uint8Array(bytes), "a.maai"), `run ${run}`).toMatchObject({
        ok: false,
        message: expect.stringMatching(/^a\.maai .+$/),
      });
    }
  });

  test("mutated fields, sealed again, are refused or played, and never crash the reader", () => {
    const dice = createDice("fields");
    const oddities = [
      null,
      true,
      -1,
      0,
      1,
      0.5,
      1e12,
      Number.NaN,
      "",
      "a\nb",
      [],
      [[]],
      {},
      { $rows: ["__proto__"], a: [1] },
      new Uint8Array(2),
    ];
    const faults = new Set();
    for (let run = 0; run < 800; run++) {
      const bytes = edited(small, (file) => {
        for (let holder = file; ; ) {
          const keys = Object.keys(holder);
          const key = holder === file && dice.chance(60) ? "setup" : keys[dice.below(keys.length)];
          if (typeof holder[key] === "object" && holder[key] && dice.chance(85)) holder = holder[key];
          else return Object.assign(holder, { [key ?? 0]: oddities[dice.below(oddities.length)] });
        }
      });
      const { fault, message = "" } = verdictOn(bytes, "a.maai");
      expect(message, `run ${run}`).not.toContain("\n");
      faults.add(fault);
    }
    expect([...faults]).toEqual(expect.arrayContaining(["damaged", "differs", undefined]));
    expect({}.a).toBeUndefined();
  });
});
