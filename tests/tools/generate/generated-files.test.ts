import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { generatedFiles } from "../../../src/tools/generate/generated-files.ts";

const readJson = (path) => parse(readFileSync(path, "utf8"));
const checkerOf = (name) => new Ajv({ strict: false }).compile(readJson(`public/schemas/${name}.json`));

test("the JSON Schemas and the manual's tables follow the content; if not, `npm run generate`", async () => {
  const stale = (await generatedFiles()).filter(([path, text]) => readFileSync(path, "utf8") !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test.each([
  ["fighters", "fighter"],
  ["specials", "special"],
  ["stages", "stage"],
  ["rules", "rules"],
  ["scoring", "scoring"],
])("an editor finds no fault in the built-in %s", (folder, schema) => {
  const check = checkerOf(schema);
  for (const name of readdirSync(`src/content/${folder}`)) {
    expect([name, check(readJson(`src/content/${folder}/${name}`)), check.errors]).toEqual([
      name,
      true,
      null,
    ]);
  }
});

test("an editor accepts the manual's rule file, and marks what the game would refuse", () => {
  const check = checkerOf("rules");
  expect(check(readJson("tests/fixtures/rules/v1.json"))).toBe(true);
  expect(
    [{ specials: { haymaker: { damage: 4 } } }, { gaurd: {} }, { scoring: { parry: -1 } }].map((file) =>
      check(file),
    ),
  ).toEqual([false, false, false]);
});

test("every field of a rule file is explained", () => {
  const unexplained = (schema, path) =>
    Object.entries({ ...schema.properties, ...schema.additionalProperties?.properties }).flatMap(
      ([name, field]) => [
        ...(field.description ? [] : [`${path}.${name}`]),
        ...unexplained(field, `${path}.${name}`),
      ],
    );
  expect(unexplained(readJson("public/schemas/rules.json"), "rules")).toEqual([]);
});
