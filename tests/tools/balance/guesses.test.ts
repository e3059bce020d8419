import { beforeAll, expect, test } from "vitest";
import { GUESS_KINDS, solveGuesses } from "../../../src/tools/balance/guesses.ts";
import { newMatch } from "../../support/scene.ts";

function solve(changes, moves) {
  const { rules, stage, fighters } = newMatch({ rules: { extends: "duel", ...changes } });
  const configs = fighters.map(({ config }) => ({ ...config, attacks: config.attacks.slice(0, moves) }));
  return solveGuesses({ rules, stage, fighters: configs }, "baseline");
}

let guesses;
beforeAll(() => {
  guesses = solve({}, 5);
});
const at = (name) => guesses.find(({ situation }) => situation === name);

test("each kind of attack and defence is in a best mix somewhere, and no blind input is safe", () => {
  for (const [side, kinds] of GUESS_KINDS.entries()) {
    const used = guesses.flatMap(({ mixes }) => mixes[side].map(({ kind }) => kind));
    expect(used).toEqual(expect.arrayContaining([...kinds]));
  }
  expect(guesses.flatMap(({ safeInputs }) => safeInputs)).toEqual([]);
});

test("a blocked Heavy costs its owner a Light, and a landed Light or a knockdown keeps their turn", () => {
  expect(at("blocked heavy").value).toBeCloseTo(-8, 0);
  expect(at("landed light").value).toBeGreaterThan(0);
  expect(at("waking from special").value).toBeGreaterThan(0);
});

test("where any press of Grab techs, mashing it with a spent special behind a guard is found to be safe", () => {
  const [toeToToe] = solve({ tech: { needsGrab: false } }, 3);
  expect(toeToToe.safeInputs).toContain("guard, mashing grab+special");
});
