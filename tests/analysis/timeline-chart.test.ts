import { expect, test } from "vitest";
import { atOnce } from "../../replays/check.ts";
import { createPlayer } from "../../replays/player.ts";
import { healthPaths, visibleHighlights } from "../../src/analysis/timeline-chart.ts";
import { FIGHT, staged } from "../replays/samples.ts";

test("the health curves drop by the damage, where it was dealt", () => {
  // The Heavy shows on frame 195 of 1,000.
  const player = createPlayer(staged([["heavy", 0]], [], { frames: 1000 - FIGHT }));
  player.seek(77);
  expect(atOnce(healthPaths(player))).toEqual(["M0 0H0V-100H1000V0Z", "M0 0H0V100H195V85H1000V0Z"]);
  expect(player.match.flow.frame).toBe(77);
});

test("however long the match, the timeline's marks stay few", () => {
  const parries = Array.from({ length: 20_000 }, (_, index) => ({
    kind: "parry",
    side: 0,
    frame: 40 * index,
  }));
  expect(visibleHighlights(parries, 800_000).length).toBeLessThanOrEqual(251);
});
