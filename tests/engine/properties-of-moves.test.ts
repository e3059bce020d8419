// Each property that a row can have, written as a rule file would write it.

import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

const ROW = {
  startup: 10,
  active: 2,
  recovery: 20,
  damage: 9,
  chip: 3,
  onHit: 2,
  onBlock: -5,
  guardFill: 30,
  stamina: 10,
  reach: 1.5,
  knockback: 0.6,
  hitstop: 0,
};
const { chip: _chip, onBlock: _onBlock, guardFill: _fill, ...GRAB_ROW } = ROW;
const modded = (fighter) => ({ fighters: { mod: { extends: "ox", healthPercent: 100, ...fighter } } });
const UNARMOURED = { armour: null };
/** Player 1 has `row` on back + Heavy, and presses it on frame 0. */
const using = (row, { p1, more = [], ...scene } = {}) =>
  close({
    rules: modded({ moves: { backHeavy: { ...ROW, ...UNARMOURED, ...row } } }),
    p1: { fighter: "mod", inputs: [...press("back+heavy", 0), ...more], ...p1 },
    ...scene,
  });
const hits = (scene) => scene.all("hit").map(({ frame, player, damage }) => [frame, player, damage]);

test("a direction picks its own row, or else the plain one", () => {
  expect(using({}).first("hit")).toMatchObject({ frame: 10, move: "backHeavy", damage: 9 });
  expect(close({ p1: { inputs: press("back+grab", 0) } }).first("hit").move).toBe("grab");
});

describe("several hits", () => {
  const row = { active: 11, hits: [0, 5, 10] };

  test("share the damage, push once, and count once for momentum", () => {
    const scene = using(row, { more: [], p2: { inputs: hold("guard", 11) } });
    expect(hits(scene)).toEqual([
      [10, 1, 3],
      [15, 1, 3],
      [20, 1, 3],
    ]);
    expect([scene.p2.x, scene.p1.momentum, scene.actsAt(2, 10) - scene.actsAt(1, 0)]).toEqual([1.1, 1, 2]);
  });

  test("are blocked one by one, and outlast an Evade", () => {
    expect(using(row, { p2: { inputs: hold("guard") } }).p2).toMatchObject({ health: 97, guard: 30 });
    expect(using(row, { p2: { inputs: press("evade", 7) } }).events.map(({ type }) => type)).toEqual([
      "dodge",
      "hit",
      "hit",
    ]);
  });
});

describe("a projectile", () => {
  // It leaves 1.1 in front of x = -2 on frame 10, and has 2.5 to fly to the body's front.
  const row = { projectile: { speed: 0.1, range: 3 } };
  const at = (inputs, x = 2) => using(row, { p1: { x: -2 }, p2: { x, inputs } });

  test("flies at its speed, to the end of its range", () => {
    expect(hits(at([]))).toEqual([[35, 1, 9]]);
    expect([2.5, 2.51].map((x) => at([], x).all("hit").length)).toEqual([1, 0]);
  });

  test.each([
    ["blocked", hold("guard")],
    ["parry", press("parry", 32)],
    ["dodge", press("evade", 31)],
    ["struckDown", press("light", 25)],
  ])("can end as %s", (type, inputs) => {
    const scene = at(inputs);
    expect(scene.events.map((event) => event.type)).toEqual([type]);
    expect(scene.trace.some(([thrower]) => thrower.action === "recoil")).toBe(false);
  });

  test("is one at a time, and meets another", () => {
    const slow = { projectile: { speed: 0.01, range: 3 } };
    expect(using(slow, { frames: 45, p1: { x: -5 }, more: press("back+heavy", 40) }).p1.move).toBe("heavy");
    const both = using(row, { p1: { x: -2 }, p2: { fighter: "mod", x: 2, inputs: press("back+heavy", 0) } });
    expect(both.events.map(({ type }) => type)).toEqual(["struckDown", "struckDown"]);
  });
});

