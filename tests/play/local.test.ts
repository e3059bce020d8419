import { expect, test } from "vitest";
import { Action, Button, eventsBetween, outcomeOf } from "../../src/engine/index.ts";
import { idle } from "../../src/play/driver.ts";
import { createLocalDriver, person } from "../../src/play/local-driver.ts";
import { setupOf } from "../support/scene.ts";

const FRAME_MS = 1000 / 60;

/** A person against a statue, on a display of `hertz`, with the countdown behind them. */
function atTheKeys({ hertz = 60, delayFrames = 0, rules = "duel" } = {}) {
  const device = { buttons: 0 };
  const driver = createLocalDriver(setupOf({ rules }), [
    person(() => device.buttons, delayFrames),
    { controller: idle },
  ]);
  let ticks = 0;
  const tick = (buttons = 0) => {
    device.buttons = buttons;
    driver.update(5_000 + (ticks++ * 1000) / hertz);
    return driver.match.fighters[0].action;
  };
  while (driver.match.flow.frame < 180) tick();
  return { driver, tick };
}

test.each([30, 60, 75, 144, 240])("a %i Hz display plays 60 frames a second", (hertz) => {
  const { driver, tick } = atTheKeys({ hertz });
  const start = driver.match.flow.frame;
  for (let count = 0; count < 10 * hertz; count++) tick();
  expect(Math.abs(driver.match.flow.frame - start - 600)).toBeLessThanOrEqual(1);
});

test("a press is played in the update that reads it", () => {
  expect(atTheKeys().tick(Button.light)).toBe(Action.attack);
});

test("a tap between two frames is not lost", () => {
  for (let offset = 0; offset < 4; offset++) {
    const { tick } = atTheKeys({ hertz: 240 });
    for (let count = 0; count < offset; count++) tick();
    expect([Button.light, 0, 0, 0, 0].map((buttons) => tick(buttons)).at(-1)).toBe(Action.attack);
  }
});

test("offline practice can have the online input delay", () => {
  const { tick } = atTheKeys({ delayFrames: 3 });
  expect([Button.light, 0, 0, 0].map((buttons) => tick(buttons))).toEqual([
    Action.stand,
    Action.stand,
    Action.stand,
    Action.attack,
  ]);
});

test("a pause is not made up for afterwards", () => {
  const { driver } = atTheKeys();
  driver.speed = 0;
  driver.update(60_000);
  driver.speed = 1;
  driver.update(60_000 + FRAME_MS);
  expect(driver.confirmedFrame).toBe(181);
});

test("it stops at the match's end, with the outcome in its journal", () => {
  const { driver, tick } = atTheKeys({
    rules: { breaths: 1, roundSeconds: 2, allowDraws: true, flow: { resultFrames: 30 } },
  });
  expect(outcomeOf(driver.journal)).toEqual({ finished: false, winner: 0, rounds: [] });
  for (let count = 0; count < 600; count++) tick();
  expect(driver.match.flow.frame).toBe(180 + 120 + 10 + 30);
  expect(outcomeOf(driver.journal)).toEqual({
    finished: true,
    winner: 0,
    rounds: [{ winner: 0, reason: "timeout", frames: 120 }],
  });
  expect(
    eventsBetween(driver.journal, 0, 180).map(({ frame, type, amount }) => [frame, type, amount]),
  ).toEqual([
    [0, "roundStart", 1],
    [0, "countdown", 3],
    [60, "countdown", 2],
    [120, "countdown", 1],
    [179, "fight", 0],
  ]);
});
