import { describe, expect, test } from "vitest";
import { close, cornered, hold, play, press } from "../support/scene.ts";

const MOVES = [
  {
    move: "light",
    frames: [6, 2, 10],
    damage: 8,
    onHit: 4,
    stamina: 10,
    reach: 1.5,
    knockback: 0.25,
    hitstop: 6,
  },
  {
    move: "heavy",
    frames: [14, 4, 18],
    damage: 15,
    onHit: 6,
    stamina: 20,
    reach: 2.1,
    knockback: 0.8,
    hitstop: 10,
  },
  {
    move: "grab",
    frames: [10, 2, 20],
    damage: 12,
    onHit: 4,
    stamina: 15,
    reach: 1.2,
    knockback: 1.2,
    hitstop: 8,
  },
];

describe.each(MOVES)("$move", ({ move, frames, damage, onHit, stamina, reach, knockback, hitstop }) => {
  const [startup, active, recovery] = frames;
  const total = startup + active + recovery;
  const p1 = { inputs: press(move, 0) };

  test(`lands on frame ${startup} for ${damage}`, () => {
    const scene = close({ p1 });
    expect(scene.events).toEqual([{ frame: startup, type: "hit", player: 1, move, damage, counter: false }]);
    expect(scene.p2.health).toBe(100 - damage);
  });

  test(`is active for ${active} frames`, () => {
    // The opponent walks in at 0.05 a frame, and comes within reach on the given frame.
    const arrivingOn = (frame) =>
      play({ frames: 60, p1: { x: 0, ...p1 }, p2: { x: reach + 0.05 * (frame + 1), inputs: hold("left") } });
    expect(arrivingOn(startup + active - 1).first("hit").frame).toBe(startup + active - 1);
    expect(arrivingOn(startup + active).all("hit")).toEqual([]);
  });

  test(`takes ${total} frames when it whiffs`, () => {
    expect(play({ frames: 60, p1 }).actsAt(1, 0)).toBe(total);
  });

  test(`freezes for ${hitstop} frames and leaves +${onHit} on hit`, () => {
    const scene = close({ p1 });
    expect(scene.actsAt(1, 0)).toBe(total + hitstop);
    expect(scene.actsAt(2, startup) - scene.actsAt(1, 0)).toBe(onHit);
    expect(scene.trace[startup + hitstop].map(({ initiative }) => initiative)).toEqual([onHit, -onHit]);
  });

  test(`costs ${stamina} stamina`, () => {
    expect(play({ frames: total, p1 }).p1.stamina).toBe(100 - stamina);
  });

  test(`reaches ${reach} and no further`, () => {
    const at = (x) => play({ frames: 60, p1: { x: 0, ...p1 }, p2: { x } }).all("hit").length;
    expect([at(reach), at(reach + 0.001)]).toEqual([1, 0]);
  });

  test(`knocks back ${knockback}, and twice that from the attacker's own half`, () => {
    expect(close({ p1 }).p2.x).toBeCloseTo(0.5 + knockback, 4);
    expect(close({ p1: { ...p1, x: -0.6 }, p2: { x: 0.4 } }).p2.x).toBeCloseTo(0.4 + 2 * knockback, 4);
  });
});

describe("counter hits", () => {
  test.each([
    ["light", 0, 12],
    ["heavy", 5, 22.5],
  ])("a %s in the victim's startup does half as much again", (move, victimAt, damage) => {
    const scene = close({ p1: { inputs: press(move, 0) }, p2: { inputs: press("heavy", victimAt) } });
    expect(scene.all("hit")).toMatchObject([{ player: 1, damage, counter: true }]);
  });

  test("a counter hit adds 10 frames of hitstun", () => {
    const scene = close({ p1: { inputs: press("light", 0) }, p2: { inputs: press("heavy", 0) } });
    expect(scene.actsAt(2, 6) - scene.actsAt(1, 0)).toBe(4 + 10);
  });

  test("neither a hit in recovery nor a Grab is a counter hit", () => {
    const punish = play({
      frames: 60,
      p1: { x: 0, inputs: press("heavy", 0) },
      p2: { x: 2, inputs: press("light", 0) },
    });
    const grab = close({ p1: { inputs: press("grab", 0) }, p2: { inputs: press("heavy", 0) } });
    expect(punish.all("hit")).toMatchObject([{ player: 1, damage: 15, counter: false }]);
    expect(grab.all("hit")).toMatchObject([{ player: 1, damage: 12, counter: false }]);
  });

  test("damage is rounded down once, to a hundredth", () => {
    const scene = close({
      p1: { momentum: 4, inputs: press("heavy", 0) },
      p2: { inputs: press("heavy", 5) },
    });
    // 15 x 1.5 x 1.15 is 25.875.
    expect(scene.first("hit").damage).toBe(25.87);
  });
});

describe("attacks that meet", () => {
  test("strikes on the same frame trade", () => {
    const scene = close({ p1: { inputs: press("light", 8) }, p2: { inputs: press("heavy", 0) } });
    expect([scene.p1.health, scene.p2.health]).toEqual([85, 92]);
  });

  test.each([1, 2])("player %i's strike beats a Grab on the same frame", (player) => {
    const [striker, grabber] = [{ inputs: press("light", 4) }, { inputs: press("grab", 0) }];
    const scene = close(player === 1 ? { p1: striker, p2: grabber } : { p1: grabber, p2: striker });
    expect(scene.events).toMatchObject([{ type: "hit", player, move: "light", counter: false }]);
  });

  test("two Grabs on the same frame tech", () => {
    const scene = close({ p1: { inputs: press("grab", 0) }, p2: { inputs: press("grab", 0) } });
    expect(scene.events.map(({ type }) => type)).toEqual(["tech", "tech"]);
    expect(scene.actsAt(1, 0)).toBe(scene.actsAt(2, 0));
  });

  test("a whiffed limb can be struck from beyond reach, but not grabbed", () => {
    const against = (move) =>
      play({ frames: 80, p1: { x: 0, inputs: press("heavy", 0) }, p2: { x: 2.3, inputs: press(move, 16) } });
    expect(against("light").events).toMatchObject([{ type: "hit", player: 2 }]);
    expect(against("grab").events).toEqual([]);
  });
});

