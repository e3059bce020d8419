import { afterEach, expect, test, vi } from "vitest";
import { betweenPictures, everyAnimationFrame, inSlices, yieldToPage } from "../../src/browser/scheduling.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("work in slices lets other work run, and ends when it is called off", async () => {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  function* slow() {
    for (; nowMs < 1e7; nowMs++) yield;
  }
  const left = new AbortController();
  void yieldToPage().then(() => left.abort());
  await expect(inSlices(slow(), left.signal)).rejects.toThrow("aborted");
});

test("work between pictures runs to its end, unless it is stopped", () => {
  vi.useFakeTimers();
  const left = [3, 3];
  const onDone = vi.fn();
  const [, stop] = [0, 1].map((job) => betweenPictures(() => --left[job] > 0, onDone));
  stop();
  vi.runAllTimers();
  expect([left, onDone.mock.calls.length]).toEqual([[0, 3], 1]);
});

test("a picture that throws does not stop the next", () => {
  const requests = [];
  vi.stubGlobal("requestAnimationFrame", (callback) => requests.push(callback));
  everyAnimationFrame(() => {
    throw new Error("no picture");
  });
  expect(() => requests[0](0)).toThrow("no picture");
  expect(requests).toHaveLength(2);
});
