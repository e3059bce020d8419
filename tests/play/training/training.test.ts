import { expect, test } from "vitest";
import { MOVE_NAMES } from "../../../src/content/schemas/move.ts";
import { Action, Button, distanceOf, Phase, xOf } from "../../../src/engine/index.ts";
import { readDamage } from "../../../src/play/training/damage.ts";
import { defaultOptions, trainingSetup } from "../../../src/play/training/options.ts";
import { describeCap } from "../../../src/play/training/situation.ts";
import { createTraining, REWIND_FRAMES } from "../../../src/play/training/training.ts";

const { light, heavy, grab, special, right, left } = Button;
const [FRESH] = defaultOptions().conditions;

function train(changes = {}) {
  const options = { ...defaultOptions(), range: "grab", ...changes };
  const recorded = [];
  let down = 0;
  const training = createTraining({
    setup: trainingSetup({ name: "Player 1", pick: { style: "baseline" } }, options, 1),
    options,
    onlineDelayFrames: 3,
    readDevice: () => down,
    onStep() {},
    onRecorded: (recording) => recorded.push(recording),
  });
  training.speed = 0;
  const hold = (buttons, frames) => {
    down = buttons;
    for (let frame = 0; frame < frames; frame++) {
      training.update(0);
      training.stepOn();
    }
  };
  const press = (buttons, frames = 60) => [hold(buttons, 1), hold(0, frames - 1)];
  const all = (type, side = 0) =>
    training.journal.filter((event) => event.type === type && event.side === side);
  const [you, dummy] = training.match.fighters;
  return { training, match: training.match, options, recorded, hold, press, all, you, dummy };
}

test.each([
  [{ behaviour: "stand" }, light, "hit", 0],
  [{ behaviour: "guard" }, heavy, "blocked", 0],
  [{ behaviour: "parry" }, light, "parry", 1],
  [{ behaviour: "parry", conditions: [FRESH, { ...FRESH, health: "broken" }] }, heavy, "parry", 1],
  [{ behaviour: "parry" }, grab, "hit", 0],
  [{ behaviour: "guard", tech: "always" }, grab, "tech", 1],
])("a dummy set to %j meets button %i with a %s", (options, button, type, side) => {
  const { press, all } = train(options);
  press(button);
  expect(all(type, side)).toHaveLength(1);
});

test("a dummy that guards after a hit takes a true combo, and blocks a late second blow", () => {
  const { training, hold, press, all } = train({ behaviour: "guardAfterHit" });
  hold(right, 6);
  for (const button of [light, light]) press(button, 15);
  press(0, 120);
  expect(readDamage(training, 0)).toEqual({ last: 8, kind: "hit", total: 16, hits: 2 });
  training.restore();
  hold(right, 6);
  press(light, 35);
  press(light);
  expect([all("hit").length, all("blocked").length]).toEqual([3, 1]);
  expect(readDamage(training, 0)).toEqual({ last: 2, kind: "chip", total: 8, hits: 1 });
});

test("a blow straight after Restore starts a new combo", () => {
  const { training, press } = train();
  press(light, 10);
  training.restore();
  press(light, 10);
  expect(readDamage(training, 0, training.restoredFrame)).toMatchObject({ total: 8, hits: 1 });
});

test.each([
  [{ behaviour: "guardAtRandom" }, light],
  [{ tech: "atRandom" }, grab],
])("%j lets some through and stops some", (options, button) => {
  const { training, press, all } = train(options);
  for (let tries = 0; tries < 40; tries++) [press(button, 30), training.restore()];
  expect(all("hit").length).toBeGreaterThan(8);
  expect(all("hit").length).toBeLessThan(32);
});

test("the dummy plays back what was recorded with it, again and again", () => {
  const { training, options, recorded, press, all } = train();
  training.toggleRecording();
  press(light, 30);
  training.toggleRecording();
  expect([all("attack", 0).length, all("attack", 1).length, recorded[0].length]).toEqual([0, 1, 30]);
  training.configure({
    ...options,
    behaviour: "playback",
    recordings: [[], recorded[0], []],
    shuffles: true,
  });
  press(0, 170);
  expect(all("attack", 1)).toHaveLength(4);
});

test("the situation is as set, and has no clock", () => {
  const condition = {
    health: "wounded",
    staminaPercent: 40,
    guardPercent: 75,
    pressure: 3,
    momentum: 4,
    special: "soon",
  };
  const { match, you, dummy, press } = train({
    conditions: [condition, FRESH],
    place: "farEdge",
    range: "heavy",
  });
  const { health, stamina, guard, pressure, momentum, cooldown } = you;
  expect([health, stamina / 6000, guard / 6000, pressure, momentum, cooldown]).toEqual([
    5000, 40, 75, 2, 4, 300,
  ]);
  expect([xOf(dummy), distanceOf(match)]).toEqual([57_000, 21_000]);
  press(0, 4000);
  expect([match.flow.phase, match.flow.round]).toEqual([Phase.fight, 1]);
});

