import { expect, test } from "vitest";
import { completeLesson, keepClear, progress } from "../../src/storage/kept/progress.ts";
import { trainingOptions } from "../../src/storage/kept/training.ts";
import progressV1 from "../fixtures/progress-v1.json";
import trainingV1 from "../fixtures/training-v1.json";

test("progress and training options of version 1 open whole", () => {
  expect(progress.open(progressV1)).toMatchObject(progressV1.data);
  expect(trainingOptions.open(trainingV1)).toMatchObject(trainingV1.data);
});

test("a lesson is kept once, and only the best clear with each style", () => {
  for (const id of ["parry", "combo", "parry"]) completeLesson(id);
  for (const score of [5, 9, 7]) keepClear({ pick: { style: "ox" }, score, losses: 10 - score });
  expect(progress.current.value).toMatchObject({
    lessons: ["parry", "combo"],
    clears: [{ style: "ox", score: 9, losses: 1 }],
  });
});
