// What each table of the statistics counts, beyond the plain cases of statistics.test.ts.
import { describe, expect, test } from "vitest";
import { createRecorder } from "../../replays/recorder.ts";
import { recordsOf, TABLES } from "../../src/analysis/export/tables.ts";
import { rowsOf, sectionsFor, statisticsOf } from "../../src/analysis/statistics/statistics.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { isPicking, PICK_BUTTONS, ReadsMove, step } from "../../src/engine/index.ts";
import { FIGHT, staged, values } from "../replays/samples.ts";
import { setupOf } from "../support/scene.ts";

/** "guard 0 40, light 40" holds Guard from frame 0 for 40 frames, and then presses Light. */
const pressesIn = (text) =>
  text
    .split(", ")
    .filter(Boolean)
    .map((press) => press.split(" ").map((word, index) => (index ? Number(word) : word)));
const figures = (first, second, options) =>
  statisticsOf(staged(pressesIn(first), pressesIn(second), options)).match;
const withMoves = (moves) => ({ fighters: { baseline: { moves } } });

test.each(["duel", "reads"])("in %s, every table has a title and every line a label of its own", (rules) => {
  for (const { title, lines } of sectionsFor(setupOf({ rules }))) {
    const names = [title, ...Object.values(lines).map(({ label }) => label)];
    expect(names.filter((name, index) => !name || names.indexOf(name) !== index)).toEqual([]);
  }
});

describe("accuracy", () => {
  test("a stance and its blow are one attack, and the strike that it answers was parried", () => {
    const [first, second] = figures("heavy 0", "special 0", { fighters: ["baseline", "heron"] });
    expect(values(first.accuracy)).toEqual({ thrown: 1, parried: 1 });
    expect(values(second.accuracy)).toEqual({ percent: 100, thrown: 1, landed: 1 });
  });

  test("an attack that the round's end cuts off was interrupted", () => {
    const [first] = figures("heavy 55", "", { rules: { roundSeconds: 1 } });
    expect(values(first.accuracy)).toEqual({ thrown: 1, interrupted: 1 });
  });
});

describe("the newer kinds of move", () => {
  const THROWN = withMoves({ light: { projectile: { speed: 0.04, range: 9 } } });

  test("several hits are one attack, and one block to answer", () => {
    const rules = withMoves({ light: { active: 9, hits: [0, 3, 7] } });
    const [first, second] = figures("light 0", "guard 0 120", { rules });
    expect([values(first.accuracy), values(first.attacks), values(second.afterBlocking)]).toEqual([
      { thrown: 1, blocked: 1 },
      { light: 1 },
      { guard: 1 },
    ]);
  });

  test("a projectile and an attack made while it flies each meet their own fate", () => {
    const [first] = figures("light 0, grab 20", "", { rules: THROWN, mark: 2 });
    expect(values(first.accuracy)).toEqual({ percent: 50, thrown: 2, landed: 1, whiffed: 1 });
  });

  test("a projectile can be struck down, and a wind-up feinted", () => {
    const struck = figures("light 0", "light 0", { rules: THROWN, mark: 2 })[0];
    const feinted = figures("heavy 0, evade 5", "", { rules: withMoves({ heavy: { feint: 5 } }) })[0];
    expect([struck, feinted].map(({ accuracy }) => values(accuracy))).toEqual([
      { thrown: 1, struckDown: 1 },
      { thrown: 1, feinted: 1 },
    ]);
  });

  test("a strike on armour is no block, and its damage is the move's", () => {
    const [first] = figures("light 0", "heavy 0", {
      rules: withMoves({ heavy: { armour: { from: 0, hits: 1 } } }),
    });
    expect([values(first.accuracy), values(first.damage)]).toEqual([
      { thrown: 1, absorbed: 1 },
      { light: 8, total: 8 },
    ]);
  });

  test.each([
    ["left 30 90", "rise"],
    ["right 30 90", "roll"],
    ["", "late"],
  ])("holding '%s' on the ground counts as %s", (held, line) => {
    expect(values(figures("special 0", held, { frames: 260 })[1].gettingUp)).toEqual({ [line]: 1 });
  });
});

test("damage has a moment for each blow, and none between", () => {
  expect(figures("light 0", "")[0].damage.total.moments).toEqual([FIGHT + 6 + 1]);
});

