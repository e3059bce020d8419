import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

const guarding = { inputs: hold("guard") };
const types = (scene) => scene.events.map(({ type }) => type);

describe("guard", () => {
  test.each([
    { move: "light", startup: 6, chip: 2, onBlock: -2, fill: 15, knockback: 0.25 },
    { move: "heavy", startup: 14, chip: 5, onBlock: -8, fill: 35, knockback: 0.8 },
  ])(
    "a blocked $move chips $chip, fills $fill and leaves $onBlock",
    ({ move, startup, chip, onBlock, fill, knockback }) => {
      const scene = close({ p1: { inputs: press(move, 0) }, p2: guarding });
      expect(scene.events).toEqual([{ frame: startup, type: "blocked", player: 1, move, damage: chip }]);
      expect(scene.p2).toMatchObject({ health: 100 - chip, guard: fill, x: 0.5 + knockback / 2 });
      expect(scene.actsAt(2, startup) - scene.actsAt(1, 0)).toBe(onBlock);
    },
  );

  test("works on its first frame", () => {
    const from = (frame) =>
      types(close({ p1: { inputs: press("light", 0) }, p2: { inputs: hold("guard", frame) } }));
    expect([from(6), from(7)]).toEqual([["blocked"], ["hit"]]);
  });

  test("does not stop a Grab", () => {
    expect(close({ p1: { inputs: press("grab", 0) }, p2: guarding }).p2.health).toBe(88);
  });

  test.each([
    [3, 1],
    [1, 1],
    [0.5, 0.5],
  ])("chip takes %d health to %d, never the last point", (health, left) => {
    const scene = close({ p1: { inputs: press("heavy", 0) }, p2: { ...guarding, health } });
    expect([scene.p2.health, types(scene).filter((type) => type !== "lastChance")]).toEqual([
      left,
      ["blocked"],
    ]);
  });

  test("its meter drains 5 a second, but not while guarding", () => {
    const scene = play({ frames: 120, p1: { guard: 50 }, p2: { guard: 50, ...guarding } });
    expect([scene.p1.guard, scene.p2.guard]).toEqual([40, 50]);
  });

  test("breaks at 100, for 40 frames of stagger, and its meter empties", () => {
    const blockWith = (guard) => close({ p1: { inputs: press("light", 0) }, p2: { guard, ...guarding } });
    const broken = blockWith(85);
    expect(types(blockWith(84.99))).toEqual(["blocked"]);
    expect(broken.first("guardBreak")).toEqual({ frame: 6, type: "guardBreak", player: 1 });
    expect(broken.p2.guard).toBe(0);
    expect(broken.actsAt(2, 6)).toBe(6 + 6 + 40);
  });
});

/** Which frames of a defence, counted from its press, stop a Heavy's first active frame. */
function framesThatStop(buttons, type, defender = {}) {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((age) => {
    const scene = close({
      p1: { inputs: press("heavy", 0) },
      p2: { ...defender, inputs: press(buttons, 14 - age) },
    });
    return scene.first(type)?.player === 2;
  });
}

describe("parry", () => {
  test.each([
    [100, 6],
    [75, 6],
    [50, 4],
    [25, 3],
  ])("at %i health has 2 frames of startup, a window of %i, and 22 frames in all", (health, window) => {
    expect(framesThatStop("parry", "parry", { health })).toEqual([2, 3, 4, 5, 6, 7].slice(0, window));
    expect(play({ frames: 40, p1: { health, inputs: press("parry", 0) } }).actsAt(1, 0)).toBe(22);
  });

  test.each([
    ["light", 6],
    ["heavy", 14],
  ])("a parried %s leaves the parrier unhurt and +12", (move, startup) => {
    const scene = close({ p1: { inputs: press(move, 0) }, p2: { inputs: press("parry", startup - 3) } });
    expect(scene.p2.health).toBe(100);
    expect(scene.actsAt(1, startup) - scene.actsAt(2, startup)).toBe(12);
  });

  test("takes 25 off the parrier's guard meter", () => {
    const { trace } = close({
      p1: { inputs: press("light", 0) },
      p2: { guard: 60, inputs: press("parry", 3) },
    });
    const drain = 5 / 60;
    expect(trace[5][1].guard - trace[6][1].guard).toBeCloseTo(25 + drain, 3);
  });

  test("loses to Grab", () => {
    expect(close({ p1: { inputs: press("grab", 0) }, p2: { inputs: press("parry", 6) } }).p2.health).toBe(88);
  });
});

