import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  distanceOf,
  isOutOfRing,
  isOver,
  isPicking,
  PICK_BUTTONS,
  ReadsMove,
  step,
} from "../../src/engine/index.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { newMatch, play } from "../support/scene.ts";

const turn = (first, second, { p1, p2, ...rest } = {}) =>
  play({ rules: "reads", p1: { ...p1, picks: [first] }, p2: { ...p2, picks: [second] }, ...rest });
const both = (scene, field) => scene.fighters.map((fighter) => fighter[field]);
const ending = (scene) => scene.all("roundEnd").map(({ winner, reason }) => [winner, reason]);

describe("neutral", () => {
  test.each([
    ["jab", "grab", 12],
    ["grab", "parry", 15],
    ["parry", "jab", 9],
    ["jab", null, 12],
    ["grab", null, 15],
    ["parry", null, 9],
  ])("%s beats %s for %i, pushes 1 and takes the advantage", (winner, loser, damage) => {
    const won = { health: 100, stance: "advantage", combo: 1, meter: 25 };
    const lost = { health: 100 - damage, stance: "disadvantage", combo: 0, meter: 9 };
    expect(turn(winner, loser)).toMatchObject({ position: 1, fighters: [won, lost] });
    expect(turn(loser, winner)).toMatchObject({ position: -1, fighters: [lost, won] });
    expect(turn(winner, loser).all("hit")).toMatchObject([{ player: 1, move: winner, damage }]);
  });

  test.each(["jab", "grab", "parry", null])("%s against the same costs each 3, and stays neutral", (move) => {
    const level = { health: 97, stance: "neutral", combo: 0, meter: 9 };
    expect(turn(move, move)).toMatchObject({ position: 0, fighters: [level, level] });
  });
});

describe("advantage against disadvantage, at a combo of 2", () => {
  const lands = (damage) => ({ damage, position: 0, combo: 3, winner: 1 });
  const stopped = { damage: 0, position: 0, combo: 0, winner: 2 };
  const special = { damage: 4 + 14, position: 1, combo: 0, winner: 1 };
  const broken = { ...stopped, position: 5 };
  const draw = { damage: 3, position: 0, combo: 0, winner: 0 };
  const DEFENCES = ["guard", "sidestep", "tech", "break", null];
  const TABLE = [
    ["light", [stopped, lands(8), lands(8), broken, lands(8)]],
    ["heavy", [lands(15), stopped, lands(15), broken, lands(15)]],
    ["throw", [lands(12), lands(12), stopped, broken, lands(12)]],
    ["special", [special, special, special, stopped, special]],
    [null, [stopped, stopped, stopped, broken, draw]],
  ];

  test.each(TABLE.flatMap(([attack, row]) => row.map((cell, column) => [attack, DEFENCES[column], cell])))(
    "%s against %s",
    (attack, defence, { damage, position, combo, winner }) => {
      const stances = combo > 0 ? ["advantage", "disadvantage"] : ["neutral", "neutral"];
      const scene = turn(attack, defence, { p1: { combo: 2 } });
      const mirrored = turn(defence, attack, { p2: { combo: 2 } });
      expect(scene).toMatchObject({ position, p1: { combo }, p2: { health: 100 - damage } });
      expect([both(scene, "stance"), scene.first("turn").winner]).toEqual([stances, winner]);
      expect(mirrored).toMatchObject({ position: 0 - position, p1: { health: 100 - damage }, p2: { combo } });
    },
  );
});

test.each([
  [1, 4, 0, 6],
  [2, 18, 1, 5],
  [3, 32, 2, 4],
  [4, 46, 3, 3],
  [6, 74, 5, 3],
])("at a combo of %i, Special deals %i and pushes %i, and Break costs %i", (combo, damage, push, cost) => {
  expect(turn("special", "guard", { p1: { combo } })).toMatchObject({
    position: push,
    p2: { health: 100 - damage },
  });
  expect(turn("light", "break", { p1: { combo } }).position).toBe(cost);
});

test("knockback is doubled on the dealer's own half, but a Break's cost is not", () => {
  expect(turn("jab", "grab", { position: -1 }).position).toBe(1);
  expect(turn("grab", "jab", { position: 3 }).position).toBe(1);
  expect(turn("special", "tech", { position: -1, p1: { combo: 3 } }).position).toBe(3);
  expect(turn("light", "break", { position: -1, p1: { combo: 1 } }).position).toBe(5);
});

describe("a full meter", () => {
  const charged = (special, defence = "guard", meter = 100) =>
    turn("special", defence, { p1: { special, meter, combo: 1 }, p2: { meter: 60 } });

  test("is spent by a Special, which counts the combo as 2 longer", () => {
    expect(charged("haymaker")).toMatchObject({ p1: { meter: 25 }, p2: { health: 68 } });
    expect(charged("haymaker", "guard", 99)).toMatchObject({
      position: 0,
      p1: { meter: 100 },
      p2: { health: 96 },
    });
  });

  test("is wasted on a Break", () => {
    expect(charged("haymaker", "break")).toMatchObject({
      position: 0,
      p1: { meter: 9 },
      p2: { health: 100 },
    });
  });

  test("is the only one that a Break wastes", () => {
    expect(charged("haymaker", "break", 50).p1.meter).toBe(59);
  });

  test("brings the fighter's own flavour", () => {
    expect(charged("haymaker").position).toBeGreaterThan(2);
    expect(charged("liver-shot")).toMatchObject({ position: 2, p2: { meter: 9 } });
    expect(charged("cross-counter").p1.meter).toBeGreaterThan(25);
    expect(charged("millstone").p2.health).toBeLessThan(68);
  });
});