describe("presses", () => {
  test("a held button attacks once", () => {
    expect(cornered({ p1: { inputs: hold("light") } }).all("hit")).toHaveLength(1);
  });

  test("a press up to 4 frames early is buffered", () => {
    // A whiffed Light ends on frame 18.
    const actionOn18 = (at) =>
      play({ frames: 19, p1: { inputs: [...press("light", 0), ...press("heavy", at)] } }).p1.action;
    expect([actionOn18(13), actionOn18(14)]).toEqual(["stand", "attack"]);
  });

  test("hitstop does not age the buffer", () => {
    // Hitstop is frames 7 to 12, and the cancel opens on 14.
    expect(
      close({ p1: { inputs: press("light", 0, 7) } })
        .all("hit")
        .map(({ frame }) => frame),
    ).toEqual([6, 20]);
  });
});

describe("cancels and combos", () => {
  const hitsOf = (scene) => scene.all("hit").map(({ move }) => move);
  const twoLightsThen = (button) => [...press("light", 0, 14), ...press(button, 28)];

  test("a Light that hits cancels in the first 7 frames of its recovery", () => {
    // Recovery is frames 14 to 23. Later, the press waits in the buffer until frame 24.
    const secondHit = (at) => close({ p1: { inputs: press("light", 0, at) } }).all("hit")[1].frame;
    expect([14, 20, 21].map(secondHit)).toEqual([20, 26, 30]);
  });

  test("Light, Light, Heavy is the baseline's sequence, at full damage", () => {
    const scene = close({ p1: { inputs: twoLightsThen("heavy") } });
    expect(scene.all("hit").map(({ frame, damage }) => [frame, damage])).toEqual([
      [6, 8],
      [20, 8],
      [42, 15],
    ]);
    expect(scene.all("sequence")).toEqual([{ frame: 42, type: "sequence", player: 1 }]);
  });

  test("the second Light also cancels into the special, but not a third Light or a Grab", () => {
    expect(hitsOf(cornered({ p1: { inputs: twoLightsThen("special") } }))).toEqual([
      "light",
      "light",
      "special",
    ]);
    expect(hitsOf(cornered({ p1: { inputs: twoLightsThen("light") } }))).toEqual(["light", "light"]);
    expect(hitsOf(cornered({ p1: { inputs: twoLightsThen("grab") } }))).toEqual(["light", "light"]);
  });

  test("the first Light does not cancel into a Heavy", () => {
    expect(hitsOf(close({ p1: { inputs: [...press("light", 0), ...press("heavy", 14)] } }))).toEqual([
      "light",
    ]);
  });

  test("nothing cancels on block or whiff", () => {
    expect(
      close({ p1: { inputs: press("light", 0, 14) }, p2: { inputs: hold("guard") } }).all("blocked"),
    ).toHaveLength(1);
    expect(play({ frames: 18, p1: { inputs: press("light", 0, 8) } }).p1.stamina).toBe(90);
  });

  test("a combo goes on while each hit is within 60 frames of the last", () => {
    // The first Light lands on frame 6, and 6 frames of hitstop do not count.
    const comboAfter = (at) => cornered({ frames: at + 7, p1: { inputs: press("light", 0, at) } }).p1.combo;
    expect([comboAfter(66), comboAfter(67)]).toEqual([2, 1]);
  });

  test.each([
    ["a block", { p2: hold("guard", 25) }],
    ["a parry", { p2: press("parry", 32) }],
    ["a dodge", { p2: press("evade", 32) }],
    ["a hit taken", { p2: press("light", 28) }],
  ])("%s ends a combo", (_, { p2 }) => {
    const scene = cornered({ frames: 40, p1: { inputs: press("light", 0, 30) }, p2: { inputs: p2 } });
    expect([scene.trace[27][0].combo, scene.p1.combo]).toEqual([1, 0]);
  });

  test("a whiff ends a combo", () => {
    const scene = close({
      frames: 45,
      p1: { inputs: [...press("light", 0), ...press("back+light", 30)] },
      p2: { inputs: hold("right") },
    });
    expect([scene.trace[35][0].combo, scene.p1.combo]).toEqual([1, 0]);
  });
});

describe("walking", () => {
  test("is 0.05 a frame forward and 0.04 back", () => {
    const scene = play({ frames: 10, p1: { inputs: hold("right") }, p2: { inputs: hold("right") } });
    expect([scene.p1.x, scene.p2.x]).toEqual([-1, 1.9]);
  });

  test("left with right is neutral", () => {
    expect(play({ frames: 10, p1: { inputs: hold("left+right") } }).p1.x).toBe(-1.5);
  });

  test("stops at the opponent's body and at the edge", () => {
    expect(play({ frames: 200, p1: { inputs: hold("forward") } }).fighters.map(({ x }) => x)).toEqual([
      0.7, 1.5,
    ]);
    expect(play({ frames: 200, p1: { inputs: hold("back") } })).toMatchObject({ p1: { x: -6 }, events: [] });
  });
});
