import { describe, expect, test } from "vitest";
import { SCORE_LINES } from "../../src/engine/index.ts";
import { close, hold, play, press } from "../support/scene.ts";

const NO_WEIGHTS = Object.fromEntries(SCORE_LINES.map((line) => [line, 0]));
const sequence = { inputs: [...press("light", 0, 14), ...press("heavy", 28)] };
const light = { inputs: press("light", 0) };
const scores = (scene) => scene.fighters.map(({ score }) => score);

describe("each thing is counted apart from its weight", () => {
  test.each([
    ["cleanHit", { p1: sequence }, [3, 0]],
    ["comboHit", { p1: sequence }, [2, 0]],
    ["sequence", { p1: sequence }, [1, 0]],
    ["damage", { p1: sequence }, [31, 0]],
    ["special", { p1: { inputs: press("special", 0) } }, [1, 0]],
    ["knockdown", { p1: { inputs: press("special", 0) } }, [1, 0]],
    ["block", { p1: light, p2: { inputs: hold("guard") } }, [0, 1]],
    ["parry", { p1: light, p2: { inputs: press("parry", 3) } }, [0, 1]],
    ["dodge", { p1: light, p2: { inputs: press("evade", 2) } }, [0, 1]],
    ["engagement", { p2: { inputs: hold("guard", 0, 60) } }, [2, 1]],
    ["centre", { p1: { x: -0.4 } }, [2, 0]],
    ["exhaustion", { p1: { stamina: 5, ...light } }, [-1, 0]],
    ["whiff", { p1: { x: -3, ...light } }, [-1, 0]],
  ])("%s", (line, scene, counts) => {
    const scoring = { ...NO_WEIGHTS, [line]: 7 };
    expect(scores(close({ ...scene, rules: { scoring } }))).toEqual(counts.map((count) => count * 7));
  });
});

describe("the standard weights", () => {
  // Each scene is shorter than a second of fighting, so that no time is scored.
  test.each([
    ["a sequence", { p1: sequence }, [3 * 1 + 2 * 0.5 + 5 + 3.1, 0]],
    ["a Haymaker that lands", { p1: { inputs: press("special", 0) } }, [1 + 8 + 10 + 3, 0]],
    [
      "a Haymaker that is blocked",
      { p1: { inputs: press("special", 0) }, p2: { inputs: hold("guard") } },
      [0.5, 0.5],
    ],
    ["a parry", { p1: light, p2: { inputs: press("parry", 3) } }, [0, 2]],
    ["a dodge", { p1: light, p2: { inputs: press("evade", 2) } }, [0, 1]],
    [
      "an Evade of nothing, and a whiff",
      { p1: { x: -3, ...light }, p2: { inputs: press("evade", 2) } },
      [0, 0],
    ],
    ["exhaustion", { p1: { x: -3, stamina: 5, ...light } }, [-3, 0]],
  ])("%s", (_, scene, expected) => {
    expect(scores(close({ ...scene, frames: 55 }))).toEqual(
      expected.map((score) => expect.closeTo(score, 4)),
    );
  });

  test("a second within 3 units scores 0.1, unless guarding or retreating", () => {
    expect(scores(play({ frames: 600, p2: { inputs: hold("guard") } }))).toEqual([1, 0]);
    expect(scores(play({ frames: 600, p1: { x: 4 }, p2: { x: 6, inputs: hold("back") } }))).toEqual([1, 0]);
    expect(scores(play({ frames: 600, p1: { x: -1.501 } }))).toEqual([0, 0]);
  });
});

test("the lead is the difference over the greater score or 10, held to -1..1", () => {
  const leadWith = (cleanHit, p2 = {}) =>
    close({
      frames: 55,
      rules: { scoring: { ...NO_WEIGHTS, cleanHit, exhaustion: 30 } },
      p1: light,
      p2,
    }).fighters.map(({ lead }) => lead);
  expect(leadWith(4)).toEqual([0.4, -0.4]);
  expect(leadWith(40)).toEqual([1, -1]);
  expect(leadWith(4, { stamina: 1, inputs: press("heavy", 0) })).toEqual([1, -1]);
});

test("the lead is right to a thousandth", () => {
  const scoring = { ...NO_WEIGHTS, damage: 5.04, block: 5.04 };
  const scene = close({ rules: { scoring }, p1: light, p2: { inputs: hold("guard") } });
  expect([scores(scene), scene.p1.lead, scene.p2.lead]).toEqual([[10.08, 5.04], 0.5, -0.5]);
});
