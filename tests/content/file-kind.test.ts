import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kindOfFile } from "../../src/content/file-kind.ts";
import { ScriptSchema } from "../../src/play/script/script.ts";

test.each([
  ["replays/golden/timeout.maai", "replay"],
  ["tests/fixtures/replay-library-v1.zip", "zip"],
  ["tests/fixtures/backup-v1.json", "backup"],
  ["tests/fixtures/fighter-v1.json", "fighter"],
  ["tests/fixtures/rules/v1.json", "rules"],
  ["tests/fixtures/desync-v1.json", "desync"],
  ["tests/fixtures/config-v1.json", undefined],
  ["package.json", undefined],
  ["LICENSE", undefined],
])("%s is of the kind %s, whole or cut", (path, kind) => {
  const bytes = readFileSync(path);
  expect([kindOfFile(bytes), kindOfFile(bytes.subarray(0, bytes.length >> 1))]).toEqual([kind, kind]);
});

test.each([
  ["UTF-16", Buffer.from('\ufeff{"Format": "Maai Fighter"}', "utf16le"), "fighter"],
  ["an encoding that its reader will refuse", Buffer.from('{"name":"\xc1\xee\xe9"}', "latin1"), "rules"],
  ["a misspelt field", Buffer.from('// mine\n{"name": "Short", "roundSecnds": 5,}'), "rules"],
  ["no bytes", Buffer.alloc(0), undefined],
  ["endless nesting", Buffer.alloc(1e6, "["), undefined],
])("a file with %s", (_, bytes, kind) => {
  expect(kindOfFile(bytes)).toBe(kind);
});

test.each(Object.keys(ScriptSchema.entries))("a script is known by its field %s", (field) => {
  expect(kindOfFile(Buffer.from(`{"${field}": 1}`))).toBe("script");
});
