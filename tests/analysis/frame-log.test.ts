import { expect, test } from "vitest";
import { statesOf } from "../../replays/player.ts";
import { createFrameLog, inputRuns, logFrame, meterRuns } from "../../src/analysis/frame-log.ts";
import { Button } from "../../src/engine/index.ts";
import { advantageText } from "../../src/screens/match/frame-data.tsx";
import { FIGHT, staged } from "../replays/samples.ts";

function logOf(...scene) {
  const log = createFrameLog();
  for (const match of statesOf(staged(...scene))) logFrame(log, match);
  return log;
}
const meter = (log, frame) =>
  meterRuns(log, FIGHT + frame).map((runs) =>
    runs.map(({ value, frames }) => `${value} ${frames}`).join(", "),
  );

test("the meter shows a Light as 6, 2 and 10, without the hitstop, and holds it", () => {
  expect(meter(logOf([["light", 0]], []), 110)).toEqual([
    "startup 6, active 2, recovery 10, free 4",
    "free 6, stun 16",
  ]);
});

test("it shows nothing of the future, and starts afresh after a lull", () => {
  const log = logOf(
    [
      ["light", 0],
      ["heavy", 70],
    ],
    [],
    { mark: 2 },
  );
  expect([0, 3, 72].map((frame) => meter(log, frame)[0])).toEqual(["", "startup 3", "startup 2"]);
});

test.each([
  ["a Light on hit", [["light", 0]], [], "+4", "−4"],
  ["a Heavy on block", [["heavy", 0]], [["guard", 0, 60]], "−8", "+8"],
  ["a Grab", [["grab", 0]], [], "+4", "−4"],
  ["a parry", [["light", 0]], [["parry", 2]], "−12", "+12"],
  ["a trade", [["light", 0]], [["light", 0]], "0", "0"],
  ["no contact", [], [], "", ""],
])("the advantage after %s is the rules' own", (_, first, second, ...texts) => {
  const log = logOf(first, second);
  expect([0, 1].map((side) => advantageText(log, side, FIGHT + 100))).toEqual(texts);
});

test("the inputs are listed newest first, with their lengths", () => {
  const log = logOf(
    [
      ["right", 0, 7],
      ["light", 7, 2],
    ],
    [],
  );
  expect(inputRuns(log, 0, FIGHT + 12, 3)).toEqual([
    { value: 0, frames: 3 },
    { value: Button.light, frames: 2 },
    { value: Button.right, frames: 7 },
  ]);
});

const withLight = (light) => ({ rules: { fighters: { baseline: { moves: { light } } } } });

test("each hit of a move has a block of its own", () => {
  const log = logOf([["light", 0]], [], withLight({ active: 9, hits: [0, 3, 7] }));
  expect(meter(log, 110)[0]).toMatch(/^startup 6, active 3, nextHit 4, active 2, recovery 10/);
});

test("a projectile's flight keeps the exchange open until it lands", () => {
  const log = logOf([["light", 0]], [], { ...withLight({ projectile: { speed: 0.05, range: 9 } }), mark: 2 });
  // From a reach of 1.5, it crosses the other 2.5 units in 50 frames.
  expect(meter(log, 115)[1]).toMatch(/^free 56, stun/);
  expect(meter(log, 115)[0]).toMatch(/^startup 6, active 2, recovery 10, flight 38/);
});
