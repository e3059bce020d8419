import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

const special = press("special", 0);
const refusals = (scene) => scene.all("specialFailed").map(({ reason }) => reason);

describe("Haymaker", () => {
  test("is a Heavy with x2 damage and x2.5 knockback, for 40 stamina", () => {
    const scene = close({ p1: { inputs: special } });
    expect(scene.events).toMatchObject([
      { frame: 0, type: "specialUsed", player: 1 },
      { frame: 14, type: "hit", move: "special", damage: 30 },
      { frame: 14, type: "knockdown", player: 1 },
    ]);
    expect([scene.p2.x, scene.trace[0][0].stamina]).toEqual([0.5 + 2, 60]);
  });

  test("floors the victim for 3 seconds, in which they cannot be hit", () => {
    const inputs = [...special, ...press("light", 60), ...press("grab", 100), ...press("heavy", 150)];
    const scene = cornered({ frames: 260, p1: { inputs } });
    expect(scene.actsAt(2, 14)).toBe(14 + 10 + 180);
    expect(scene.all("hit")).toHaveLength(1);
  });

  test("cools down for 45 seconds from its use, though it whiffs", () => {
    const scene = play({ frames: 2800, p1: { inputs: press("special", 0, 2698, 2700) } });
    expect(scene.events).toMatchObject([
      { frame: 0, type: "specialUsed" },
      { frame: 2698, type: "specialFailed", reason: "cooldown" },
      { frame: 2699, type: "specialReady" },
      { frame: 2700, type: "specialUsed" },
    ]);
  });

  test("its cooldown stands still in hitstop, and is clear at the next round's start", () => {
    const { trace } = close({ frames: 400, p1: { inputs: special }, p2: { health: 26 } });
    const landed = close({ p1: { inputs: special } }).trace;
    expect(landed[24][0].cooldownSeconds).toBe(landed[14][0].cooldownSeconds);
    expect(trace.at(-1)[0].cooldownSeconds).toBe(0);
  });

  test("counts as a Heavy for a Decisive Blow", () => {
    expect(close({ p1: { inputs: special }, p2: { health: 25 } }).first("roundEnd").reason).toBe("decisive");
  });

  test("a knockdown during a special ends it, and its cost stays spent", () => {
    const scene = close({ p1: { inputs: special }, p2: { inputs: press("special", 5) } });
    expect(scene.all("hit")).toMatchObject([{ player: 1, damage: 45, counter: true }]);
    expect(scene.trace[14][1]).toMatchObject({ action: "knockdown", stamina: expect.closeTo(60, 0) });
    expect(scene.p2.cooldownSeconds).toBeGreaterThan(40);
  });
});

describe("refusals", () => {
  test("exactly enough stamina will do, and any less is refused at no cost", () => {
    const short = play({ frames: 1, p1: { stamina: 39.99, inputs: special } });
    expect(play({ frames: 1, p1: { stamina: 40, inputs: special } }).first("specialUsed")).toBeDefined();
    expect(refusals(short)).toEqual(["stamina"]);
    expect(short.p1).toMatchObject({
      cooldownSeconds: 0,
      canAct: true,
      stamina: expect.closeTo(39.99 + 25 / 60, 3),
    });
  });

  test("the reasons are checked in the order state, cooldown, stamina", () => {
    const scene = play({ frames: 80, p1: { stamina: 45, inputs: press("special", 0, 10, 50) } });
    expect(refusals(scene)).toEqual(["state", "cooldown"]);
  });

  test("a waiting special that another press replaces is refused too", () => {
    expect(
      refusals(play({ frames: 8, p1: { inputs: [...press("heavy", 0, 6), ...press("special", 5)] } })),
    ).toEqual(["state"]);
  });

  test("an exhausted fighter is refused, whatever the special costs", () => {
    const rules = { specials: { haymaker: { stamina: 1 } } };
    expect(refusals(play({ frames: 70, rules, p1: { stamina: 0, inputs: press("special", 60) } }))).toEqual([
      "stamina",
    ]);
  });
});

describe("the other specials", () => {
  test("Liver Shot is as quick as a Light, drains stamina and is no Decisive Blow", () => {
    const rules = { specials: { "liver-shot": { staminaDrain: 50, damage: 2 } } };
    const scene = close({
      rules,
      p1: { special: "liver-shot", inputs: special },
      p2: { health: 25, stamina: 30 },
    });
    expect(scene.events.slice(1, 3)).toMatchObject([
      { frame: 6, type: "hit", damage: 16 },
      { frame: 6, type: "exhausted", player: 2 },
    ]);
    expect(scene.all("roundEnd")).toEqual([]);
  });

  describe("Cross Counter", () => {
    const against = (inputs) => close({ p1: { fighter: "heron", inputs: special }, p2: { inputs } });

    test.each(["light", "heavy"])("answers a %s with a blow of its own", (move) => {
      const scene = against([...press(move, 0), ...hold("guard", 1)]);
      expect(scene.all("hit")).toMatchObject([{ player: 1, move: "special" }]);
      expect(scene.p1.health).toBe(scene.trace[0][0].health);
    });

    test("loses to Grab", () => {
      expect(against(press("grab", 0)).all("hit")).toMatchObject([{ player: 2, move: "grab" }]);
    });

    test("does nothing unprovoked", () => {
      expect(against([]).events).toMatchObject([{ type: "specialUsed" }]);
    });
  });

  test("Millstone cannot be teched, and beats a plain Grab on the same frame", () => {
    const p1 = { special: "millstone", inputs: special };
    const rules = { specials: { millstone: { startup: 10 } } };
    for (const at of [0, 10, 13]) {
      const scene = close({ rules, p1, p2: { inputs: press("grab", at) } });
      expect(scene.all("hit")).toMatchObject([{ player: 1, move: "special" }]);
      expect(scene.all("tech")).toEqual([]);
    }
  });
});

test.each([
  ["baseline", "forwardHeavy"],
  ["swallow", "forwardHeavy"],
  ["heron", "forwardHeavy"],
  ["ox", "forwardHeavy"],
])("forward + Heavy is %s's %s", (fighter, move) => {
  expect(close({ p1: { fighter, inputs: press("forward+heavy", 0) } }).first("hit").move).toBe(move);
});

test("a lunge covers its ground during startup", () => {
  const rules = { fighters: { baseline: { moves: { heavy: { lunge: 0.7 } } } } };
  const { trace } = play({ frames: 40, rules, p1: { x: -4, inputs: press("heavy", 0) } });
  expect([trace[13][0].x, trace[39][0].x]).toEqual([-3.3, -3.3]);
});
