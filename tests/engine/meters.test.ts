import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

describe("health states", () => {
  test.each([
    [75.01, "whole"],
    [75, "cut"],
    [50.01, "cut"],
    [50, "wounded"],
    [25.01, "wounded"],
    [25, "broken"],
  ])("%d health is %s", (health, state) => {
    expect(play({ frames: 1, p1: { health } }).p1.state).toBe(state);
  });

  describe.each([
    { health: 100, speed: 1, fill: 1, advantage: 0 },
    { health: 75, speed: 0.95, fill: 1.1, advantage: 0 },
    { health: 50, speed: 0.9, fill: 1.2, advantage: -2 },
    { health: 25, speed: 0.85, fill: 1.3, advantage: -4 },
  ])("at $health health", ({ health, speed, fill, advantage }) => {
    test(`speed is x${speed}`, () => {
      expect(play({ frames: 20, p1: { health, inputs: hold("forward") } }).p1.x).toBeCloseTo(-1.5 + speed, 4);
    });

    test(`guard fill is x${fill}`, () => {
      const scene = close({ p1: { inputs: press("heavy", 0) }, p2: { health, inputs: hold("guard") } });
      expect(scene.p2.guard).toBeCloseTo(35 * fill, 4);
    });

    test(`own advantage changes by ${advantage}, on hit and on block`, () => {
      const advantageAgainst = (inputs) => {
        const scene = close({ p1: { health, inputs: press("light", 0) }, p2: { inputs } });
        return scene.actsAt(2, 6) - scene.actsAt(1, 0);
      };
      expect([advantageAgainst([]), advantageAgainst(hold("guard"))]).toEqual([
        4 + advantage,
        -2 + advantage,
      ]);
    });
  });

  test.each([
    [100, 180],
    [75, 150],
    [50, 150],
  ])("at %i health a level of pressure drains in %i frames", (health, frames) => {
    const { trace } = play({ frames: 200, p1: { health, pressure: 1 } });
    expect(trace.findIndex(([p1]) => p1.pressure === 0) + 1).toBe(frames);
  });

  test("Wounded caps pressure at 2, and Broken has no pressure or momentum", () => {
    const afterCounter = (health) =>
      close({
        frames: 10,
        p1: { health, pressure: 2, inputs: press("light", 0) },
        p2: { inputs: press("heavy", 0) },
      }).p1;
    expect([75, 50, 25].map(afterCounter)).toMatchObject([
      { pressure: 3, momentum: 2 },
      { pressure: 2, momentum: 2 },
      { pressure: 0, momentum: 0 },
    ]);
  });

  test("chip into Broken takes pressure and momentum away", () => {
    const p2 = { health: 26, pressure: 2, momentum: 4, inputs: hold("guard") };
    expect(close({ frames: 7, p1: { inputs: press("light", 0) }, p2 }).p2).toMatchObject({
      pressure: 0,
      momentum: 0,
    });
  });

  test.each([
    ["light", 8, 12],
    ["heavy", 5, 7],
  ])("%s hits take a Whole fighter to Broken in %i to %i", (move, fewest, most) => {
    const inputs = press(move, ...Array.from({ length: 12 }, (_, index) => index * 200));
    const { trace, all } = cornered({ frames: 2400, p1: { inputs } });
    const brokenAt = trace.findIndex(([, p2]) => p2.state === "broken");
    const hits = all("hit").filter(({ frame }) => frame <= brokenAt).length;
    expect(hits).toBeGreaterThanOrEqual(fewest);
    expect(hits).toBeLessThanOrEqual(most);
  });
});

describe("pressure", () => {
  test("rises with each hit of a combo after the first, and falls when hit", () => {
    const scene = close({
      frames: 50,
      p1: { inputs: [...press("light", 0, 14), ...press("heavy", 28)] },
      p2: { pressure: 3 },
    });
    expect([6, 20, 42].map((frame) => scene.trace[frame].map(({ pressure }) => pressure))).toEqual([
      [0, 2],
      [1, 1],
      [2, 0],
    ]);
  });

  test.each([
    [1, 1.05, 6],
    [2, 1.1, 5],
    [3, 1.15, 4],
  ])("level %i gives x%d speed and a Light of %i frames", (pressure, speed, startup) => {
    expect(play({ frames: 20, p1: { pressure, inputs: hold("forward") } }).p1.x).toBeCloseTo(-1.5 + speed, 4);
    expect(close({ p1: { pressure, inputs: press("light", 0) } }).first("hit").frame).toBe(startup);
  });
});

describe("momentum", () => {
  test.each([
    [2, 1, 1],
    [3, 1.1, 1.2],
    [4, 1.15, 1.3],
    [5, 1.25, 1.5],
  ])("level %i gives x%d damage, and x%d chip and guard fill", (momentum, damage, guard) => {
    const p1 = { momentum, inputs: press("heavy", 0) };
    const blocked = close({ p1, p2: { inputs: hold("guard") } });
    expect(close({ p1 }).first("hit").damage).toBeCloseTo(15 * damage, 4);
    expect(blocked.first("blocked").damage).toBeCloseTo(5 * guard, 4);
    expect(blocked.p2.guard).toBeCloseTo(35 * guard, 4);
  });

  test("gains 1 for a hit and 2 for a parry, and loses 1 when hit", () => {
    const p1 = { inputs: press("light", 0) };
    expect(close({ frames: 10, p1, p2: { momentum: 3 } }).fighters.map(({ momentum }) => momentum)).toEqual([
      1, 2,
    ]);
    expect(close({ frames: 10, p1, p2: { inputs: press("parry", 3) } }).p2.momentum).toBe(2);
  });

  test("after 210 frames with no change, loses 1 every 60", () => {
    const { trace } = play({ frames: 410, p1: { momentum: 3 } });
    expect([2, 1, 0].map((level) => trace.findIndex(([p1]) => p1.momentum === level) + 1)).toEqual([
      270, 330, 390,
    ]);
  });
});

describe("stamina", () => {
  test("returns at 25 a second, up to 100, and defence and movement are free", () => {
    const inputs = [...press("parry", 0), ...press("back+evade", 25), ...hold("guard", 45)];
    const scene = play({ frames: 60, p1: { stamina: 10, inputs }, p2: { stamina: 90 } });
    expect([scene.p1.stamina, scene.p2.stamina]).toEqual([35, 100]);
  });

  test("a normal attack may overdraw, and exhausts", () => {
    const scene = close({ frames: 20, p1: { stamina: 5, inputs: press("heavy", 0) } });
    expect(scene.events).toMatchObject([
      { frame: 0, type: "exhausted", player: 1 },
      { type: "hit", damage: 15 },
    ]);
    expect(scene.p1.stamina).toBe(0);
  });

  test("exhaustion halves recovery, allows no attack, and lasts until stamina is back at 25", () => {
    const scene = close({ frames: 200, p1: { x: -3, stamina: 10, inputs: press("light", 0, 60) } });
    expect(scene.trace[60][0].action).toBe("stand");
    expect(scene.trace[18 + 59][0].stamina).toBe(12.5);
    expect(scene.actsAt(1, 0)).toBe(18 + 120);
  });

  test("exhaustion lasts at least 2 seconds", () => {
    expect(play({ frames: 200, rules: { stamina: { regain: 500 } }, p1: { stamina: 0 } }).actsAt(1, 0)).toBe(
      120,
    );
  });
});
