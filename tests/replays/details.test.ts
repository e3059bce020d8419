import { expect, test } from "vitest";
import { expandRuns } from "../../replays/format/runs.ts";
import { REPLAY_EXTENSION } from "../../replays/index.ts";
import { recordInputs } from "../../replays/recorder.ts";
import { roundScoreOf, summaryOf, titleOf } from "../../replays/summary.ts";
import { verdictOn } from "../../replays/verdict.ts";
import { statsReportOf } from "../../src/analysis/export/report.ts";
import { csvOf, TABLES } from "../../src/analysis/export/tables.ts";
import { FLASH_FRAMES, highlightsOf } from "../../src/analysis/highlights.ts";
import { statisticsOf } from "../../src/analysis/statistics/statistics.ts";
import { Button } from "../../src/engine/index.ts";
import { setupOf } from "../support/scene.ts";
import { edited, FIGHT, golden, goldenBytes, staged } from "./samples.ts";

const linesOf = (table) => [...csvOf(table)].join("").trimEnd().split("\r\n");

test("each event is one row, with only the cells that apply to it", () => {
  expect(linesOf(TABLES.events(staged([["light", 0]], [["guard", 0, 60]]))).slice(-3)).toEqual([
    `${FIGHT},1,fight,0,,,,,`,
    `${FIGHT + 1},1,attack,1,Player 1,light,,,`,
    `${FIGHT + 7},1,blocked,1,Player 1,light,2,,`,
  ]);
});

test.each([
  ["whiff", "heavy", [], { mark: 2 }],
  ["catch", "grab", []],
  ["parry", "heavy", [["parry", 10]]],
  ["dodge", "heavy", [["evade", 10]]],
  ["specialUsed", "special", []],
  ["knockdown", "special", []],
  ["answer", "heavy", [["special", 0]], { fighters: ["baseline", "heron"] }],
  ["guardBreak", "heavy", [["guard", 0, 60]], { rules: { guard: { limit: 30 } } }],
])("a %s names its move", (type, move, ...rest) => {
  const row = [...TABLES.events(staged([[move, 0]], ...rest))].find((cells) => cells[2] === type);
  expect(row[5]).toBe(move);
});

test("buttons held together are joined by a plus", () => {
  const replay = recordInputs(setupOf(), [[Button.right | Button.light], [0]]);
  expect([...TABLES.frames(replay)][1][3]).toBe("right+light");
});

test("a summary names the players and counts the rounds that each won", () => {
  const rounds = [1, 0, 2, 1].map((winner) => ({ winner }));
  const summary = summaryOf({ setup: setupOf({ fighters: ["ox", "heron"] }), frames: 9, result: { rounds } });
  expect([titleOf(summary), roundScoreOf(summary)]).toEqual(["Player 1 vs Player 2", "2–1"]);
  expect(summary).toMatchObject({ fighters: ["Ox", "Heron"], stage: "Plateau", rules: "Duel", frames: 9 });
});

test("a file's name ends in .maai", () => {
  expect(REPLAY_EXTENSION).toBe("maai");
});

test("the tables' headings are fixed", () => {
  const replay = staged([], [], { frames: 0 });
  expect([TABLES.frames, TABLES.stats].map((table) => linesOf(table(replay))[0])).toEqual([
    "frame,round,phase,p1_buttons,p1_action,p1_x,p1_health,p2_buttons,p2_action,p2_x,p2_health",
    "round,player,name,section,line,value",
  ]);
});

test("a round's end gives its reason", () => {
  expect([...TABLES.events(golden("timeout"))].find((cells) => cells[2] === "roundEnd")[8]).toBe("timeout");
});

test("a report gives the length in seconds, and numbers its rounds from 1", () => {
  const replay = staged([], []);
  expect(statsReportOf(replay, statisticsOf(replay))).toMatchObject({ seconds: 5, rounds: [{ round: 1 }] });
});

test.each([
  ["a round's length", (file) => file.result.rounds[0][2]++, "differs"],
  ["the last part's checksum", (file) => file.parts.at(-1)[3]++, "differs"],
  ["a part's trace, cut short", (file) => file.parts[0].splice(2, 1, new Uint8Array(1)), "damaged"],
  ["an engine that is no number", (file) => Object.assign(file, { engine: "9" }), "damaged"],
])("a sealed file fails verification over %s", (_, edit, fault) => {
  const verdict = verdictOn(edited(goldenBytes("sudden-death"), edit), "a.maai");
  expect(verdict).toMatchObject({ fault, message: expect.stringMatching(/^a\.maai /) });
});

test.each([
  ["is empty", []],
  ["is not a Maai replay", [0x92, 0xa4, ...Buffer.from("maai"), 1]],
])("a file that %s is told so", (words, bytes) => {
  expect(verdictOn(new Uint8Array(bytes), "a.maai").message).toContain(`a.maai ${words}`);
});

test("a file from another writer may begin with a longer map header", () => {
  const bytes = edited(goldenBytes("sudden-death"), (file) => {
    for (let extra = 0; extra < 16; extra++) file[`extra${extra}`] = 0;
  });
  expect([bytes[0], verdictOn(bytes, "a.maai").ok]).toEqual([0xde, true]);
});

test.each([
  [[511, 2], true],
  [[512, 2], false],
  [[1.5, 2], false],
  ["runs", false],
])("%j as the runs of two frames is accepted: %s", (runs, isAccepted) => {
  expect(expandRuns(runs, new Uint16Array(2))).toBe(isAccepted);
});

test("highlights are counter hits, parries, guard breaks, specials, and the ends of rounds once their flash has passed", () => {
  const types = ["hit", "whiff", "parry", "guardBreak", "specialUsed", "roundEnd"];
  const journal = types.map((type, frame) => ({ type, frame, side: 0, counter: frame < 2 }));
  expect(highlightsOf(journal).map(({ kind, frame }) => `${kind} ${frame}`)).toEqual([
    "counter 1",
    "parry 3",
    "guardBreak 4",
    "special 5",
    `roundEnd ${6 + FLASH_FRAMES}`,
  ]);
});
