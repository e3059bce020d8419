import { expect, test } from "vitest";
import { ACHIEVEMENTS, lockOn, progressOf } from "../../src/analysis/achievements.ts";
import { countOf, countsIn } from "../../src/analysis/match-counts.ts";
import { ACCESSORIES } from "../../src/content/schemas/look.ts";
import { Action, Button } from "../../src/engine/index.ts";
import { on, played, quickWin } from "./played.ts";

const count = (counter, match, side = 0) => countOf(countsIn({ ...match, side }), counter);
const both = (counter, match) => [count(counter, match, 0), count(counter, match, 1)];

test("a win by ring-out is the winner's alone, and the loser has only played", () => {
  expect(countsIn(quickWin())).toEqual({
    "cpu.matches": 1,
    "cpu.wins": 1,
    "cpu.roundsWon": 1,
    "cpu.hits": 1,
    "cpu.ringOuts": 1,
    "cpu.flawlessRounds": 1,
  });
  expect(countsIn({ ...quickWin(), side: 1, kind: "online" })).toEqual({ "online.matches": 1 });
});

test.each([
  ["parries", { p1: on(3, Button.parry), p2: on(0, Button.light) }],
  ["dodges", { p1: on(3, Button.evade), p2: on(0, Button.light) }],
  ["counterHits", { p1: on(0, Button.light), p2: on(0, Button.heavy) }],
  [
    "decisiveBlows",
    { p1: on(0, Button.heavy), arrange: ([, victim]) => Object.assign(victim, { health: 2_500 }) },
  ],
  ["decisions", { rules: "judged", roundSeconds: 2, p1: on(0, Button.light) }],
  [
    "sequences",
    {
      x: 5.5,
      stage: "dojo",
      p1: (frame) => (frame === 0 || frame === 14 ? Button.light : frame === 28 ? Button.heavy : 0),
    },
  ],
])("%s count for the one who did it", (counter, script) => {
  expect(both(counter, played(script))).toEqual([1, 0]);
});

const changed = (moves) => ({ fighters: { baseline: { moves } } });
const SUPER = Button.right | Button.special;

test.each([
  ["momentum", { momentum: 5 }, 0, 0],
  ["the last chance", { health: 2_500 }, 70, 1],
])("a super of several hits, earned by %s, lands once", (_, state, frame, lastChances) => {
  const rules = { ...changed({ super: { active: 3, hits: [0, 1, 2] } }), supers: { lastChanceSeconds: 1 } };
  const match = played({ rules, p1: on(frame, SUPER), arrange: ([own]) => Object.assign(own, state) });
  expect([count("hits", match), both("supers", match), count("lastChances", match)]).toEqual([
    3,
    [1, 0],
    lastChances,
  ]);
});

test("armour counts for whoever wears it", () => {
  const rules = changed({ heavy: { armour: { from: 0, hits: 1 } } });
  expect(both("absorbed", played({ rules, p1: on(0, Button.heavy), p2: on(0, Button.light) }))).toEqual([
    1, 0,
  ]);
});

test("a draw is a draw for both", () => {
  const match = played({ roundSeconds: 1, allowDraws: true });
  expect([both("draws", match), both("wins", match)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test("chip damage spoils a flawless round", () => {
  const p1 = (frame) => (frame < 40 ? Button.guard : frame === 41 ? Button.heavy : 0);
  const match = played({ x: 5.4, p1, p2: on(0, Button.light) });
  expect([count("wins", match), count("flawlessRounds", match)]).toEqual([1, 0]);
});

test.each([
  [74.99, 0],
  [75, 1],
])("a round won after losing %d health is %i comebacks", (damage, comebacks) => {
  const { journal, ...match } = quickWin();
  const hit = { ...journal.find(({ type }) => type === "hit"), side: 1, amount: Math.round(damage * 100) };
  expect(count("comebacks", { ...match, journal: [hit, ...journal] })).toBe(comebacks);
});

test("damage from a round that was lost is not held against the next", () => {
  const { journal, ...match } = quickWin();
  const lost = journal
    .filter(({ type }) => type === "hit" || type === "roundEnd")
    .map((event) => ({ ...event, side: 1, amount: 10_000 }));
  const twoRounds = { ...match, journal: [...lost, ...journal] };
  expect([count("flawlessRounds", twoRounds), count("comebacks", twoRounds)]).toEqual([1, 0]);
});

test.each([
  ["special", 1],
  ["heavy", 0],
])("a Break out of a combo that ends in a %s is %i reads", (ender, reads) => {
  const p2 = (frame) => (frame === 0 || frame === 14 ? Button.light : frame === 28 ? Button[ender] : 0);
  const p1 = (frame, { fighters }) =>
    frame === 31 && fighters[0].action === Action.hitstun ? Button.guard | Button.special : 0;
  const match = played({ p1, p2 });
  expect(match.journal.filter(({ type }) => type === "break")).toHaveLength(1);
  expect(both("specialsRead", match)).toEqual([reads, 0]);
});

test("at least twelve achievements each unlock an accessory of its own", () => {
  const locked = ACCESSORIES.filter((accessory) => lockOn(accessory, {}));
  expect(locked.length).toBeGreaterThanOrEqual(12);
  expect(locked).toHaveLength(ACHIEVEMENTS.filter(({ reward }) => reward).length);
});

test("the crown takes 10 wins of any kind, and the banner a win online", () => {
  const nine = { "cpu.wins": 8, "local.wins": 1 };
  expect(progressOf(lockOn("crown", nine), nine)).toBe(9);
  expect(lockOn("banner", nine)).toBeDefined();
  for (const accessory of ["crown", "banner"])
    expect(lockOn(accessory, { ...nine, "online.wins": 1 })).toBeUndefined();
});