describe("a chance to punish", () => {
  const missedAt = (player) => player.punishes.missed.moments.map((frame) => frame - FIGHT);

  test.each([
    ["Parry", "parry 0", 2 + 6],
    ["Evade", "evade 0", 3 + 4],
    ["Heavy", "heavy 0", 14 + 4, { mark: 1.15 }],
  ])("opens for either side as a %s that met nothing begins to recover", (_, press, frames, options) => {
    const rules = { evade: { recovery: 12 } };
    expect(missedAt(figures(press, "", { rules, ...options })[1])).toEqual([frames + 1]);
    expect(missedAt(figures("", press, { rules, ...options })[0])).toEqual([frames + 1]);
  });

  test.each([
    ["a parried strike", "light 0", "parry 2", 1],
    ["a broken guard", "guard 0 30", "heavy 0", 1, { guard: { limit: 30 } }],
    [
      "a hit, whose stun is no mistake of the victim's",
      "",
      "light 0",
      0,
      withMoves({ light: { onHit: 20 } }),
    ],
    [
      "a Light that hit, however slow its recovery",
      "light 0",
      "",
      0,
      withMoves({ light: { recovery: 30, onHit: -20 } }),
    ],
  ])("after %s", (_, first, second, count, rules = {}) => {
    expect(figures(first, second, { rules })[1].punishes.missed.value).toBe(count);
  });

  test.each([
    [-7, 1],
    [-6, 0],
  ])("for a 6-frame Light, after a Heavy that is %i on block, is there %i times", (onBlock, count) => {
    const [, second] = figures("heavy 0", "guard 0 120", { rules: withMoves({ heavy: { onBlock } }) });
    expect(second.punishes.missed.value).toBe(count);
  });

  test("counts the ground that a lunge covers", () => {
    const rules = withMoves({ light: { lunge: 2 } });
    expect(figures("parry 0", "", { mark: 1.7, rules })[1].punishes.missed.value).toBe(1);
  });

  test("is not what a counter hit or a combo's second hit takes", () => {
    expect(values(figures("light 0, light 14", "heavy 0")[0].punishes)).toEqual({});
  });

  test("is taken by a Grab too", () => {
    expect(values(figures("parry 0", "grab 8")[1].punishes)).toEqual({ taken: 1 });
  });

  test("is counted anew for each mistake, though one follows the other at once", () => {
    const rules = withMoves({ heavy: { startup: 1, active: 1, reach: 0.9 } });
    expect(figures("parry 0, heavy 21", "", { rules })[1].punishes.missed.value).toBe(2);
  });

  test("is missed when the round ends first", () => {
    const [, second] = figures("parry 43", "", { rules: { roundSeconds: 1 } });
    expect(values(second.punishes)).toEqual({ missed: 1 });
  });
});

describe("after blocking", () => {
  const answers = (...scene) => values(figures(...scene)[1].afterBlocking);
  // A Light meets the guard on frame 6. After 6 frames of hitstop and 10 of stun, the defender is free.
  const FREE = 6 + 6 + 10;

  test("an answer counts within 20 frames of being free, and no later", () => {
    const answerAt = (frame) => answers("light 0", `guard 0 8, parry ${frame}`);
    expect([FREE + 19, FREE + 20].map(answerAt)).toEqual([{ parry: 1 }, { stand: 1 }]);
  });

  test("one who is hit as they walk back walked back", () => {
    expect(answers("light 0, heavy 24", "guard 0 8, right 8 60")).toEqual({ walkBack: 1 });
  });

  test("one who walks, and then blocks again, kept guarding", () => {
    expect(answers("light 0, light 24", `guard 0 8, left 8 ${FREE - 6}, guard ${FREE + 2} 90`)).toEqual({
      guard: 2,
    });
  });

  test("the round's end closes the count, and a block on its last frame or one that breaks has none", () => {
    const rules = { roundSeconds: 1 };
    expect(figures("light 40", "guard 0 50", { rules, frames: 70 })[1].afterBlocking.stand.value).toBe(1);
    expect(answers("light 53", "guard 0 120", { rules, frames: 300 })).toEqual({});
    expect(answers("heavy 0", "guard 0 120", { rules: { guard: { limit: 30 } } })).toEqual({});
  });
});

describe("the scorecard", () => {
  const scorecard = (first, options) => figures(first, "", { frames: 500, ...options })[0].scorecard;

  test("has one moment for a stretch of time, and another after a break", () => {
    const { engagement } = scorecard("guard 120 200");
    expect(engagement).toEqual({ value: 0.5, moments: [60, 380].map((frame) => FIGHT + frame) });
  });

  test("takes seconds counted up to 2 s apart for one stretch", () => {
    const momentsAfter = (pause) => scorecard(`guard 60 ${pause}`).engagement.moments.length;
    expect([60, 61].map(momentsAfter)).toEqual([1, 2]);
  });

  test("has a moment for each event, however close", () => {
    expect(scorecard("light 0, light 14").cleanHit.moments).toHaveLength(2);
  });

  test("lists a total's moments in order, each once", () => {
    expect(scorecard("light 0, light 14", { frames: 50 }).total.moments).toEqual([FIGHT + 7, FIGHT + 21]);
  });
});

describe("in Reads", () => {
  const setup = setupOf({ rules: "reads" });
  const [match, recorder] = [matchFrom(setup), createRecorder(setup)];
  const play = (...buttons) => {
    step(match, ...buttons);
    recorder.record(...buttons);
  };
  for (const picks of [
    ["jab", "grab"],
    ["heavy", "sidestep"],
    ["none", "none"],
  ]) {
    while (!isPicking(match)) play(0, 0);
    play(...picks.map((pick) => PICK_BUTTONS[ReadsMove[pick]]));
  }
  while (!isPicking(match)) play(0, 0);

  test("picks, turns won and damage are counted by move", () => {
    const { sections, match: players } = statisticsOf(recorder.replay());
    const [first, second] = players.map((player) =>
      Object.fromEntries(sections.map(({ id }) => [id, values(player[id])])),
    );
    expect(first).toEqual({
      picks: { jab: 1, heavy: 1, none: 1, total: 3 },
      turnsWon: { jab: 1, total: 1 },
      damage: { jab: 12, none: 3, total: 15 },
    });
    expect(second.turnsWon).toEqual({ sidestep: 1, total: 1 });
    expect(rowsOf(sections[1], players).map(({ id }) => id)).toEqual(["jab", "sidestep", "total"]);
    expect(players[0].picks.total.moments).toHaveLength(3);
  });

  test("the table of events names each pick", () => {
    const picks = [...recordsOf(TABLES.events(recorder.replay()))].filter(({ type }) => type === "pick");
    expect(picks.map(({ move }) => move)).toEqual(["jab", "grab", "heavy", "sidestep", "none", "none"]);
  });
});