describe("evades", () => {
  test("an Evade is 3 / 4 / 8, and the attack that meets it is spent", () => {
    expect(framesThatStop("evade", "dodge")).toEqual([3, 4, 5, 6]);
    expect(play({ frames: 30, p1: { inputs: press("evade", 0) } }).actsAt(1, 0)).toBe(15);
    expect(types(close({ p1: { inputs: press("heavy", 0) }, p2: { inputs: press("evade", 8) } }))).toEqual([
      "dodge",
    ]);
  });

  test("an Evade avoids a Grab, and one that avoids nothing is no dodge", () => {
    expect(types(close({ p1: { inputs: press("grab", 0) }, p2: { inputs: press("evade", 6) } }))).toEqual([
      "dodge",
    ]);
    expect(types(close({ p2: { inputs: press("evade", 6) } }))).toEqual([]);
  });

  test("a Step covers 1.2 in 12 frames, and is never invulnerable", () => {
    const scene = play({ frames: 30, p1: { inputs: press("forward+evade", 0) } });
    expect([scene.p1.x, scene.actsAt(1, 0)]).toEqual([-0.3, 12]);
    expect(framesThatStop("forward+evade", "dodge")).toEqual([]);
  });

  test("a Backdash is 2 / 4 / 12 and covers 1", () => {
    const scene = play({ frames: 30, p1: { inputs: press("back+evade", 0) } });
    expect([scene.p1.x, scene.actsAt(1, 0)]).toEqual([-2.5, 18]);
    expect(framesThatStop("back+evade", "dodge")).toEqual([2, 3, 4, 5]);
  });
});

describe("throw tech", () => {
  const grabbed = (inputs) => close({ p1: { inputs: press("grab", 0) }, p2: { inputs } });

  test("Grab pressed within 8 frames of the catch escapes unhurt, and leaves both even", () => {
    for (const at of [10, 11, 18]) {
      const scene = grabbed([...hold("guard"), ...press("grab", at)]);
      expect(scene.events).toEqual([{ frame: at, type: "tech", player: 2 }]);
      expect([scene.p2.health, scene.actsAt(2, 10)]).toEqual([100, scene.actsAt(1, 10)]);
    }
    expect(grabbed(press("grab", 19)).p2.health).toBe(88);
  });

  test("a fighter caught in the middle of something cannot tech", () => {
    expect(grabbed([...press("heavy", 5), ...press("grab", 12)]).p2.health).toBe(88);
  });

  test("a Grab cannot catch a fighter in hitstun or blockstun", () => {
    const rules = { fighters: { baseline: { moves: { light: { onHit: 30, onBlock: 30 } } } } };
    const p1 = { inputs: [...press("light", 0), ...press("grab", 24)] };
    expect(types(cornered({ rules, p1 }))).toEqual(["hit"]);
    expect(types(cornered({ rules, p1, p2: guarding }))).toEqual(["blocked"]);
  });
});

describe("Break", () => {
  const breakAt = (...frames) => press("guard+special", ...frames);
  const combo = [...press("light", 0, 14), ...press("heavy", 28)];
  const slideOf = (scene) => scene.p2.x - scene.trace[scene.first("break").frame - 1][1].x;

  test.each([
    [1, 10, 3],
    [2, 24, 2],
    [3, 50, 1],
  ])("after %i hits, slides the breaker back and leaves both even", (hits, at, distance) => {
    const scene = close({ p1: { inputs: combo.slice(0, hits) }, p2: { inputs: breakAt(at) } });
    const { frame } = scene.first("break");
    expect(slideOf(scene)).toBeCloseTo(distance, 4);
    expect(scene.actsAt(1, frame)).toBe(scene.actsAt(2, frame));
    expect(scene.trace[frame][0].combo).toBe(0);
  });

  test("works out of a stagger, as if after no hit", () => {
    const scene = close({
      p1: { inputs: press("light", 0) },
      p2: { guard: 99, inputs: [...hold("guard"), ...press("special", 30)] },
    });
    expect(slideOf(scene)).toBeCloseTo(3, 4);
  });

  test("wastes a special that is under way, and then costs no ground", () => {
    const scene = close({
      p1: { inputs: [...press("light", 0, 14), ...press("special", 28)] },
      p2: { inputs: breakAt(33) },
    });
    expect([slideOf(scene), scene.all("hit").length]).toEqual([0, 2]);
    expect(scene.p1.cooldownSeconds).toBeGreaterThan(40);
  });

  test("can be used once a round", () => {
    const scene = cornered({ p1: { inputs: press("light", 0, 60) }, p2: { inputs: breakAt(10, 70) } });
    expect(types(scene)).toEqual(["hit", "break", "hit", "specialFailed"]);
  });

  test("can carry the breaker off the edge", () => {
    const scene = close({ p1: { x: 3, inputs: press("light", 0) }, p2: { x: 4, inputs: breakAt(10) } });
    expect(scene.first("roundEnd")).toMatchObject({ winner: 1, reason: "ringOut" });
  });

  test("both may Break out of a trade", () => {
    const inputs = [...press("light", 0), ...breakAt(10)];
    const scene = close({ p1: { inputs }, p2: { inputs } });
    expect([scene.all("break").length, scene.p1.x, scene.p2.x]).toEqual([2, -3.5, 3.5]);
  });
});
