import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

const ending = (scene) => scene.all("roundEnd").map(({ winner, reason }) => [winner, reason]);
const breaths = (scene) => scene.fighters.map((fighter) => fighter.breaths);
const attack = (move, more = {}) => ({ ...more, inputs: press(move, 0) });

describe("Decisive Blow and knockout", () => {
  test.each([
    ["heavy", 100, 25, [[1, "decisive"]]],
    ["grab", 50.01, 25, [[1, "decisive"]]],
    ["heavy", 100, 5, [[1, "decisive"]]],
    ["light", 100, 25, []],
    ["heavy", 50, 25, []],
    ["heavy", 100, 25.01, []],
    ["heavy", 50, 15, [[1, "ko"]]],
    ["light", 100, 8, [[1, "ko"]]],
    ["light", 100, 8.01, []],
  ])("a clean %s from %d health on %d health gives %j", (move, attacker, defender, expected) => {
    expect(ending(close({ p1: attack(move, { health: attacker }), p2: { health: defender } }))).toEqual(
      expected,
    );
  });

  test("a blocked Heavy is not decisive", () => {
    expect(ending(close({ p1: attack("heavy"), p2: { health: 25, inputs: hold("guard") } }))).toEqual([]);
  });

  test("a Decisive Blow is judged from before the frame, though a trade wounds the attacker", () => {
    expect(
      ending(close({ p1: attack("heavy", { health: 55 }), p2: attack("heavy", { health: 25 }) })),
    ).toEqual([[1, "decisive"]]);
  });
});

describe("ring-out", () => {
  const atEdge = (p1, p2 = {}, stage = "plateau") =>
    close({ stage, p1: { x: 4.9, ...p1 }, p2: { x: 5.9, ...p2 } });

  test.each(["heavy", "grab", "special"])("a clean %s carries even a Whole fighter out", (move) => {
    expect(ending(atEdge(attack(move)))).toEqual([[1, "ringOut"]]);
  });

  test("Lights, blocked hits and dashes stop at the edge", () => {
    const scenes = [
      atEdge(attack("light")),
      atEdge(attack("heavy"), { inputs: hold("guard") }),
      atEdge({}, attack("back+evade")),
    ];
    expect(scenes.map((scene) => [scene.p2.x, ending(scene)])).toEqual(Array(3).fill([6, []]));
  });

  test("the centre must pass the edge", () => {
    const from = (x) => ending(atEdge(attack("heavy", { x: 4 }), { x }));
    expect([from(5.2), from(5.201)]).toEqual([[], [[1, "ringOut"]]]);
  });

  test("the dojo's walls stop everything", () => {
    expect(atEdge(attack("special"), {}, "dojo")).toMatchObject({ p2: { x: 6, breaths: 3 } });
  });
});

