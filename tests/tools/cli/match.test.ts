import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maai, scratchFolder } from "../../support/maai.ts";

const match = (...flags) => maai("match", "--p1", "cpu:hard", "--p2", "cpu:easy", "--json", ...flags);

test("plays to the last breath, and its replay verifies", () => {
  const out = join(scratchFolder(), "new folder", "one.maai");
  const { winner, frames, checksum, rounds } = match("--seed", "1", "--out", out).json();
  expect(rounds.filter((round) => round.winner !== 3 - winner)).toHaveLength(3);
  expect(rounds.reduce((sum, round) => sum + round.frames, 0)).toBeLessThan(frames);
  expect(maai("replay", "verify", out, "--json").json()).toMatchObject([
    { ok: true, winner, frames, checksum },
  ]);
});

test("the seed decides everything", () => {
  const folder = scratchFolder();
  const [first, again, other] = ["7", "7", "8"].map((seed, index) => {
    const out = join(folder, `${index}.maai`);
    match("--seed", seed, "--stage", "bridge", "--out", out);
    return readFileSync(out);
  });
  expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
});

test("takes a rule set or a rule file, and its fighters", () => {
  expect(match("--seed", "1", "--rules", "Quick").json().rounds).toHaveLength(1);
  expect(
    match("--seed", "1", "--rules", "tests/fixtures/rules/v1.json", "--p1-fighter", "boxer").json().finished,
  ).toBe(true);
});

test.each([
  [["--p1", "cpu:brutal"], /cpu:easy, cpu:normal, cpu:hard/],
  [["--seed", "1.5"], /whole number from 0 to 4294967295/],
  [["--rules", ""], /Choose from: duel/],
  [["--stage", "moon"], /stage names "moon"/],
  [["--out", "tests"], /Cannot write tests: it is a folder/],
])("%j is refused", (flags, cause) => {
  expect(match(...flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});
