import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchFrom } from "../../../src/content/compile/match.ts";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { Loss } from "../../../src/engine/index.ts";
import { afterFight, ladderOf, newRun, nextFight, standingOfRun } from "../../../src/play/arcade/run.ts";
import { challengeOf, epilogueOf, PLACES, rankOf } from "../../../src/play/arcade/story.ts";

const rulebook = builtInRulebook();
const styles = [...rulebook.fighters.keys()];

function fight(run, breaths, journal = []) {
  const match = matchFrom(nextFight(rulebook, run, "Player 1", 1));
  for (const fighter of match.fighters) fighter.breaths = breaths[fighter.side];
  return afterFight(run, ladderOf(rulebook, run)[run.wins].level, { match, journal });
}

test.each(styles)("%s meets every fighter, on every stage, at rising difficulty", (style) => {
  const ladder = ladderOf(rulebook, newRun({ style }));
  expect(new Set(ladder.map(({ pick }) => pick.style))).toEqual(new Set(styles));
  expect(new Set(ladder.map(({ stage }) => stage))).toEqual(new Set(rulebook.stages.keys()));
  expect(ladder.map(({ level }) => level).join(" ")).toBe("easy easy normal normal hard hard");
  expect([PLACES.length, new Set(ladder.map(challengeOf)).size]).toEqual([ladder.length, ladder.length]);
  expect(ladder.at(-1)).toMatchObject({ pick: { style }, stage: "bridge" });
});

test("six wins clear the run, and harder ones score more", () => {
  let run = newRun({ style: "ox" });
  for (let wins = 0; wins < 6; wins++) {
    expect(standingOfRun(rulebook, run)).toBe("climbing");
    run = fight(run, [1, 0], [{ type: "roundEnd", side: 0, reason: Loss.decisive }]);
  }
  expect([standingOfRun(rulebook, run), run.score, run.decisiveBlows]).toEqual(["cleared", 1500 * 12, 6]);
});

test("a run that the first release stored goes on at its level, and one that it cleared stays cleared", () => {
  const { run } = JSON.parse(readFileSync("tests/fixtures/progress-v1.json", "utf8")).data;
  expect(standingOfRun(rulebook, run)).toBe("climbing");
  expect(fight(run, [1, 0]).wins).toBe(run.wins + 1);
  expect([5, 6].map((wins) => standingOfRun(rulebook, { ...run, wins }))).toEqual(["climbing", "cleared"]);
});

test("a draw costs nothing, and the loss after three continues ends the run", () => {
  let run = fight(newRun({ style: "ox" }), [0, 0]);
  for (let losses = 0; losses < 4; losses++) {
    expect(standingOfRun(rulebook, run)).toBe("climbing");
    run = fight(run, [0, 1]);
  }
  expect([standingOfRun(rulebook, run), run.wins, run.score]).toEqual(["fallen", 0, 0]);
});

test("each fighter has an ending of their own, and each number of continues a rank", () => {
  const picks = [...styles.map((style) => ({ style })), { style: "ox", name: "Kestrel" }];
  expect(new Set(picks.map((pick) => epilogueOf(newRun(pick)))).size).toBe(picks.length);
  expect(new Set([0, 1, 2, 3].map(rankOf)).size).toBe(4);
});
