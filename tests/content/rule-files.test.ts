import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtInRulebook, readRuleFile, rulebookFrom } from "../../src/content/rulebook.ts";
import { checkSetup, playerFrom } from "../../src/content/setup.ts";
import { BadInput, placeIn } from "../../src/parsing/bad-input.ts";
import { close, press, setupOf } from "../support/scene.ts";

const sample = readFileSync("tests/fixtures/rules/v1.json", "utf8");
const read = (contents) =>
  readRuleFile(typeof contents === "string" ? Buffer.from(contents) : contents, "mine.json");
const meaningOf = (contents) => ({ ...read(contents), file: undefined });

function faultOf(file) {
  try {
    read(typeof file === "string" || file instanceof Uint8Array ? file : JSON.stringify(file));
  } catch (error) {
    expect(error).toBeInstanceOf(BadInput);
    return error.message;
  }
}

describe("a version 1 rule file", () => {
  const rulebook = read(sample);

  test("changes what it gives, and keeps the rest", () => {
    expect(rulebook.rules).toMatchObject({
      name: "Bare knuckle",
      roundSeconds: 45,
      breaths: 3,
      guard: { limit: 70, drain: 5 },
    });
    expect(rulebook.fighters.get("ox")).toEqual({
      ...builtInRulebook().fighters.get("ox"),
      walkForward: 0.04,
    });
    expect(builtInRulebook().rules.guard.limit).toBe(100);
  });

  test("adds a fighter and a special that play, with no code", () => {
    const firstHit = (move) =>
      close({ rules: rulebook.file, p1: { fighter: "Boxer", inputs: press(move, 0) } }).first("hit");
    expect(firstHit("light")).toMatchObject({ frame: 5, damage: 6 });
    expect(firstHit("special")).toMatchObject({ frame: 9, damage: 22.5 });
  });

  test("means the same after travelling as JSON", () => {
    const arrived = rulebookFrom(JSON.parse(JSON.stringify(rulebook.file)), placeIn("The host's rules"));
    expect(arrived).toEqual(rulebook);
  });
});

describe("as people save and type it", () => {
  const clean = '{\n"name": "Café",\n"roundSeconds": 5,\n"atZero": "decision",\n"allowDraws": true\n}\n';
  const utf16 = Buffer.from(`\ufeff${clean}`, "utf16le");

  test.each([
    ["UTF-8 with a mark", `\ufeff${clean}`],
    ["UTF-16", utf16],
    ["UTF-16, big-endian", Buffer.from(utf16).swap16()],
    ["decomposed accents", clean.normalize("NFD")],
    ["Windows line ends", clean.replaceAll("\n", "\r\n")],
    ["old Mac line ends, with a comment", `// mine\n${clean}`.replaceAll("\n", "\r")],
    ["comments and a trailing comma", clean.replace("true", "true, /* why not */")],
    ["no-break spaces", clean.replaceAll(": ", ":\u00a0")],
    ["another case", clean.replace("roundSeconds", "ROUND_SECONDS").replace("decision", "Decision")],
    ["stray spaces", clean.replace('"atZero"', '" at zero "').replace('"decision"', '"decision "')],
    ["quoted figures", clean.replace("5", '"5"').replace("true", '"True"')],
  ])("%s", (_, typed) => {
    expect(meaningOf(typed)).toEqual(meaningOf(clean));
  });

  test.each([
    ["Windows-1251", Buffer.from('{"name":"\xc1\xee\xe9"}', "latin1")],
    ["Windows-1252", Buffer.from(clean, "latin1")],
    ["UTF-16 with no mark", Buffer.from('{"name":"Cafe"}', "utf16le")],
    ["UTF-16 that is cut inside a letter", utf16.subarray(0, -1)],
  ])("%s is not guessed at", (_, bytes) => {
    expect(faultOf(bytes)).toBe("mine.json is not UTF-8 text. Open it in an editor, and save it as UTF-8.");
  });

  test("ids, too, may be in any case", () => {
    const typed = { Extends: " JUDGED", Specials: { "Liver Shot": { Base: "Heavy" } }, scoring: "Standard" };
    expect(meaningOf(JSON.stringify(typed))).toEqual(
      meaningOf('{"extends":"judged","specials":{"liver-shot":{"base":"heavy"}}}'),
    );
  });

  test("null turns off the clock, and removes an optional field", () => {
    const { rules, fighters } = read(
      '{"roundSeconds":null,"fighters":{"ox":{"moves":{"forwardHeavy":null}}}}',
    );
    expect([rules.roundSeconds, fighters.get("ox").moves.forwardHeavy]).toEqual([0, undefined]);
  });

  test("an entry may extend one that comes later", () => {
    const { stages } = read('{"stages":{"c":{"extends":"b"},"b":{"extends":"dojo","edge":3}}}');
    expect(stages.get("c")).toMatchObject({ name: "c", edge: 3, walls: true });
  });
});

