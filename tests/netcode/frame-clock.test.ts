import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { createFrameClock, FRAME_MS } from "../../netcode/index.ts";

function dueFrames({ hertz, seconds = 10, speed = 1, noiseMs = 0, originMs = 0 }) {
  const random = seedrandom.alea("noise");
  const clock = createFrameClock();
  clock.speed = speed;
  clock.tick(originMs);
  return Array.from({ length: Math.round(hertz * seconds) }, (_, tick) =>
    clock.tick(originMs + ((tick + 1) * 1000) / hertz + (2 * random() - 1) * noiseMs),
  );
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test.each([4, 30, 48, 59.94, 60, 75, 90, 120, 144, 165, 360])("%d Hz gives 60 frames a second", (hertz) => {
  expect(Math.abs(sum(dueFrames({ hertz, seconds: 100, originMs: 1.8e12 })) - 6000)).toBeLessThanOrEqual(1);
});

test("noisy timestamps never show as judder", () => {
  expect(new Set(dueFrames({ hertz: 60, noiseMs: 4 }))).toEqual(new Set([1]));
  expect(new Set(dueFrames({ hertz: 30, noiseMs: 4 }))).toEqual(new Set([2]));
  expect(dueFrames({ hertz: 120, noiseMs: 1 }).join("")).toBe("01".repeat(600));
});

test.each([119.88, 120, 180, 239.76, 240, 360, 479.52])(
  "at %d Hz, with noisy timestamps in whole milliseconds, under 1% of frames are uneven",
  (hertz) => {
    const [clock, random] = [createFrameClock(), seedrandom.alea("coarse")];
    const due = Array.from({ length: hertz * 30 }, (_, tick) =>
      clock.tick(Math.floor((tick * 1000) / hertz + 2 * random())),
    );
    const ticksShown = due
      .join("")
      .match(/[^0]0*/g)
      .map(({ length }) => length);
    expect(ticksShown.filter((ticks) => ticks !== Math.round(hertz / 60)).length).toBeLessThan(1800 / 100);
  },
);

test("a 59.94 Hz display makes up one frame in a thousand, and never skips one", () => {
  const due = dueFrames({ hertz: 59.94, seconds: 100, noiseMs: 1 });
  expect(due.filter((frames) => frames !== 1)).toEqual([2, 2, 2, 2, 2, 2]);
});

test.each([0, 0.1, 0.25, 0.5, 2, 8])("speed %d scales the frames", (speed) => {
  expect(Math.abs(sum(dueFrames({ hertz: 60, speed })) - 600 * speed)).toBeLessThan(1);
});

test("the first tick runs a frame, unless paused", () => {
  expect(createFrameClock().tick(0)).toBe(1);
  expect(Object.assign(createFrameClock(), { speed: 0 }).tick(0)).toBe(0);
});

test("a long gap is caught up by a quarter of a second at most, and the rest is given up", () => {
  const clock = createFrameClock();
  clock.tick(0);
  expect([clock.tick(60_000), clock.tick(60_000 + FRAME_MS)]).toEqual([15, 1]);
});

test("a clock that is set back loses no more than that tick", () => {
  const clock = createFrameClock();
  clock.tick(5000);
  expect([clock.tick(1000), clock.tick(1000 + FRAME_MS)]).toEqual([0, 1]);
});

test("a time that is no number is refused", () => {
  expect(() => createFrameClock().tick(Number.NaN)).toThrow("nowMs must be a finite number.");
});
