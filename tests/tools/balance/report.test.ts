import { beforeAll, expect, test } from "vitest";
import { builtInRulebook, rulebookFrom } from "../../../src/content/rulebook.ts";
import { MOVE_NAMES } from "../../../src/content/schemas/move.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { doJob, playInParts } from "../../../src/tools/balance/jobs.ts";
import { findStrongestPlans } from "../../../src/tools/balance/plan-search.ts";
import { judge, reportOn } from "../../../src/tools/balance/report.ts";
import { emptyTally, playSeries } from "../../../src/tools/balance/series.ts";
import { meanEstimate, percentEstimate } from "../../../src/tools/balance/summaries.ts";
import { describeReport } from "../../../src/tools/cli/balance-text.ts";
import { createProgressBar } from "../../../src/tools/cli/output.ts";

/** Strings and guesses have tests of their own, and `isPlayed` may leave out some series too. */
function runOf(rulebook, matches, isPlayed = () => true) {
  const run = async (job) => {
    if ("contenders" in job) return isPlayed(job.contenders[0]) ? doJob(rulebook, job) : emptyTally();
    return "guessesOf" in job ? [] : { blows: [], isEndless: false };
  };
  return { rulebook, stage: "plateau", seed: 1, matches, run };
}

const roster = [...builtInRulebook().fighters.values()];
let report;
beforeAll(async () => {
  // A few matches say nothing of what one special or one kind of attack is worth.
  const isPlayed = ({ special, strategy }) => !special && !strategy.without;
  report = await reportOn(runOf(builtInRulebook(), 10, isPlayed), 0);
}, 300_000);

test("a quick run misses no target beyond doubt", () => {
  // Of fifteen even matchups this short, one would often look lopsided. Each fighter is judged against the roster.
  const matchups = report.matchups.map(({ fighters }) => `% won by ${fighters.join(" against ")}`);
  const judged = report.targets.filter(
    ({ target }) => !target.includes("best mix") && !matchups.includes(target),
  );
  expect(judged.filter(({ verdict }) => verdict === "missed")).toEqual([]);
  const pairings = (roster.length * (roster.length - 1)) / 2;
  expect(report.matchups.map(({ matches }) => matches)).toEqual(Array(pairings).fill(10));
});

test("each level beats the one below, and hard beats every one-note plan", () => {
  for (const { wins, matches } of report.ladder) expect(wins / matches).toBeGreaterThanOrEqual(0.7);
  for (const { wins, losses } of report.oneNotePlans) expect(wins).toBeLessThan(losses);
});

test("every move of every fighter is used", () => {
  const moves = report.usage.flatMap((usage) => usage.moves);
  expect(moves).toHaveLength(roster.flatMap(({ moves }) => ["special", ...Object.keys(moves)]).length);
  expect(moves.filter(({ uses }) => uses === 0)).toEqual([]);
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
  const found = await findStrongestPlans(runOf(rulebook, 8), "baseline", 60);
  expect(found.map(({ special }) => special).sort()).toEqual([...rulebook.specials.keys()].sort());
  expect(found.filter(({ wins, losses }) => wins > losses).length).toBeGreaterThan(3);
});

test("hard never throws a kind of attack that it is forbidden", () => {
  const contenders = [{ level: "hard", without: "light" }, { level: "hard" }].map((strategy) => ({
    fighter: "baseline",
    strategy,
  }));
  const series = { contenders, stage: "plateau", seed: 1, firstMatch: 0, matches: 2 };
  const lights = playSeries(builtInRulebook("quick"), series).contenders.map(({ uses }) =>
    MOVE_NAMES.some((name, id) => /light/i.test(name) && uses[id] > 0),
  );
  expect(lights).toEqual([false, true]);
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