test("a level that the health state caps is said to be, and no other", () => {
  const { match } = train();
  const asked = { ...FRESH, pressure: 3, momentum: 5 };
  const said = (health) =>
    ["pressure", "momentum"].map((level) => describeCap(match, { ...asked, health }, level));
  expect(said("cut")).toEqual([undefined, undefined]);
  expect(said("wounded")).toEqual([
    "A wounded fighter's pressure is capped at 2, so it starts there, not at 3.",
    undefined,
  ]);
  expect(said("broken")[1]).toBe("A broken fighter's momentum is capped at 0, so it starts there, not at 5.");
});

test("health and the special return after an exchange, unless told not to", () => {
  const kept = train();
  const spent = train({ keepsHealth: false, conditions: [{ ...FRESH, special: "ready" }, FRESH] });
  for (const { press } of [kept, spent]) press(special, 260);
  expect([kept.dummy.health, kept.you.cooldown, spent.dummy.health]).toEqual([10_000, 0, 7_000]);
  expect(spent.you.cooldown).toBeGreaterThan(2_000);
});

test("a round's end leads back to the situation, with no breath lost", () => {
  const { training, match, dummy, press, all } = train({ place: "farEdge" });
  for (let round = 0; round < 4; round++) {
    press(heavy, 80);
    expect(training.save()).toBe(false);
    press(0, 300);
  }
  expect([all("roundEnd").length, dummy.breaths, xOf(dummy), match.flow.phase]).toEqual([
    4,
    3,
    57_000,
    Phase.fight,
  ]);
});

test("a situation saved in mid-swing plays out the same after each restore", () => {
  const { training, press, hold, all } = train();
  press(heavy, 8);
  training.save();
  for (let tries = 0; tries < 3; tries++) [hold(left, 90), training.restore()];
  expect(all("hit").map(({ frame }) => frame)).toEqual([14, 104, 194]);
});

test("rewinding takes back state and events, as far as it remembers", () => {
  const { training, match, press, all } = train();
  press(0, 10);
  const before = [...match.cells];
  press(heavy, 50);
  training.rewind(50);
  expect([[...match.cells], all("hit")]).toEqual([before, []]);
  training.rewind(500);
  expect(match.flow.frame).toBe(0);
  press(0, REWIND_FRAMES + 100);
  training.rewind(10_000);
  expect(match.flow.frame).toBe(101);
});

test("the online delay holds a press back by that many frames", () => {
  const { press, all } = train({ isDelayed: true });
  press(light);
  expect(all("attack")[0].frame).toBe(3);
});

test("a simulated connection really rolls back, stays in step, and survives restore and rewind", () => {
  const { training, match, hold, press, all } = train({
    behaviour: "cpu",
    cpuLevel: "hard",
    pingMs: 250,
    lossPercent: 15,
  });
  for (const interrupt of [() => {}, training.restore, () => training.rewind(40)]) {
    interrupt();
    const start = match.flow.frame;
    for (let tries = 0; tries < 20; tries++) [hold(right, 20), press(light, 20)];
    expect(training.stats.rollbacks).toBeGreaterThan(0);
    expect(training.confirmedFrame - start).toBeGreaterThan(600);
    expect(training.confirmedFrame).toBeLessThan(match.flow.frame);
  }
  expect(all("hit", 1).length).toBeGreaterThan(0);
});

const as = (style) => ({ dummyPick: { style } });

test.each([
  [undefined, [Action.stand]],
  ["rise", [Action.rise]],
  ["roll", [Action.roll]],
  ["atRandom", [Action.stand, Action.rise, Action.roll]],
])("a dummy set to get up by %s does", (wakeUp, ways) => {
  const { training, press, hold, dummy } = train({ wakeUp });
  const seen = new Set();
  for (let tries = 0; tries < 15; tries++) {
    press(special, 30);
    while (dummy.action === Action.knockdown) hold(0, 1);
    seen.add(dummy.action);
    training.restore();
  }
  expect(seen).toEqual(new Set(ways));
});

test("a dummy throws the chosen move again and again, or in reply on its first free frame", () => {
  const thrower = train({ ...as("magpie"), attack: "backLight", range: "marks" });
  thrower.press(0, 300);
  expect(thrower.all("attack", 1).map(({ move }) => MOVE_NAMES[move])).toEqual(Array(3).fill("backLight"));

  const { press, all } = train({ behaviour: "guard", attack: "light", isReply: true });
  press(0, 200);
  press(light);
  // A blocked Light has 6 frames of hitstop, and 10 of stun.
  expect(all("attack", 1).map(({ frame }) => frame - all("blocked")[0].frame)).toEqual([6 + 10]);
});

test("a super that is always ready comes back after each use, and is not there otherwise", () => {
  const supers = (options) => {
    const { training, press, all } = train({ ...options, behaviour: "guard", stage: "dojo" });
    for (let tries = 0; tries < 2; tries++) press(right | special, 300);
    return [all("super").length, readDamage(training, 0).kind];
  };
  expect([supers({ hasSuper: [true, false] }), supers({})]).toEqual([
    [2, "chip"],
    [0, "chip"],
  ]);
});

test("only a fighter who has a second stance starts in it", () => {
  const { you, dummy } = train({ ...as("mantis"), inSecondStance: [true, true] });
  expect([you.stance, dummy.stance]).toEqual([0, 1]);
});
