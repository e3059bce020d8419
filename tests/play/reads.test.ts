import { expect, test } from "vitest";
import { FRAME_MS } from "../../netcode/index.ts";
import { checkPlayback, createRecorder } from "../../replays/index.ts";
import { readBanner } from "../../src/browser/picture/hud/banner.ts";
import { readTrail } from "../../src/browser/picture/hud/damage.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import {
  Button,
  isOver,
  isPicking,
  MoveId,
  PICK_BUTTONS,
  ReadsMove,
  stepAndRecord,
} from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { createReadsDriver } from "../../src/play/reads-driver.ts";
import { setupOf } from "../support/scene.ts";

/** Two people, unless an opponent is given, at the first pick. */
function openWindow(opponent) {
  const setup = setupOf({ rules: "reads", breaths: 1 });
  const held = [0, 0];
  const recorder = createRecorder(setup);
  const people = held.map((_, side) => ({ readDevice: () => held[side] }));
  const driver = createReadsDriver(setup, [people[0], opponent ?? people[1]], recorder.record);
  let ticks = 0;
  const run = (ms) => {
    for (let left = Math.round(ms / FRAME_MS); left > 0; left--) driver.update(++ticks * FRAME_MS);
  };
  const yieldToPage = () => {
    do run(FRAME_MS);
    while (!driver.isOpen && !isOver(driver.match));
  };
  yieldToPage();
  const healths = () => driver.match.fighters.map(({ health }) => health / 100);
  return { driver, held, run, yieldToPage, healths, recorder };
}

test("no frame passes, and nothing of a pick reaches the match, until both have picked", () => {
  const { driver, held, run, yieldToPage, healths } = openWindow();
  const before = [...driver.match.cells];
  held[0] = Button.light;
  run(3000);
  expect([...driver.match.cells]).toEqual(before);
  expect([driver.hasPicked(0), driver.hasPicked(1)]).toEqual([true, false]);
  held[1] = Button.grab;
  yieldToPage();
  expect(healths()).toEqual([100, 88]);
});

test("a pick is final, and a move of another role is no pick", () => {
  const { driver } = openWindow();
  driver.pick(0, ReadsMove.light);
  expect(driver.hasPicked(0)).toBe(false);
  driver.pick(0, ReadsMove.parry);
  driver.pick(0, ReadsMove.jab);
  expect(driver.pickOf(0)).toBe(ReadsMove.parry);
});

test("a button held from the last turn picks nothing", () => {
  const { driver, held, run, yieldToPage } = openWindow();
  held.fill(Button.light);
  yieldToPage();
  run(100);
  expect([driver.match.flow.turn, driver.hasPicked(0)]).toEqual([1, false]);
});

test("after 7 seconds, no pick loses to any pick", () => {
  const { driver, run, yieldToPage, healths } = openWindow();
  driver.pick(1, ReadsMove.parry);
  run(6900);
  expect(driver.isOpen).toBe(true);
  run(200);
  yieldToPage();
  expect(healths()).toEqual([91, 100]);
  expect(driver.msLeft(0)).toBe(7000);
});

test("a pause stops the time, and so does waiting for a screen to be passed", () => {
  const { driver, run } = openWindow();
  driver.speed = 0;
  run(10_000);
  driver.speed = 1;
  driver.isTimed = [true, false];
  run(2000);
  expect([Math.round(driver.msLeft(0)), driver.msLeft(1)]).toEqual([5000, 7000]);
});

test("a controller is waited for until it is ready, and is asked once for its pick", () => {
  let isReady = false;
  let picksAsked = 0;
  const controller = ({ flow }) => {
    if (flow.turnFrame === 0) picksAsked++;
    return Button.parry;
  };
  const { driver, run, yieldToPage, healths } = openWindow({ controller, isReady: () => isReady });
  picksAsked = 0;
  driver.pick(0, ReadsMove.grab);
  run(20_000);
  isReady = true;
  yieldToPage();
  expect([picksAsked, ...healths()]).toEqual([1, 100, 85]);
});

test("nothing is left hanging on the screen while the players think", () => {
  const { driver, yieldToPage } = openWindow();
  expect(readBanner(driver)).toBeUndefined();
  driver.pick(0, ReadsMove.jab);
  driver.pick(1, ReadsMove.grab);
  yieldToPage();
  expect(readTrail(driver, 1)).toBe(0.88);
});

test("a player who never picks loses to the CPU, in a replay that holds no thinking time", () => {
  const { driver, run, recorder } = openWindow({ controller: createCpu("normal", 1, 5) });
  while (!isOver(driver.match)) run(1000);
  const replay = recorder.replay();
  expect(replay.result.winner).toBe(2);
  expect(replay.result.rounds[0].frames / driver.match.flow.turn).toBeLessThan(180);
  expect(() => checkPlayback(replay, "reads")).not.toThrow();
});

test.each([...builtInRulebook("reads").fighters.keys()])(
  "%s has the same health as anybody, and acts out a Special that does the rules' damage",
  (style) => {
    const setup = setupOf({ rules: "reads", fighters: [style, "baseline"] });
    const match = matchFrom(setup);
    const journal = [];
    for (const picks of [
      ["jab", "grab"],
      ["heavy", "guard"],
      ["special", "guard"],
    ]) {
      while (!isPicking(match)) stepAndRecord(match, journal, 0, 0);
      stepAndRecord(match, journal, ...picks.map((pick) => PICK_BUTTONS[ReadsMove[pick]]));
    }
    while (!isPicking(match)) stepAndRecord(match, journal, 0, 0);
    const thrown = journal.filter(({ type, side }) => type === "attack" && side === 0);
    expect(thrown.map(({ move }) => move)).toEqual([MoveId.light, MoveId.heavy, MoveId.special]);
    expect(match.fighters.map(({ health }) => health / 100)).toEqual([100, 100 - 12 - 15 - 18]);
  },
);