describe("the clock", () => {
  test.each([
    ["duel", 3, 60, "timeout"],
    ["judged", 2, 180, "decision"],
    ["quick", 1, 60, "timeout"],
  ])("%s has %i breaths and %i seconds, then a %s", (rules, count, seconds, reason) => {
    const scene = play(
      { rules, frames: seconds * 60, p1: { x: 0, inputs: hold("guard") }, p2: { x: 2, health: 99 } },
      false,
    );
    expect(scene.first("roundEnd")).toMatchObject({ frame: seconds * 60 - 1, reason });
    expect(Math.max(...breaths(scene))).toBe(count);
  });

  const rules = { roundSeconds: 1 };

  test("less health loses, and equal health costs both a breath", () => {
    expect(breaths(play({ rules, frames: 70, p1: { health: 99.99 } }))).toEqual([2, 3]);
    const level = play({ rules, frames: 70 });
    expect([ending(level), breaths(level)]).toEqual([[[0, "timeout"]], [2, 2]]);
  });

  test("it stands still in hitstop", () => {
    expect(close({ rules, p1: attack("heavy") }).first("roundEnd").frame).toBe(59 + 10);
  });

  test.each([
    ["light", 6],
    ["grab", 10],
  ])("a %s on the last frame counts, and one still starting does not", (move, startup) => {
    const pressedAt = (at) => ending(close({ rules, p1: { inputs: press(move, at) } }));
    expect([pressedAt(59 - startup), pressedAt(60 - startup)]).toEqual([[[1, "timeout"]], [[0, "timeout"]]]);
  });

  test("a knockout on the last frame comes before the clock", () => {
    const scene = close({ rules, p1: { health: 1, inputs: press("light", 53) }, p2: { health: 8 } });
    expect(ending(scene)).toEqual([[1, "ko"]]);
  });

  test.each([
    ["heavy", 14],
    ["grab", 10],
  ])("a ring-out by a %s on the last frame comes before the clock", (move, startup) => {
    const striker = { health: 50, inputs: press(move, 59 - startup) };
    const on = (stage) => [
      ...ending(close({ rules, stage, p1: { x: 4.9, ...striker }, p2: { x: 5.9 } })),
      ...ending(close({ rules, stage, p1: { x: -5.9 }, p2: { x: -4.9, ...striker } })),
    ];
    expect(on("plateau").flat()).toEqual([1, "ringOut", 2, "ringOut"]);
    expect(on("dojo").flat()).toEqual([2, "timeout", 1, "timeout"]);
  });

  test("it does not wait for a slide that ends on the stage", () => {
    const scene = close({ rules, p1: { x: 4, inputs: press("heavy", 45) }, p2: { x: 5.2 } });
    expect(scene.first("roundEnd")).toMatchObject({ frame: 59, reason: "timeout" });
  });

  test("turned off, a round lasts for hours and its counts stay right", () => {
    const scene = play({ rules: { roundSeconds: 0 }, frames: 2 * 3600 * 60 }, false);
    expect([scene.events, scene.p1.score]).toEqual([[], 720]);
  });
});

describe("decisions and sudden death", () => {
  const judged = { extends: "judged", roundSeconds: 1 };

  test("the lower score loses, whatever the health", () => {
    expect(ending(close({ rules: judged, p1: attack("light", { health: 5 }) }))).toEqual([[1, "decision"]]);
  });

  test("the scorecards are shown for their own time", () => {
    const rules = { ...judged, allowDraws: true, flow: { resultFrames: 5, decisionFrames: 50 } };
    expect(play({ rules, frames: 310 }).actsAt(1, 59)).toBe(60 + 10 + 50 + 180);
  });

  test("equal scores cost both a breath where draws are allowed", () => {
    const scene = play({ rules: { ...judged, allowDraws: true }, frames: 70 });
    expect([ending(scene), breaths(scene)]).toEqual([[[0, "decision"]], [1, 1]]);
  });

  test("by default the round goes on, and the first clean hit wins it, but not chip", () => {
    const scene = cornered({
      rules: judged,
      frames: 200,
      p1: { inputs: press("light", 70, 130) },
      p2: { inputs: hold("guard", 65, 40) },
    });
    expect(scene.all("roundEnd")).toMatchObject([{ frame: 136, winner: 1, reason: "suddenDeath" }]);
  });

  test("sudden death is a draw after 30 seconds", () => {
    expect(play({ rules: judged, frames: 2000 }).first("roundEnd")).toMatchObject({
      frame: 59 + 1800,
      winner: 0,
    });
  });
});

