import { describe, expect, test } from "vitest";
import { Button, Loss, step } from "../../src/engine/index.ts";
import { close, cornered, hold, newMatch, play, press } from "../support/scene.ts";

const types = (scene) => scene.events.map(({ type }) => type);
const hits = (scene) => scene.all("hit").map(({ player, move }) => [player, move]);
const places = (scene) => scene.fighters.map(({ x }) => x);
const withMoves = (moves, more) => ({ fighters: { baseline: { moves } }, ...more });
const breakAt = (...frames) => press("guard+special", ...frames);
const light = press("light", 0);

describe("cancels", () => {
  test.each([
    ["heavy", 14 + 10 + 4],
    ["grab", 10 + 8 + 2],
  ])("a %s that hits has none", (move, recoveryAt) => {
    const scene = cornered({ p1: { inputs: [...press(move, 0), ...press("light", recoveryAt)] } });
    expect(hits(scene)).toEqual([[1, move]]);
  });

  test("a Light that hit cannot be cancelled out of what came after it", () => {
    const scene = cornered({ p1: { inputs: press("light", 0, 14) }, p2: { inputs: breakAt(10) } });
    expect(types(scene)).toEqual(["hit", "break"]);
  });

  test("the second Light cancels into a special of any base", () => {
    const inputs = [...press("light", 0, 14), ...press("special", 28)];
    expect(cornered({ p1: { special: "liver-shot", inputs } }).first("specialUsed").frame).toBe(28);
  });
});

test("a whiffed limb is out for the first three quarters of its recovery", () => {
  // The Heavy recovers on frames 18 to 33, and the Light has one active frame.
  const rules = withMoves({ heavy: { recovery: 16 }, light: { active: 1 } });
  const isStruckOn = (frame) =>
    close({ rules, p1: { x: -2, inputs: press("heavy", 0) }, p2: { inputs: press("light", frame - 6) } }).p1
      .health < 100;
  expect([17, 18, 29, 30].map(isStruckOn)).toEqual([false, true, true, false]);
});

test("Heavy is the plain one unless one direction is held", () => {
  const moves = ["heavy", "guard+heavy", "left+right+heavy"].flatMap((buttons) =>
    hits(close({ p1: { fighter: "ox", inputs: press(buttons, 0) } })),
  );
  expect(moves).toEqual(Array(3).fill([1, "heavy"]));
});

test("a trade freezes for the longer hitstop", () => {
  const scene = close({ p1: { inputs: press("heavy", 0) }, p2: { inputs: press("light", 8) } });
  expect(scene.trace.findIndex(([, { x }]) => x !== 0.5)).toBe(14 + 10 + 1);
});

describe("a stance", () => {
  const rules = { specials: { "cross-counter": { stance: { startup: 10 }, stamina: 30 } } };
  const p1 = { special: "cross-counter", inputs: press("special", 0) };

  test("is an attack: stamina does not return, and its startup can be counter hit", () => {
    expect(close({ rules, p1, frames: 12 }).p1.stamina).toBe(70);
    expect(close({ rules, p1, p2: { inputs: light } }).first("hit")).toMatchObject({
      player: 2,
      counter: true,
    });
  });

  test("reports the strike that it answers", () => {
    const scene = close({ rules, p1, p2: { inputs: press("heavy", 0) } });
    expect(scene.all("answer")).toEqual([{ frame: 14, type: "answer", player: 1 }]);
  });
});

