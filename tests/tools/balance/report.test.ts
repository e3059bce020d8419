import { beforeAll, expect, test } from "vitest";
import { builtInRulebook, rulebookFrom } from "../../../src/content/rulebook.ts";
import { placeIn } from "../../../src/parsing/place.ts";
import { doJob, playInParts } from "../../../src/tools/balance/jobs.ts";
import { findStrongestPlan } from "../../../src/tools/balance/plan-search.ts";
import { judge, reportOn } from "../../../src/tools/balance/report.ts";
import { playSeries } from "../../../src/tools/balance/series.ts";
import { meanEstimate, percentEstimate } from "../../../src/tools/balance/summaries.ts";
import { describeReport } from "../../../src/tools/cli/balance-text.ts";
import { createProgressBar } from "../../../src/tools/cli/output.ts";

function runOf(rulebook, matches) {
  // Strings have tests of their own.
  const run = async (job) => ("contenders" in job ? doJob(rulebook, job) : { blows: [], isEndless: false });
  return { rulebook, stage: "plateau", seed: 1, matches, run };
}

const roster = [...builtInRulebook().fighters.values()];
let report;
beforeAll(async () => {
  report = await reportOn(runOf(builtInRulebook(), 10), 0);
}, 120_000);

test("a quick run misses no target for the sides or for damage", () => {
  expect(
    report.targets.filter(
      ({ target, verdict }) => verdict === "missed" && /left side|Whole to Broken/.test(target),
    ),
  ).toEqual([]);
  const pairings = (roster.length * (roster.length - 1)) / 2;
  expect(report.matchups.map(({ matches }) => matches)).toEqual(Array(pairings).fill(10));
});

test("each level beats the one below, and hard beats every one-note plan", () => {
  for (const { wins, matches } of report.ladder) expect(wins / matches).toBeGreaterThanOrEqual(0.7);
  for (const { wins, losses } of report.oneNotePlans) expect(wins).toBeLessThan(losses);
});

test("every move of every fighter is counted, and the plain strikes are used", () => {
  const moves = report.usage.flatMap((usage) => usage.moves);
  expect(moves).toHaveLength(roster.flatMap(({ moves }) => ["special", ...Object.keys(moves)]).length);
  expect(moves.filter(({ move, perRound }) => perRound === 0 && /^(light|heavy)$/.test(move))).toEqual([]);
});

test("the text gives each matchup from both sides", () => {
  const matchups = [{ fighters: ["baseline", "heron"], winPercent: { value: 60, low: 50, high: 65 } }];
  const text = describeReport({ ...report, matchups }).join("\n");
  expect(text).toMatch(/baseline[ -]+60\.0 \(50\.0-65\.0\)/);
  expect(text).toMatch(/heron +40\.0 \(35\.0-50\.0\)/);
});

test("a series counts the same however it is split", async () => {
  const contenders = ["ox", "heron"].map((fighter) => ({ fighter, strategy: { level: "easy" } }));
  const rulebook = builtInRulebook("quick");
  const series = { contenders, stage: "bridge", seed: 7, firstMatch: 0, matches: 23 };
  expect(await playInParts(runOf(rulebook, 0).run, series)).toEqual(playSeries(rulebook, series));
});

test("the plan search finds a move that is too strong", async () => {
  const grab = { startup: 2, recovery: 4, reach: 5, damage: 60, stamina: 0 };
  const rulebook = rulebookFrom(
    { extends: "quick", fighters: { baseline: { moves: { grab } } } },
    placeIn("test"),
  );
  const { plan } = await findStrongestPlan(runOf(rulebook, 8), "baseline", 96);
  expect(plan.move).toBe("grab");
});

test("intervals agree with the textbook", () => {
  expect(percentEstimate(50, 100)).toEqual({ value: 50, low: 40.38, high: 59.62 });
  expect(percentEstimate(0, 10)).toEqual({ value: 0, low: 0, high: 27.75 });
  // The samples 2, 4 and 6 have a standard deviation of 2.
  expect(meanEstimate(12, 56, 3)).toEqual({ value: 4, low: 1.74, high: 6.26 });
});

test.each([
  [50, 100, "met"],
  [60, 100, "unsure"],
  [6000, 10_000, "missed"],
])("%i wins in %i, against a target of 42 to 58%, is %s", (wins, matches, verdict) => {
  expect(judge("even", 42, 58, percentEstimate(wins, matches)).verdict).toBe(verdict);
});

test("the progress bar redraws one line on a terminal, and logs each tenth elsewhere", () => {
  const written = (isTTY) => {
    let text = "";
    const show = createProgressBar({ isTTY, write: (more) => (text += more) });
    for (let done = 1; done <= 200; done++) show(done, 200);
    return text;
  };
  expect(written(true)).toContain("\r[###############---------------] 50%");
  expect(written(true)).not.toContain("\n");
  expect(written(false).trim().split("\n")).toHaveLength(11);
});
