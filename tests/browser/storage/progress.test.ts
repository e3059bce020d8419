import { expect, test } from "vitest";
import { completeLesson, progress, saveClear } from "../../../src/browser/storage/player-data/progress.ts";

test("a lesson is kept once, and only the best clear with each style", () => {
  for (const id of ["parry", "combo", "parry"]) completeLesson(id);
  for (const score of [5, 9, 7]) saveClear({ pick: { style: "ox" }, score, losses: 10 - score });
  expect(progress.current.value).toMatchObject({
    lessons: ["parry", "combo"],
    clears: [{ style: "ox", score: 9, losses: 1 }],
  });
});