describe("a round ends", () => {
  test("when health is gone, and never by a Decisive Blow", () => {
    expect(ending(turn("grab", "parry", { p2: { health: 15 } }))).toEqual([[1, "ko"]]);
    expect(ending(turn("grab", "parry", { p2: { health: 16 } }))).toEqual([]);
  });

  test("when a fighter is pushed or Breaks past their own end, unless there is a wall", () => {
    expect(ending(turn("jab", "grab", { position: 6 }))).toEqual([]);
    expect(ending(turn("jab", "grab", { position: 7 }))).toEqual([[1, "ringOut"]]);
    expect(ending(turn("break", "light", { position: -2, p2: { combo: 1 } }))).toEqual([[2, "ringOut"]]);
    expect(turn("jab", "grab", { position: 7, stage: "dojo" })).toMatchObject({
      position: 7,
      p2: { breaths: 3 },
    });
  });

  test("not at either wall, which holds the pair on the last step", () => {
    expect(turn("grab", "jab", { position: -7, stage: "dojo" }).position).toBe(-7);
    expect(turn("jab", "jab", { position: 2, stage: "dojo" }).position).toBe(2);
  });

  test("for both in a draw, and then sudden death goes to the first turn won", () => {
    const last = { health: 3, breaths: 1 };
    const scene = play({
      rules: "reads",
      p1: { ...last, picks: ["jab", "jab", "jab"] },
      p2: { ...last, picks: ["jab", "jab", "parry"] },
    });
    expect(ending(scene)).toEqual([
      [0, "ko"],
      [2, "suddenDeath"],
    ]);
  });
});

test("a turn waits for its picks, with the fighters on their marks, and is counted", () => {
  const match = newMatch({ rules: "reads" });
  for (let frame = 0; frame < 300; frame++) step(match, 0, 0);
  expect([isPicking(match), match.flow.turn, distanceOf(match)]).toEqual([true, 0, 20_000]);
  step(match, 0, PICK_BUTTONS[ReadsMove.jab]);
  expect([isPicking(match), match.flow.turn]).toEqual([false, 1]);
});

test("a fighter is out one step past their own end", () => {
  const match = newMatch({ rules: "reads" });
  const whoIsOut = (position) => [0, 1].filter((side) => isOutOfRing(match, position, side));
  expect([-8, -7, 0, 7, 8].map(whoIsOut)).toEqual([[0], [], [], [], [1]]);
});

test("a script's pick must be one of the stance's moves", () => {
  expect(() => play({ rules: "reads", p1: { picks: ["jab", "jab"] } })).toThrow(
    'p1.picks[1] must be one of light, heavy, throw, special or null in advantage, not "jab".',
  );
  expect(() => play({ frames: 1, p1: { picks: ["jab"] } })).toThrow('p1.picks is only for "rules": "reads".');
  expect(() => turn("jab", "jab", { position: 8 })).toThrow(
    "position must be a whole number from -7 to 7 here, not 8.",
  );
  expect(() => turn(null, null, { p1: { combo: 1 }, p2: { combo: 1 } })).toThrow("p2.combo must be 0");
});

test("the longest push that a file may give overflows nothing", () => {
  const rules = {
    extends: "reads",
    health: 1000,
    space: { ownHalf: 3 },
    stages: { plateau: { edge: 20 } },
    reads: { ground: 1, light: { damage: 1 }, special: { damagePerHit: 0, pushPerHit: 30 } },
  };
  const picks = [...Array(800).fill("light"), "special"];
  const scene = play({ rules, position: -1, p1: { combo: 100, picks } }, false);
  expect(ending(scene)).toEqual([[1, "ringOut"]]);
  expect(scene.p2.x).toBeGreaterThan(20);
  expect(scene.p2.x).toBeLessThan(2 ** 26 / 10_000);
});

test("whatever is pressed, the fighters never overlap and the match ends", () => {
  const fighter = fc.constantFrom("baseline", "swallow", "heron", "ox");
  const property = fc.property(
    fc.nat(),
    fc.tuple(fighter, fighter),
    fc.constantFrom("plateau", "dojo", "bridge"),
    (seed, fighters, stage) => {
      const match = newMatch({ rules: { extends: "reads", breaths: 1 }, fighters, stage });
      const dice = createDice(`${seed}`);
      let nearest = Infinity;
      while (!isOver(match) && match.flow.frame < 40_000) {
        const isSilent = !isPicking(match) || dice.below(2) === 0;
        step(match, isSilent ? 0 : 1 << dice.below(9), 1 << dice.below(12));
        nearest = Math.min(nearest, distanceOf(match));
      }
      expect([isOver(match), nearest >= 2 * match.rules.space.halfBody]).toEqual([true, true]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
