import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  readFighterCode,
  readFighterFile,
  writeFighterCode,
  writeFighterFile,
} from "../../src/content/creator/fighter-file.ts";
import { nameFrom, shuffledLook, starterFighter, toggled } from "../../src/content/creator/wardrobe.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { playerFrom } from "../../src/content/setup.ts";

const sample = readFileSync("tests/fixtures/fighter-v1.json", "utf8");
const read = (text) => readFighterFile(new TextEncoder().encode(text), "f.json");
const changed = (changes) => JSON.stringify({ ...JSON.parse(sample), ...changes });

test("a version 1 file and link open, and give a fighter with the figures of their style", () => {
  const fighter = read(sample);
  expect(readFighterCode(readFileSync("tests/fixtures/fighter-link-v1.txt", "utf8").trim())).toEqual(fighter);
  const player = playerFrom(builtInRulebook(), { name: "Player", pick: fighter });
  expect([player.fighter.name, player.special.name]).toEqual(["Kestrel", "Haymaker"]);
  expect(player.fighter.moves).toEqual(builtInRulebook().fighters.get("swallow").moves);
});

test("any name and look survive a file and a link", () => {
  const chances = fc.infiniteStream(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }));
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 80, size: "max" }), chances, (typed, chance) => {
      const look = shuffledLook(starterFighter().look, () => chance.next().value);
      const fighter = { ...starterFighter(), name: nameFrom(typed), look };
      expect(read(writeFighterFile(fighter))).toEqual(fighter);
      expect(readFighterCode(`${writeFighterCode(fighter)}.`)).toEqual(fighter);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(["", "  ", "a\u00a0b", `${"a".repeat(63)} b`, `${"a".repeat(63)}🐦`])(
  "the name %j survives too",
  (typed) => {
    const fighter = { ...starterFighter(), name: nameFrom(typed) };
    expect(read(writeFighterFile(fighter))).toEqual(fighter);
    expect(fighter.name.isWellFormed()).toBe(true);
  },
);

test("a file may be typed loosely", () => {
  expect(
    read(`// mine\n${sample.replace('"swallow"', '" Swallow"').replace('"format"', '"Format"')}`),
  ).toEqual(read(sample));
});

test.each([
  [changed({ moves: { light: { damage: 99 } } }), "f.json: moves is not a known field."],
  [changed({ style: "swalow" }), 'Did you mean "swallow"?'],
  [changed({ version: 3 }), "f.json came from a newer Maai."],
  [changed({ version: undefined }), "f.json: version is missing."],
  [changed({ format: "maai-backup" }), "Import it on the Profile page."],
  ["[]", "f.json is not a fighter file"],
])("a faulty file says what is wrong (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a link that was cut short says so", () => {
  const code = writeFighterCode(starterFighter());
  for (const length of [0, 1, 50, code.length - 2])
    expect(() => readFighterCode(code.slice(0, length))).toThrow("cut short");
});

test("one thing is worn on top of the head, and four things in all", () => {
  expect(toggled(["hat", "scarf"], "crown")).toEqual(["scarf", "crown"]);
  expect(toggled(["scarf", "cape", "gourd", "beads"], "halo")).toEqual(["cape", "gourd", "beads", "halo"]);
  expect(toggled(["scarf", "cape"], "scarf")).toEqual(["cape"]);
});