describe("Break", () => {
  const slideOf = (scene) => scene.p2.x - scene.trace[scene.first("break").frame - 1][1].x;

  test.each([
    ["blockstun", "light", [...hold("guard"), ...press("special", 13)]],
    ["a knockdown", "special", breakAt(40)],
    ["an attack", "guard", [...press("heavy", 0), ...breakAt(3)]],
  ])("does not work out of %s", (_, attack, inputs) => {
    const scene = close({ p1: { inputs: press(attack, 0) }, p2: { inputs } });
    expect([scene.all("break"), scene.first("specialFailed").reason]).toEqual([[], "state"]);
  });

  test("costs ground against a plain attack under way, and against a special that has landed", () => {
    const plain = close({ p1: { inputs: press("light", 0, 14) }, p2: { inputs: breakAt(16) } });
    const landed = close({
      p1: { special: "liver-shot", inputs: press("special", 0) },
      p2: { inputs: breakAt(10) },
    });
    expect([slideOf(plain), slideOf(landed)]).toEqual([expect.closeTo(3, 4), expect.closeTo(3, 4)]);
  });

  test("costs 1 after any number of hits past two", () => {
    const rules = withMoves({ light: { onHit: 30, knockback: 0 } });
    const scene = close({
      rules,
      frames: 160,
      p1: { inputs: press("light", 0, 24, 48, 72) },
      p2: { inputs: breakAt(90) },
    });
    expect([scene.all("hit").length, slideOf(scene)]).toEqual([4, 1]);
  });

  test("that is free leaves no ring-out owing for the next Light", () => {
    const p1 = { x: 5, inputs: [...press("light", 0, 14, 80), ...press("special", 28)] };
    const scene = close({ p1, p2: { x: 6, inputs: breakAt(30) } });
    expect([types(scene), scene.p2.x]).toEqual([["hit", "hit", "specialUsed", "break", "hit"], 6]);
  });

  test("stops an attack on its first frame", () => {
    const scene = close({ p1: { inputs: press("light", 0, 14) }, p2: { inputs: breakAt(14) } });
    expect(scene.trace[14].map(({ action }) => action)).toEqual(["recoil", "break"]);
  });

  test("by both on one frame shows both breaking", () => {
    const side = { inputs: [...light, ...breakAt(10)] };
    expect(close({ p1: side, p2: side }).trace[13].map(({ action }) => action)).toEqual(["break", "break"]);
  });
});

describe("a Grab", () => {
  const p1 = { inputs: press("grab", 0) };

  test.each([
    ["a Light pressed on the catch", press("light", 10)],
    ["a Parry pressed on the catch", press("parry", 10)],
    ["a Grab pressed just before it", press("grab", 9)],
  ])("is not teched by %s", (_, inputs) => {
    expect(hits(close({ p1, p2: { inputs } }))).toEqual([[1, "grab"]]);
  });

  test("is not teched by one whose last attack was a Grab", () => {
    const scene = close({
      p1: { x: -1.5, inputs: [...hold("forward", 20, 20), ...press("grab", 40)] },
      p2: { inputs: [...press("grab", 0), ...hold("guard", 50)] },
    });
    expect(hits(scene)).toEqual([[1, "grab"]]);
  });

  test.each([0, 20])("with %i frames of hitstop can be teched for 8 frames", (hitstop) => {
    const rules = withMoves({ grab: { hitstop } });
    const firstEvent = (at) => types(close({ rules, p1, p2: { inputs: press("grab", at) } }))[0];
    expect([18, 19].map(firstEvent)).toEqual(["tech", "hit"]);
  });

  test("that is teched at the edge rings nobody out", () => {
    const scene = close({ p1: { x: 5, ...p1 }, p2: { x: 6, inputs: press("grab", 12) } });
    expect([types(scene), places(scene)]).toEqual([["tech"], [4.5, 6]]);
  });
});

describe("movement", () => {
  const forward = { inputs: hold("forward") };

  test("fighters who walk into each other meet in the middle, and neither is pushed", () => {
    const apart = (x, p1, p2) => places(close({ frames: 30, p1: { x: -x, ...p1 }, p2: { x, ...p2 } }));
    expect(apart(0.53, forward, forward)).toEqual([-0.4, 0.4]);
    expect(apart(0.53, {}, forward)).toEqual([-0.53, 0.27]);
  });

  test("knockback is a slide that eases out", () => {
    const { trace } = close({ p1: { inputs: press("heavy", 0) } });
    const strides = [25, 26, 27].map((frame) => trace[frame][1].x - trace[frame - 1][1].x);
    expect(strides[0]).toBeLessThan(0.8);
    expect(strides[0] > strides[1] && strides[1] > strides[2] && strides[2] > 0).toBe(true);
  });

  test("a fighter who is rung out ends past the edge", () => {
    expect(close({ p1: { x: 5, inputs: press("heavy", 0) }, p2: { x: 6 } }).p2.x).toBeGreaterThan(6);
  });

  test("a ring-out comes before the sudden death of a hit on the same frame", () => {
    const match = newMatch({ rules: { space: { mark: 0.5 } } });
    const [attacker, victim] = match.fighters;
    while (match.flow.frame < 180 + 6) step(match, match.flow.frame === 180 ? Button.light : 0, 0);
    Object.assign(attacker, { advance: 50_000 });
    Object.assign(victim, { advance: -60_000, slide: 100, slideCanFall: 1 });
    match.flow.suddenDeath = 1;
    step(match, 0, 0);
    expect([victim.health, match.flow.roundEnd]).toEqual([9200, Loss.ringOut]);
  });

  test.each([0.1, 0])("a Light stops at the edge after a Heavy with a knockback of %d", (knockback) => {
    const rules = withMoves({ heavy: { knockback } });
    const inputs = [...press("heavy", 0), ...press("light", 60)];
    const scene = close({ rules, p1: { x: 4.5, inputs }, p2: { x: 5.8 } });
    expect([types(scene), scene.p2.x]).toEqual([["hit", "hit"], 6]);
  });
});

