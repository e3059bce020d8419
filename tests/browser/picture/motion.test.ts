import { expect, test } from "vitest";
import { createFrameClock, FRAME_MS } from "../../../netcode/index.ts";
import { createMotion } from "../../../src/browser/picture/motion.ts";
import { Button, DISTANCE_SCALE, Phase, xOf } from "../../../src/engine/index.ts";
import { endlessDuels } from "../../../src/tools/cli/link-trial.ts";

/** A fight on a display. `show` gives where the right-hand fighter is drawn, and how far that is from the truth. */
function fightAt(hertz) {
  const { match, game } = endlessDuels(1)();
  while (match.flow.phase !== Phase.fight) game.step(0, 0);
  const [clock, offsetsAt] = [createFrameClock(), createMotion()];
  let ticks = 0;
  function show(buttons = 0) {
    const nowMs = (ticks++ * 1000) / hertz;
    for (let due = clock.tick(nowMs); due > 0; due--) game.step(0, buttons);
    const [, offset] = offsetsAt(match, nowMs);
    return { offset, x: xOf(match.fighters[1]) / DISTANCE_SCALE + offset };
  }
  const showMany = (count, buttons) => Array.from({ length: count }, () => show(buttons));
  showMany(4 * hertz);
  return { match, game, clock, show, showMany };
}

const stepsOf = (pictures) => pictures.slice(1).map(({ x }, index) => Math.abs(x - pictures[index].x));

test.each([75, 144, 165])(
  "at %i Hz a walk moves as far in each picture, from the frame of its press",
  (hertz) => {
    const { match, show, showMany } = fightAt(hertz);
    const [{ x }, { frame }] = [show(), match.flow];
    let first = show(Button.right);
    while (match.flow.frame === frame) first = show(Button.right);
    expect(first.x).toBeGreaterThan(x);
    const steps = stepsOf(showMany(30, Button.right));
    expect(Math.min(...steps) / Math.max(...steps)).toBeGreaterThan(0.95);
  },
);

test.each([30, 60, 120, 240])("at %i Hz frames are drawn as they are", (hertz) => {
  expect(
    new Set(
      fightAt(hertz)
        .showMany(20, Button.right)
        .map(({ offset }) => offset),
    ),
  ).toEqual(new Set([0]));
});

test("a pause shows the true frame", () => {
  const { clock, showMany } = fightAt(144);
  showMany(20, Button.right);
  clock.speed = 0;
  expect(showMany(6).at(-1).offset).toBe(0);
});

/** The fighter was seen to stand for twelve frames, and had walked or dashed. */
function mistaken(buttons = Button.right) {
  const fight = fightAt(1000 / FRAME_MS);
  const { match, game } = fight;
  const past = game.createSnapshot();
  game.save(past);
  const before = fight.showMany(12).at(-1);
  game.load(past);
  for (let frame = 0; frame < 12; frame++) game.step(0, buttons);
  return { ...fight, before, jump: xOf(match.fighters[1]) / DISTANCE_SCALE - before.x };
}

test("a rollback's jump is spread over a few pictures, and then gone", () => {
  const { before, jump, showMany } = mistaken();
  const pictures = showMany(20);
  expect(Math.max(...stepsOf([before, ...pictures]))).toBeLessThan(jump / 3);
  expect(pictures.at(-1).offset).toBe(0);
});

test("a Step that was missed is made up no faster than a Step's first frame", () => {
  const { before, jump, showMany } = mistaken(Button.left | Button.evade);
  expect(jump).toBeCloseTo(-1.2);
  const pictures = showMany(25);
  expect(Math.max(...stepsOf([before, ...pictures]))).toBeLessThan(1.2 * (1 - (11 / 12) ** 2));
  expect(pictures.at(-1).offset).toBe(0);
});

test("a hit is drawn where it is, even straight after a rollback", () => {
  const { match, show } = mistaken();
  match.flow.hitstop = 5;
  expect(show().offset).toBe(0);
});

test("a rewind is no rollback", () => {
  const { game, showMany } = fightAt(60);
  const past = game.createSnapshot();
  game.save(past);
  showMany(12);
  game.load(past);
  expect(new Set(showMany(20, Button.right).map(({ offset }) => offset))).toEqual(new Set([0]));
});