describe("a mistake names the file, the field and what is allowed", () => {
  const haymaker = (changes) => ({ specials: { haymaker: changes } });

  test.each(
    [
      [haymaker({ damage: 3.01 }), "specials.haymaker.damage must be a number from 1 to 3, not 3.01."],
      [haymaker({ knockback: 0.9 }), "specials.haymaker.knockback must be a number from 1 to 3, not 0.9."],
      [
        haymaker({ cooldownSeconds: 0 }),
        "specials.haymaker.cooldownSeconds must be a number above 0, up to 600, not 0.",
      ],
      [haymaker({ stamina: -1 }), "specials.haymaker.stamina must be a number above 0, up to 100, not -1."],
      [haymaker({ base: "kick" }), 'specials.haymaker.base must be one of light, heavy, grab, not "kick".'],
      [{ scoring: { parry: -2 } }, "scoring.parry must be a number from 0 to 100, not -2."],
      [{ breaths: 2.5 }, "breaths must be a whole number from 1 to 9, not 2.5."],
      [{ roundSeconds: "1,5" }, 'roundSeconds must be a number from 0 to 3600, not "1,5".'],
      [{ pressure: { speed: [5, 10] } }, "pressure.speed must be a list of 3 items, not [5,10]."],
      [
        { pressure: { speed: [5, 10, -1] } },
        "pressure.speed[2] must be a whole number from 0 to 200, not -1.",
      ],
      [{ guard: 5 }, "guard must be a group of fields in { }, not 5."],
      [{ guard: [] }, "guard must be a group of fields in { }, not []."],
      [
        '{"health": NaN}',
        'line 1, column 12: "NaN" is not JSON; figures go in digits, and names and text in straight "double quotes".',
      ],
      [{ breaths: null }, "breaths needs a value, not null."],
      [{ gaurd: {} }, 'gaurd is not a known field. Did you mean "guard"?'],
      [{ guard: { limmit: 1 } }, 'guard.limmit is not a known field. Did you mean "limit"?'],
      [{ step: { constructor: 1 } }, "step.constructor is not a known field. Choose from: frames, distance."],
      [{ breaths: 1, Breaths: 2 }, "breaths is given twice."],
      [{ fighters: { ox: {}, OX: {} } }, "fighters.OX is given twice."],
      [{ extends: "dual" }, 'extends names "dual", which does not exist. Did you mean "duel"?'],
      [
        { fighters: { ox: { special: "haymakr" } } },
        'fighters.ox.special names "haymakr", which does not exist. Did you mean "haymaker"?',
      ],
      [{ specials: { jab: { name: "Jab" } } }, "specials.jab.base is missing."],
      [{ stages: { a: { extends: "b" }, b: { extends: "a" } } }, "stages.b.extends goes round in a circle."],
      [
        { version: 2, novelty: 1 },
        "version must be 1, not 2. The file is for a newer Maai: update this one.",
      ],
      [
        { healthStates: { wounded: { percent: 80 } } },
        "healthStates.wounded.percent must be at most 75 (that of the state above), not 80.",
      ],
      [{ stamina: { max: 20 } }, "stamina.recoveredAt must be at most 20 (stamina.max), not 25."],
      [{ space: { mark: 7 } }, "stages.plateau.edge must be at least 7 (space.mark), not 6."],
      [{ stages: { bridge: { walls: true } } }, "stages.bridge.planks cannot fall on a stage with walls."],
      [
        { stages: { bridge: { planks: { count: 6, width: 1 } } } },
        "stages.bridge.planks.count must be at most 5 (to leave room for both fighters), not 6.",
      ],
      [[], "it must be a group of fields in { }, not []."],
      ["", "the file is empty."],
      ['{\n "breaths": 1\n "health": 2}', "line 3, column 2: a comma is missing."],
      ['{"breaths": 1, "breaths": 2}', 'line 1, column 16: "breaths" is given twice.'],
      ['{"__proto__": {"breaths": 1}}', 'line 1, column 2: "__proto__" cannot be a name.'],
      ['{"guard": {"limit": 1', "line 1, column 22: a closing } is missing; the file may be cut short."],
      ['{"breaths": 1e999}', "breaths must be a whole number from 1 to 9, not Infinity."],
      ["[".repeat(200_000), "line 1, column 17: it nests deeper than 16 levels."],
      [" ".repeat(256 * 1024 + 1), "the file is larger than the limit of 256 kB."],
    ].map(([file, message]) => ({ file, message })),
  )("$message", ({ file, message }) => {
    expect(faultOf(file)).toBe(`mine.json: ${message}`);
  });

  test("too many entries are refused", () => {
    const stages = Object.fromEntries(
      Array.from({ length: 70 }, (_, index) => [`s${index}`, { extends: "dojo" }]),
    );
    expect(faultOf({ stages })).toMatch(/past the limit of 64 entries/);
  });
});

describe("a setup from elsewhere", () => {
  const place = placeIn("Theirs");

  test("is checked again, with no leniency", () => {
    const setup = setupOf();
    expect(checkSetup(structuredClone(setup), place)).toEqual(setup);
    expect(() => checkSetup({ ...setup, extra: 1 }, place)).toThrow("Theirs: extra is not a known field.");
    expect(() => checkSetup({ ...setup, stage: { ...setup.stage, edge: 1e9 } }, place)).toThrow(
      /stage.edge must be/,
    );
  });

  test("a pick may pair any style with any special", () => {
    const { fighter, special } = playerFrom(builtInRulebook(), {
      name: "Guest",
      pick: { style: "ox", special: "haymaker", name: "Mine" },
    });
    expect([fighter.name, fighter.moves, special.name]).toEqual([
      "Mine",
      builtInRulebook().fighters.get("ox").moves,
      "Haymaker",
    ]);
  });
});