describe("the judges count no second", () => {
  const secondsOf = (line, { rules, ...scene }) => {
    const scoring = { cleanHit: 0, damage: 0, special: 0, knockdown: 0, block: 0, engagement: 0, [line]: 1 };
    const longWaits = { backdash: { recovery: 120, distance: 0 }, break: { frames: 120 } };
    return cornered({ ...scene, rules: { ...rules, ...longWaits, scoring } }).fighters.map(
      ({ score }) => score,
    );
  };
  const rules = withMoves({ light: { onHit: 60, onBlock: 60 } });

  test.each([
    ["hitstun", { rules, p1: { inputs: light } }],
    ["blockstun", { rules, p1: { inputs: light }, p2: { inputs: hold("guard", 0, 10) } }],
    ["a knockdown", { p1: { inputs: press("special", 0) } }],
    ["a Backdash", { p2: { inputs: press("back+evade", 0) } }],
    ["a Break", { p1: { inputs: light }, p2: { inputs: breakAt(10) } }],
  ])("of %s as engaged", (_, scene) => {
    expect(secondsOf("engagement", scene)[1]).toBe(0);
  });

  test("nearer the centre for fighters who are level", () => {
    expect(secondsOf("centre", { p1: { x: -1 }, p2: { x: 1 } })).toEqual([0, 0]);
  });
});

test("a fighter who is drained while exhausted is not exhausted again", () => {
  const scene = close({ p1: { special: "liver-shot", inputs: press("special", 0) }, p2: { stamina: 0 } });
  expect(types(scene)).toEqual(["specialUsed", "hit"]);
});

test("a special pressed twice while busy is refused once, and one between rounds not at all", () => {
  const twice = play({ frames: 30, p1: { inputs: [...press("heavy", 0), ...press("special", 3, 5)] } });
  const late = play({ rules: { roundSeconds: 1 }, frames: 90, p1: { inputs: press("special", 62) } });
  expect([types(twice), types(late)]).toEqual([["specialFailed"], ["roundEnd"]]);
});

describe("the clock", () => {
  test("waits for player 2's Grab on the last frame too", () => {
    const scene = close({ rules: { roundSeconds: 1 }, p2: { inputs: press("grab", 49) } });
    expect(scene.first("roundEnd")).toMatchObject({ winner: 2, reason: "timeout" });
  });

  test("announces sudden death", () => {
    const scene = play({ rules: { extends: "judged", roundSeconds: 1 }, frames: 70 });
    expect(scene.events).toEqual([{ frame: 59, type: "suddenDeath", player: 0 }]);
  });

  test("runs in sudden death, though it is turned off", () => {
    const side = { health: 5, breaths: 1, inputs: light };
    const rules = { roundSeconds: 0, flow: { resultFrames: 1 } };
    expect(close({ rules, frames: 2100, p1: side, p2: side }).all("matchEnd")).toMatchObject([
      { frame: 6 + 10 + 1 + 180 + 1800, winner: 0 },
    ]);
  });
});

describe("a plank that falls", () => {
  const planks = { count: 1, width: 1, minSeconds: 1, maxSeconds: 1, warningSeconds: 1 };
  const onBridge = (sides) =>
    play({ stage: "bridge", rules: { stages: { bridge: { planks } } }, frames: 130, ...sides });

  test("spares a fighter on the new edge, and takes both who are past it", () => {
    expect(types(onBridge({ p2: { x: 5 } }))).toEqual(["plankWarning", "plankFall"]);
    expect(onBridge({ p1: { x: 5.1 }, p2: { x: 6 } }).first("roundEnd")).toMatchObject({ winner: 0 });
  });

  test("comes after a knockout on the same frame", () => {
    const scene = onBridge({ p1: { x: 5, inputs: press("light", 113) }, p2: { x: 6, health: 8 } });
    expect(scene.first("roundEnd")).toMatchObject({ frame: scene.first("plankFall").frame, reason: "ko" });
  });
});
