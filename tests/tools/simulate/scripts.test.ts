import { expect, test } from "vitest";
import { play, press } from "../../support/scene.ts";

test("only frames is required, and the rest is as at a round's start", () => {
  const fresh = {
    health: 100,
    state: "whole",
    stamina: 100,
    guard: 0,
    pressure: 0,
    momentum: 0,
    breaths: 3,
    score: 0,
    canAct: true,
  };
  const scene = play({ frames: 3 });
  expect(scene).toMatchObject({
    events: [],
    fighters: [
      { x: -1.5, ...fresh },
      { x: 1.5, ...fresh },
    ],
  });
  expect(scene.trace).toHaveLength(3);
});

test("presses that overlap hold a button for as long as any does, in any order", () => {
  const inputs = [
    { at: 4, press: " Right ", for: 2 },
    { at: 0, press: "right", for: 10 },
  ];
  expect(play({ frames: 20, p1: { inputs } }).p1.x).toBe(-1);
});

test.each([
  [{}, "frames is missing."],
  [{ frames: 10_000_001 }, "frames must be a whole number from 0 to 10000000, not 10000001."],
  [{ frames: 250_001 }, "frames must be at most 250000 to trace, not 250001."],
  [{ frames: 1, p1: { helth: 1 } }, 'p1.helth is not a known field. Did you mean "health"?'],
  [{ frames: 1, p1: { health: 101 } }, "p1.health must be a number from 0.01 to 100 here, not 101."],
  [{ frames: 1, p2: { x: 6.5 } }, "p2.x must be a number from -6 to 6 here, not 6.5."],
  [{ frames: 1, p1: { x: 1 } }, "p2.x must be at least 0.8 to the right of p1.x, which is 1, not 1.5."],
  [{ frames: 1, position: 3 }, 'position is only for "rules": "reads".'],
  [{ frames: 1, rules: { version: { toString: 1 } } }, 'version must be 1, not {"toString":1}.'],
  [{ frames: 1, rules: { version: true } }, "version must be 1, not true."],
  [{ frames: 1, stage: "brige" }, 'stage names "brige", which does not exist. Did you mean "bridge"?'],
  [{ frames: 1, p2: { fighter: "oxx" } }, 'p2.fighter names "oxx", which does not exist. Did you mean "ox"?'],
  [
    { frames: 1, p1: { inputs: press("guard+hevy", 0) } },
    'p1.inputs[0].press names "hevy", which is no button. Did you mean "heavy"?',
  ],
])("%j is refused: %s", (script, message) => {
  expect(() => play(script)).toThrow(`scene: ${message}`);
});

const LAST_BREATH = { x: 0.5, health: 1, breaths: 1 };

test.each([
  [{ frames: 10, p1: { inputs: press("light", 9) } }, undefined],
  [
    { frames: 10, p2: { inputs: press("light", 0, 10, 50) } },
    'p2.inputs[1] and 1 more were never played: "frames" stops the scene before frame 10.',
  ],
  [
    { frames: 99, p1: { x: -0.5, inputs: press("light", 0, 50) }, p2: LAST_BREATH },
    "p1.inputs[1] was never played: the match ended on frame",
  ],
  [
    { frames: 1, rules: { healthStates: { whole: { pressureCap: 2 } } }, p1: { pressure: 3 } },
    "p1.pressure starts at 2, not 3",
  ],
  [{ frames: 1, p2: { health: 1, momentum: 5 } }, "p2.momentum starts at"],
  [{ rules: "reads", p1: { meter: 1000 } }, "p1.meter starts at"],
  [{ rules: "reads", frames: 60 }, "frames did nothing"],
  [
    { rules: "reads", p1: { picks: ["jab", "jab"] }, p2: { health: 1, breaths: 1 } },
    "p1.picks[1] was never played: the match ended on turn 1.",
  ],
])("%j says what had no effect: %s", (script, words) => {
  expect(play(script).warnings).toEqual(words && [expect.stringContaining(`scene: ${words}`)]);
});
