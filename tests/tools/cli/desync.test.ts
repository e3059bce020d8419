import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../../support/maai.ts";

// In the sample, player 2's game gave player 1 five more Breaks.
const SAMPLE = "tests/fixtures/desync-v1.json";
const sample = JSON.parse(readFileSync(SAMPLE, "utf8"));

function explain(changes, ...flags) {
  const path = join(scratchFolder(), "report.json");
  writeFileSync(path, JSON.stringify({ ...sample, ...changes }));
  return maai("desync", path, ...flags);
}

test("names the first frame, the fields, and the player whose game strayed", () => {
  const { status, stdout } = maai("desync", SAMPLE);
  expect(status).toBe(0);
  expect(stdout).toContain(`first differ on frame ${sample.frame}.`);
  expect(stdout).toMatch(/p1\.breaksLeft +1 +6 +1\n/);
  expect(stdout).toContain("Player 2's game strayed");
});

test("needs only checksums to tell who strayed, and blames nobody for another engine's match", () => {
  const checksums = sample.checksums.toReversed();
  expect(explain({ checksums, states: [null, null] }, "--json").json()).toMatchObject({
    fields: [],
    strayed: [1],
  });
  expect(explain({ engine: 999 }, "--json").json()).toMatchObject({
    fields: [{ here: null }],
    strayed: null,
  });
});

test("a file that is no report is bad input, in one line", () => {
  const { status, stderr } = maai("desync", "package.json");
  expect(status).toBe(2);
  expect(stderr).toMatch(/^.*package\.json is not a whole desync report.*\n$/);
});
