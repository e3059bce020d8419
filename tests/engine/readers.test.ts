// What the picture, the sound and the CPU read from a match.

import { expect, test } from "vitest";
import {
  Button,
  canLandDecisiveBlow,
  finalFrame,
  framesUntilPlankFall,
  groundBehind,
  hundredthsOf,
  isOver,
  matchWinner,
  scoreOf,
  stepAndRecord,
} from "../../src/engine/index.ts";
import { checksum, createSnapshot, differences, load, save } from "../../src/engine/snapshot.ts";
import { newMatch } from "../support/scene.ts";

const COUNTDOWN_FRAMES = 180;

function run(match, frames, buttons0 = 0, buttons1 = 0) {
  const journal = [];
  for (let frame = 0; frame < frames; frame++) {
    stepAndRecord(match, journal, buttons0, buttons1);
  }
  return journal;
}

function fighting(choices) {
  const match = newMatch(choices);
  run(match, COUNTDOWN_FRAMES);
  return match;
}

test("a round opens with its number, then 3, 2, 1 a second apart, and FIGHT", () => {
  expect(run(newMatch(), 200).map(({ frame, type, amount }) => [frame, type, amount])).toEqual([
    [0, "roundStart", 1],
    [0, "countdown", 3],
    [60, "countdown", 2],
    [120, "countdown", 1],
    [179, "fight", 0],
  ]);
});

test("a press goes stale in the countdown, unless it is at most 4 frames early", () => {
  const attacksAfterPressing = (framesEarly) => {
    const match = newMatch();
    run(match, COUNTDOWN_FRAMES - framesEarly);
    return run(match, 10, Button.light).filter(({ type }) => type === "attack").length;
  };
  expect([4, 5].map(attacksAfterPressing)).toEqual([1, 0]);
});

test("an attack is placed at its maker, and its hit on the front of the victim", () => {
  const eventsOf = (...buttons) =>
    run(fighting({ rules: { space: { mark: 0.5 } } }), 7, ...buttons).map(({ type, x, counter }) => [
      type,
      x,
      counter,
    ]);
  expect(eventsOf(Button.light, 0)).toEqual([
    ["attack", -5000, false],
    ["hit", 1000, false],
  ]);
  expect(eventsOf(0, Button.light)).toEqual([
    ["attack", 5000, false],
    ["hit", -1000, false],
  ]);
});

test("a plank's fall is counted down only from its warning", () => {
  const planks = { count: 1, minSeconds: 1, maxSeconds: 1, warningSeconds: 1 };
  const match = fighting({ stage: "bridge", rules: { stages: { bridge: { planks } } } });
  const after = (frames) => {
    run(match, frames);
    return framesUntilPlankFall(match);
  };
  expect([59, 1, 59, 1].map(after)).toEqual([-1, 60, 1, -1]);
  expect(framesUntilPlankFall(fighting())).toBe(-1);
});

test("a Decisive Blow is on offer in a duel, and never in Reads", () => {
  const isOnOffer = (rules) => {
    const match = newMatch({ rules });
    match.fighters[1].health = 1;
    return canLandDecisiveBlow(match, match.fighters[0]);
  };
  expect(["duel", "reads"].map(isOnOffer)).toEqual([true, false]);
});

test("a snapshot takes a match back, and a difference is named by player and field", () => {
  const match = newMatch();
  const snapshot = createSnapshot();
  save(match, snapshot);
  match.fighters[0].health = 1;
  match.fighters[1].tally.parry = 2;
  expect(differences(snapshot, match.cells)).toEqual([
    { field: "p1.health", values: [10_000, 1] },
    { field: "p2.tally.parry", values: [0, 2] },
  ]);
  expect(checksum(match.cells)).not.toBe(checksum(snapshot));
  load(match, snapshot);
  expect(checksum(match.cells)).toBe(checksum(newMatch().cells));
});

test("a walk counts its frames, so that its stride can be drawn", () => {
  const match = fighting();
  run(match, 10, Button.right);
  expect(match.fighters[0].actionFrame).toBe(9);
});

test("each fighter starts with 4.5 units of ground behind them", () => {
  const match = newMatch();
  expect(match.fighters.map((fighter) => groundBehind(match, fighter))).toEqual([45_000, 45_000]);
});

test("a clock that is turned off stays at 0", () => {
  const match = fighting({ rules: { roundSeconds: 0 } });
  run(match, 5);
  expect(match.flow.clock).toBe(0);
});

test("a match has no winner while it is played, and its length stays once it is over", () => {
  const match = fighting({ rules: { breaths: 1, roundSeconds: 1 } });
  match.fighters[0].health--;
  expect(matchWinner(match)).toBe(-1);
  run(match, 500);
  // The countdown, a second of fighting, the freeze and the result.
  expect([isOver(match), matchWinner(match), finalFrame(match)]).toEqual([true, 1, 180 + 60 + 10 + 150]);
});

test("the scorecard counts deeds, points of damage and whole seconds", () => {
  const tally = { parry: 2, damage: 2250, engagement: 179 };
  expect(Object.keys(tally).map((line) => hundredthsOf(tally, line))).toEqual([200, 2250, 200]);
});

test("the judges give nothing for a turn of Reads", () => {
  const match = fighting({ rules: "reads" });
  run(match, 60, Button.light, Button.grab);
  expect(match.fighters.map((fighter) => scoreOf(match, fighter))).toEqual([0, 0]);
});
