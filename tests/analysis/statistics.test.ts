import { describe, expect, test } from "vitest";
import { createPlayer } from "../../replays/player.ts";
import { exportOf } from "../../src/analysis/export/document.ts";
import { statsReportOf } from "../../src/analysis/export/report.ts";
import { csvOf, recordsOf, TABLES } from "../../src/analysis/export/tables.ts";
import { rowsOf, statisticsOf } from "../../src/analysis/statistics/statistics.ts";
import { scoreOf } from "../../src/engine/index.ts";
import { describeStats } from "../../src/tools/cli/replay-text.ts";
import { FIGHT, golden, randomReplay, staged, values } from "../replays/samples.ts";

const GUARDING = [["guard", 0, 120]];
const figures = (...scene) => statisticsOf(staged(...scene)).match;

describe("damage and accuracy", () => {
  test("a counter Heavy does 22.5, on the frame after its startup, and interrupts the other attack", () => {
    const [first, second] = figures([["heavy", 0]], [["heavy", 5]]);
    expect(first.damage.heavy).toEqual({ value: 22.5, moments: [FIGHT + 14 + 1] });
    expect(values(first.accuracy)).toEqual({ percent: 100, thrown: 1, landed: 1 });
    expect(values(second.accuracy)).toEqual({ thrown: 1, interrupted: 1 });
  });

  test("a blocked Light and a Grab are 2 of chip, 12 of Grab and half landed", () => {
    const [first, second] = figures(
      [
        ["light", 0],
        ["right", 30, 10],
        ["grab", 40],
      ],
      GUARDING,
    );
    expect(values(first.damage)).toEqual({ chip: 2, grab: 12, total: 14 });
    expect(values(first.accuracy)).toEqual({ percent: 50, thrown: 2, landed: 1, blocked: 1 });
    expect([
      first.scorecard.cleanHit.value,
      first.scorecard.damage.value,
      second.scorecard.block.value,
    ]).toEqual([1, 1.4, 0.5]);
  });

  test.each([
    ["parried", [["light", 0]], [["parry", 2]]],
    ["dodged", [["light", 0]], [["evade", 2]]],
    ["teched", [["grab", 0]], [["grab", 13]]],
    ["whiffed", [["light", 0]], [], { mark: 1.5 }],
  ])("an attack can be %s", (fate, ...scene) => {
    expect(values(figures(...scene)[0].accuracy)).toEqual({ thrown: 1, [fate]: 1 });
  });
});

describe("chances to punish", () => {
  // A Heavy meets the guard on frame 14. After 10 frames of hitstop and 14 of stun the defender is 8 ahead.
  const FREE = 14 + 10 + 14;

  test("a Light after a blocked Heavy takes the chance", () => {
    const [, second] = figures(
      [["heavy", 0]],
      [
        ["guard", 0, FREE],
        ["light", FREE],
      ],
    );
    expect(second.punishes).toEqual({
      taken: { value: 1, moments: [FIGHT + FREE + 6 + 1] },
      missed: { value: 0, moments: [] },
    });
  });

  test("guarding on misses it, and the moment is the frame to press on", () => {
    expect(figures([["heavy", 0]], GUARDING)[1].punishes.missed).toEqual({
      value: 1,
      moments: [FIGHT + FREE],
    });
  });

  test("a hit that comes after the opponent could have guarded is no punish", () => {
    const [, second] = figures(
      [["heavy", 0]],
      [
        ["guard", 0, FREE],
        ["light", FREE + 2],
      ],
    );
    expect([second.damage.light.value, values(second.punishes)]).toEqual([8, { missed: 1 }]);
  });

  test("a blocked Light, at -2, gives no chance, and nor does a whiff far away", () => {
    expect(values(figures([["light", 0]], GUARDING)[1].punishes)).toEqual({});
    expect(values(figures([["heavy", 0]], [], { mark: 2.5 })[1].punishes)).toEqual({});
  });

  test("a whiffed limb within reach gives one, though the body is out of reach", () => {
    expect(values(figures([["heavy", 0]], [], { mark: 1.15 })[1].punishes)).toEqual({ missed: 1 });
  });
});

test.each([
  [
    "light",
    [
      ["guard", 0, 27],
      ["light", 30],
    ],
  ],
  [
    "parry",
    [
      ["guard", 0, 27],
      ["parry", 30],
    ],
  ],
  ["guard", GUARDING],
  [
    "walkBack",
    [
      ["guard", 0, 20],
      ["right", 20, 60],
    ],
  ],
  [
    "stand",
    [
      ["guard", 0, 20],
      ["light", 80],
    ],
  ],
])("after blocking, %s is told from the other answers", (answer, presses) => {
  const [, { afterBlocking }] = figures([["light", 0]], presses);
  expect(values(afterBlocking)).toEqual({ [answer]: 1 });
  expect(afterBlocking[answer].moments).toEqual([FIGHT + 6 + 1]);
});