describe("double losses", () => {
  const trade = (rules, breathsLeft, later = []) => {
    const side = { health: 5, breaths: breathsLeft };
    return close({
      rules,
      frames: 2400,
      p1: { ...side, inputs: [...press("light", 0), ...later] },
      p2: attack("light", side),
    });
  };

  test("both lose a breath", () => {
    const scene = trade("duel", 3);
    expect([ending(scene), breaths(scene)]).toEqual([[[0, "ko"]], [2, 2]]);
  });

  test("on the last breaths, it is a draw where draws are allowed", () => {
    expect(trade({ allowDraws: true }, 1).all("matchEnd")).toMatchObject([{ frame: 6, winner: 0 }]);
  });

  test("otherwise one more round is played as sudden death", () => {
    const scene = trade("duel", 1, [...hold("forward", 400, 60), ...press("light", 470)]);
    expect(ending(scene)).toEqual([
      [0, "ko"],
      [1, "suddenDeath"],
    ]);
    expect([scene.first("matchEnd").winner, breaths(scene)]).toEqual([1, [1, 0]]);
  });

  test("which ends the match as a draw if nobody hits", () => {
    expect(trade("duel", 1).all("matchEnd")).toMatchObject([{ winner: 0 }]);
  });

  test.each([
    [1, 2, 2],
    [2, 1, 1],
  ])("with breaths of %i and %i, player %i wins", (first, second, winner) => {
    const scene = close({
      p1: attack("light", { health: 5, breaths: first }),
      p2: attack("light", { health: 5, breaths: second }),
    });
    expect(scene.first("matchEnd").winner).toBe(winner);
  });

  test("the reason given is the one that comes first, whoever it befell", () => {
    const [cut, broken] = [attack("heavy", { health: 55 }), attack("heavy", { health: 25 })];
    const rules = { fighters: { baseline: { moves: { heavy: { damage: 60 } } } } };
    expect(ending(close({ rules, p1: cut, p2: broken }))).toEqual([[0, "decisive"]]);
    expect(ending(close({ rules, p1: broken, p2: cut }))).toEqual([[0, "decisive"]]);
  });
});

test("one fighter's loss on the last breaths ends the match", () => {
  const scene = close({ rules: "quick", p1: attack("light"), p2: { health: 8 } });
  expect([scene.first("matchEnd").winner, breaths(scene)]).toEqual([1, [1, 0]]);
});

test("after a round come 10 frozen frames, the result, a reset and a 3-second countdown", () => {
  const p1 = attack("special", { health: 60, momentum: 3, pressure: 1, guard: 40 });
  const scene = close({ rules: { flow: { resultFrames: 50 } }, frames: 300, p1, p2: { health: 20 } });
  const resetAt = 14 + 10 + 50;
  const fresh = play({ frames: 0 }).fighters;
  expect(scene.trace[resetAt - 1]).toEqual(scene.trace[14]);
  expect(scene.trace[resetAt]).toEqual([
    { ...fresh[0], canAct: false },
    { ...fresh[1], canAct: false, breaths: 2 },
  ]);
  expect(scene.actsAt(1, 14)).toBe(resetAt + 180 + 1);
});

describe("the bridge", () => {
  const frames = 3500;
  const fallsWith = (seed) =>
    play({ stage: "bridge", frames, seed }, false)
      .all("plankFall")
      .map(({ frame }) => frame);

  test("planks fall at times drawn from the seed", () => {
    expect(fallsWith(1)).toEqual(fallsWith(1));
    expect(fallsWith(1)).not.toEqual(fallsWith(2));
  });

  test("each is announced, and takes the same ground from both ends", () => {
    const rules = { stages: { bridge: { planks: { count: 2, width: 1, warningSeconds: 2 } } } };
    const back = { inputs: hold("back", 3000) };
    const scene = play({ stage: "bridge", rules, frames, p1: back, p2: back }, false);
    expect(scene.all("plankFall").map(({ frame }) => frame - 120)).toEqual(
      scene.all("plankWarning").map(({ frame }) => frame),
    );
    expect([scene.p1.x, scene.p2.x]).toEqual([-4, 4]);
  });

  test("whoever stands on a falling plank is out", () => {
    const scene = play({ stage: "bridge", frames: 1200, p2: { x: 5.9 } }, false);
    expect(scene.first("roundEnd")).toMatchObject({
      frame: scene.first("plankFall").frame,
      winner: 1,
      reason: "ringOut",
    });
  });
});