describe("protection", () => {
  const armour = { armour: { from: 2, hits: 1 } };

  test("armour takes a strike's plain damage, and the blow goes on", () => {
    expect(using(armour, { p2: { inputs: press("light", 0) } }).events).toMatchObject([
      { type: "absorbed", player: 2, damage: 8 },
      { type: "hit", player: 1 },
    ]);
  });

  test("armour stops neither a Grab nor a blow that ends the round", () => {
    expect(using({ ...armour, startup: 20 }, { p2: { inputs: press("grab", 0) } }).first("hit").player).toBe(
      2,
    );
    expect(
      using(armour, { p1: { health: 5 }, p2: { inputs: press("light", 0) } }).first("roundEnd").winner,
    ).toBe(2);
  });

  test("invulnerable frames dodge, and no others", () => {
    const against = (invulnerable) =>
      using({ invulnerable }, { p2: { inputs: press("light", 0) } }).events[0].type;
    expect([7, 6].map(against)).toEqual(["dodge", "hit"]);
  });

  test("any row can be a counter stance", () => {
    const scene = using(
      { counterStance: { startup: 1, active: 10, recovery: 10 } },
      { p2: { inputs: press("light", 0) } },
    );
    expect(scene.events).toMatchObject([{ type: "answer" }, { type: "hit", player: 1, move: "backHeavy" }]);
  });
});

test("a sway gives ground in startup, and a retreat in recovery", () => {
  const { trace } = using({ lunge: -0.3, retreat: 1 });
  expect([trace[9][0].x, trace[11][0].x, trace[31][0].x]).toEqual([-0.8, -0.8, -1.8]);
});

test("a Grab can pull, as far as the bodies allow, and can be made safe from a tech", () => {
  const grabbed = (row, inputs = []) =>
    play({
      frames: 60,
      rules: modded({ moves: { backGrab: { ...GRAB_ROW, reach: 2, ...row } } }),
      p1: { fighter: "mod", x: 0, inputs: press("back+grab", 0) },
      p2: { x: 2, inputs },
    });
  expect([0.5, 5].map((pull) => grabbed({ pull }).p2.x)).toEqual([1.5, 0.8]);
  expect([true, false].map((techable) => grabbed({ techable }, press("grab", 12)).events[0].type)).toEqual([
    "tech",
    "hit",
  ]);
});

test("damage and stun can depend on the distance and on what the victim was doing", () => {
  const tip = (x) => using({ tip: { from: 1.2, damage: 2 } }, { p2: { x } }).first("hit").damage;
  expect([0.69, 0.7].map(tip)).toEqual([9, 18]);
  expect(using({ punish: 2 }, { p2: { x: 1.2, inputs: press("light", 0) } }).first("hit").damage).toBe(18);
  expect(using({ onCounter: 5 }, { p2: { inputs: press("heavy", 0) } }).trace[10][0].initiative).toBe(
    2 + 10 + 5,
  );
  expect(using({ blockPush: 2 }, { p2: { inputs: hold("guard") } }).p2.x).toBe(2.5);
});

test("a charge holds the wind-up while its button is down, and grows up to its limit", () => {
  const charge = { frames: 20, release: 4, damage: 2, guardFill: 1 };
  const held = (frames) => hits(using({ charge }, { more: hold("heavy", 0, frames) }));
  expect([6, 16, 100].flatMap(held)).toEqual([
    [10, 1, 9],
    [20, 1, 13.5],
    [30, 1, 18],
  ]);
});

test("Evade feints a wind-up that allows it, and no other", () => {
  const scene = using({ feint: 6 }, { more: press("evade", 4) });
  expect([scene.events.map(({ type }) => type), scene.actsAt(1, 0)]).toEqual([["feint"], 10]);
  expect(using({}, { more: press("evade", 4) }).all("hit")).toHaveLength(1);
});

test("a dash can cancel an attack, when the row says so", () => {
  const dashes = (on, inputs) =>
    using({ cancels: [{ into: ["step"], on }] }, { more: press("forward+evade", 12), p2: { inputs } })
      .trace[12][0].action === "step";
  expect([dashes("hit", []), dashes("hit", hold("guard")), dashes("contact", hold("guard"))]).toEqual([
    true,
    false,
    true,
  ]);
});

test("the second stance has its own moves, and a hit ends it", () => {
  const rules = modded({
    moves: { backLight: { toStance: "second", knockdownSeconds: 0 }, stanceLight: ROW },
  });
  const p1 = { fighter: "mod", inputs: [...press("back+light", 0), ...press("light", 100)] };
  const lastMove = (inputs) => cornered({ rules, p1, p2: { inputs } }).all("hit").at(-1).move;
  expect([lastMove([]), lastMove(press("light", 60))]).toEqual(["stanceLight", "light"]);
});

test("a fighter's own health moves their thresholds, and is no lead at a timeout", () => {
  const rules = { roundSeconds: 1, ...modded({ healthPercent: 200, step: { distance: 2 } }) };
  const scene = play({ frames: 60, rules, p1: { fighter: "mod", inputs: press("forward+evade", 0) } });
  expect([scene.p1.health, scene.p1.x, scene.first("roundEnd").winner]).toEqual([200, 0.5, 0]);
  expect(play({ frames: 1, rules, p1: { fighter: "mod", health: 50 } }).p1.state).toBe("broken");
});