test.each(["plateau-duel", "bridge-duel", "dojo-duel", "judges-decision"])(
  "in %s, each round's figures agree with the judges' own counts",
  (name) => {
    const replay = golden(name);
    const { rounds, match } = statisticsOf(replay);
    const player = createPlayer(replay);
    const ends = player.journal.filter(({ type }) => type === "roundEnd");
    expect(rounds).toHaveLength(ends.length);
    ends.forEach(({ frame }, round) => {
      player.seek(frame + 1);
      for (const fighter of player.match.fighters) {
        const { damage, accuracy, scorecard } = rounds[round][fighter.side];
        const { tally, opponent } = fighter;
        expect([damage.total.value, scorecard.total.value]).toEqual([
          tally.damage / 100,
          scoreOf(player.match, fighter) / 10_000,
        ]);
        expect([accuracy.landed, accuracy.blocked, accuracy.whiffed].map(({ value }) => value)).toEqual([
          tally.cleanHit,
          opponent.tally.block,
          tally.whiff,
        ]);
      }
    });
    expect(match[0].accuracy.thrown.value).toBe(
      rounds.reduce((sum, [first]) => sum + first.accuracy.thrown.value, 0),
    );
  },
);

test("people are shown only the lines that somebody has", () => {
  const { sections, match } = statisticsOf(staged([["light", 0]], []));
  expect(rowsOf(sections[1], match).map(({ label, texts }) => [label, ...texts])).toEqual([
    ["Share landed", "100%", "0%"],
    ["Attacks thrown", "1", "0"],
    ["Landed", "1", "0"],
  ]);
});

describe("exports", () => {
  const replay = staged(
    [
      ["light", 0],
      ["special", 60],
      ["special", 110],
    ],
    [],
    { frames: 200 },
  );

  test("an event is a row, in the units of the rules", () => {
    const events = [...recordsOf(TABLES.events(replay))];
    expect(events.find(({ type }) => type === "hit")).toEqual({
      frame: FIGHT + 7,
      round: 1,
      type: "hit",
      player: 1,
      name: "Player 1",
      move: "light",
      damage: 8,
      counter: false,
    });
    expect(events.find(({ type }) => type === "specialFailed").reason).toBe("cooldown");
  });

  test("a frame is a row, and so is a figure", () => {
    expect([...recordsOf(TABLES.frames(replay))][FIGHT]).toMatchObject({
      frame: FIGHT + 1,
      p1_buttons: "light",
      p1_action: "attack",
      p2_x: 0.5,
      p2_health: 100,
    });
    expect([...TABLES.stats(replay)]).toContainEqual([1, 1, "Player 1", "damage", "light", 8]);
  });

  test("the JSON document holds the setup and the inputs as pairs", () => {
    const { setup, inputs } = JSON.parse([...exportOf(replay, "json")].join(""));
    expect([setup, inputs[0].slice(0, 2), inputs[1]]).toEqual([
      replay.setup,
      [
        [0, FIGHT],
        [16, 1],
      ],
      [[0, FIGHT + 200]],
    ]);
  });

  test("a match of no frames has statistics too", () => {
    const empty = randomReplay(1, 0);
    expect(statsReportOf(empty, statisticsOf(empty))).toMatchObject({
      rounds: [],
      players: [{ name: "Player 1", accuracy: { percent: { value: 0 } } }, {}],
    });
  });

  test.each([
    ["=1+1", "'=1+1"],
    ["+1", "'+1"],
    ["-1", "'-1"],
    ["@SUM(A1)", "'@SUM(A1)"],
    ["  =1", "'  =1"],
    ["＝1", "'＝1"],
    ["a;=1", `"a;'=1"`],
    ["\t=1", `"\t'=1"`],
    ['say "hi", 1-0', '"say ""hi"", 1-0"'],
    [-8, "-8"],
  ])("in CSV, %j is written %j", (cell, text) => {
    expect([...csvOf([[cell, 1]])].join("")).toBe(`${text},1\r\n`);
  });

  test("the figures are printed for the match, then for each round", () => {
    const statistics = statisticsOf(replay);
    const lines = describeStats(statsReportOf(replay, statistics), statistics);
    expect(lines).toContainEqual(expect.stringMatching(/^ {2}Light +8 : 0 +8 : 0$/));
  });
});
