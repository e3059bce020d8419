import { afterEach, expect, test, vi } from "vitest";
import { byOpponent, bySet, ownSideOf } from "../../../src/browser/storage/replay-library/groups.ts";
import { search } from "../../../src/browser/storage/replay-library/search.ts";
import { newBrowser } from "./browser-storage.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];
afterEach(() => vi.unstubAllGlobals());

const entry = (keptAt, names, winner, more) => ({
  kind: "online",
  keptAt,
  summary: {
    names,
    winner,
    frames: 3_600,
    fighters: ["Ronin", "Ox"],
    stage: "Dojo",
    rules: "Duel",
    finished: true,
  },
  ...more,
});

test("a missed drill comes back in ten minutes, a day and three days, and an early pass does not count", async () => {
  await newBrowser().openTab();
  const { drills, dueDrills, noteDrill } = await import("../../../src/browser/storage/player-data/drills.ts");
  const drill = {
    match: "m",
    title: "t",
    lesson: "l",
    plan: { goal: "punish", side: 0, cue: 1, frame: 2, until: 3 },
  };
  const dueAfter = (isPassed, nowMs) => {
    noteDrill(drill, isPassed, nowMs);
    return drills.current.value.map(({ dueAt }) => dueAt - nowMs);
  };
  expect([dueAfter(true, 0), dueAfter(false, 0), dueAfter(true, MINUTE)]).toEqual([
    [],
    [10 * MINUTE],
    [9 * MINUTE],
  ]);
  expect([dueDrills(MINUTE).length, dueDrills(DAY).length]).toEqual([0, 1]);
  expect([1, 3, 9].map((days) => dueAfter(true, days * DAY))).toEqual([[DAY], [3 * DAY], []]);
});

test("a set is a run between the same two, whichever side each took, and an opponent gathers their sets", () => {
  const entries = [
    entry(200 * MINUTE, ["Kei", "Me"], 2),
    entry(195 * MINUTE, ["Me", "Kei"], 1),
    entry(190 * MINUTE, ["Me", "Kei"], 2),
    entry(100 * MINUTE, ["Me", "Kei"], 1),
    entry(99 * MINUTE, ["Me", "Ann"], 0),
    entry(0, ["Kei", "Old name"], 1, { side: 1 }),
  ];
  const scores = (group) =>
    group(entries, "Me", ({ summary }) => summary.winner).map(({ names, wins }) => `${names} ${wins}`);
  expect(scores(bySet)).toEqual(["Me,Kei 2,1", "Me,Kei 1,0", "Me,Ann 0,0", "Old name,Kei 0,1"]);
  expect(scores(byOpponent)).toEqual(["Me,Kei 3,2", "Me,Ann 0,0"]);
});

test("no side is the player's in a match that they watched, or where an old entry's names cannot tell", () => {
  const entries = [
    entry(0, ["Me", "Kei"], 1, { kind: "watched" }),
    entry(0, ["Me", "Me"], 1),
    entry(0, ["Ann", "Kei"], 1),
  ];
  expect(entries.map((each) => ownSideOf(each, "Me"))).toEqual([undefined, undefined, undefined]);
});

test("search takes a date as people type it", () => {
  const [fifth, later] = [new Date(2026, 2, 5, 14, 25), new Date(2026, 2, 25, 5, 5)].map((date) =>
    entry(date.getTime(), ["A", "B"], 1),
  );
  const ways = [
    "2026-03-05",
    "5/3/2026",
    "03/05/26",
    "5.3.",
    "5 March",
    "March 5th, 2026",
    "mar 5",
    "thursday",
    "yesterday",
  ];
  const nowMs = new Date(2026, 2, 6, 0, 30).getTime();
  expect(
    ways.filter(
      (typed) =>
        search([fifth, later], typed, nowMs)
          .map(({ keptAt }) => keptAt)
          .join() !== `${fifth.keptAt}`,
    ),
  ).toEqual([]);
  expect(["2026-03", "today", "6/3"].map((typed) => search([fifth, later], typed, nowMs).length)).toEqual([
    2, 0, 0,
  ]);
});