describe("waking up from a normal that floors for 2 seconds", () => {
  const wakeUp = { downFrames: 30, riseFrames: 15, rollFrames: 20, rollRecovery: 8, rollDistance: 1.5 };
  const rules = {
    wakeUp,
    ...modded({ moves: { backHeavy: { ...ROW, ...UNARMOURED, knockback: 0, knockdownSeconds: 2 } } }),
  };

  test.each([
    ["guard", 10 + 120, 0.5],
    ["forward", 10 + 30 + 15, 0.5],
    ["back", 10 + 30 + 28, 2],
  ])("holding %s acts on frame %i", (button, frame, x) => {
    const scene = using({}, { rules, frames: 140, p2: { inputs: hold(button, 11, 35) } });
    expect([scene.actsAt(2, 10), scene.p2.x]).toEqual([frame, x]);
  });
});

describe("a super", () => {
  const rules = {
    supers: {
      momentum: 4,
      freezeFrames: 30,
      lastChanceSeconds: 1,
      lastChanceHaste: 0.5,
      lastChanceDamage: 2,
    },
    fighters: { baseline: { moves: { super: { startup: 12, damage: 20 } } } },
  };
  const thrown = (p1, at = 0, p2 = {}) =>
    close({
      rules,
      frames: 300,
      p1: { ...p1, inputs: [...press("forward+special", at), ...(p1.inputs ?? [])] },
      p2,
    });

  test("takes all momentum and stops the fight, and until it is earned its press is the special", () => {
    const scene = thrown({ momentum: 5 });
    expect([scene.trace[0][0].momentum, scene.first("hit")]).toMatchObject([
      0,
      { frame: 42, move: "super", damage: 20 },
    ]);
    expect(thrown({ momentum: 3 }).first("hit").move).toBe("special");
  });

  test("is a Broken fighter's last chance, once, and sooner for a block", () => {
    const scene = thrown({ health: 20, inputs: press("forward+special", 250) }, 60);
    expect([scene.first("lastChance").frame, scene.first("hit").damage, scene.all("super").length]).toEqual([
      59, 40, 1,
    ]);
    // Half a second is earned, and 6 frames of hitstop do not count.
    expect(
      thrown({ health: 20, inputs: hold("guard") }, 200, { inputs: press("light", 0) }).first("lastChance")
        .frame,
    ).toBe(35);
  });
});

describe("only a press that would have thrown a Grab techs", () => {
  const mashing = (buttons, p2, rules) =>
    close({
      rules,
      p1: { inputs: press("grab", 3) },
      p2: { ...p2, inputs: [...hold("guard"), ...press(buttons, 16)] },
    }).events.find(({ type }) => type !== "specialFailed").type;

  test.each([
    ["with Special on cooldown", "grab+special", { cooldownSeconds: 40 }],
    ["with too little stamina for Special", "grab+special", { stamina: 20 }],
    ["while exhausted", "grab", { stamina: 0 }],
  ])("not Grab %s, unless the rule is off", (_, buttons, p2) => {
    expect([mashing(buttons, p2), mashing(buttons, p2, { tech: { needsGrab: false } })]).toEqual([
      "hit",
      "tech",
    ]);
  });
});

test("a Heavy that is blocked at its tip can be punished with a Light", () => {
  const blocked = (rules) =>
    play({
      frames: 60,
      rules,
      p1: { x: 0, inputs: press("heavy", 0) },
      p2: { x: 2.1, inputs: [...hold("guard"), ...press("light", 37)] },
    });
  expect([blocked().all("hit").length, blocked({ guard: { limbOut: null } }).all("hit").length]).toEqual([
    1, 0,
  ]);
});

test.each([
  [{ hits: [0, 2] }, "hits[1] must be at most 1 (the last active frame), not 2."],
  [{ hits: [1, 0] }, "hits must begin with 0 and rise, not [1,0]."],
  [{ hits: [0, 1], projectile: { speed: 0.1, range: 1 } }, "hits must be left out of a Grab or a projectile"],
  [{ armor: {} }, 'armor is not a known field. Did you mean "armour"?'],
])("%j is refused", (row, message) => {
  expect(() => using(row)).toThrow(`fighters.mod.moves.backHeavy.${message}`);
});
