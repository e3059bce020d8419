import { expect, test } from "vitest";
import { simulate, simulateMany } from "./support/simulator.ts";
import { createToyGame } from "./support/toy-game.ts";

test("200 matches with every kind of trouble at once end as they would offline", () => {
  const total = simulateMany(0, 200, createToyGame, 600);
  // The troubles really happened.
  expect(total.rollbacks).toBeGreaterThan(10_000);
  expect(total.stalledFrames).toBeGreaterThan(10_000);
  expect(Math.min(total.notes, total.lies)).toBeGreaterThan(10_000);
  expect(total.rejoins).toBeGreaterThan(100);
  expect(total.interruptions).toBeGreaterThan(200);
});

test("the simulator catches a game with state outside its snapshot, and names the seed", () => {
  const createLeakyGame = () => {
    let steps = 0;
    return createToyGame({ fault: (cells) => cells.fill(steps++, 2) });
  };
  expect(() => simulate(7, createLeakyGame, 600)).toThrow(/^Seed 7 failed: A desync/);
});
