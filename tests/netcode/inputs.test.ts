import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createInputLatch, FRAME_MS, suggestDelay } from "../../netcode/index.ts";
import { assertMatchesOffline, countPresses, createPair, inputsOf } from "./support/pair.ts";

const BUTTON = 0x8000;

/** Frames from a press on player 0's tick to the frame that has it. */
function measureDelay(pair) {
  const [session] = pair.sessions;
  const pressedOn = session.frame;
  pair.inputs[0] = () => BUTTON;
  pair.run(1);
  pair.inputs[0] = () => 0;
  pair.run(100);
  return inputsOf(session, 0).lastIndexOf(BUTTON) - pressedOn;
}

describe("input delay", () => {
  test("of 0 runs a press in the update that brought it", () => {
    const pair = createPair({ link: { roundTripMs: 80 }, both: { inputDelay: 0 } }).run(30);
    const stepped = [];
    const { step } = pair.games[0];
    pair.games[0].step = (input0, input1) => {
      stepped.push(input0);
      step(input0, input1);
    };
    pair.inputs[0] = () => BUTTON;
    pair.run(1);
    expect(stepped.at(-1)).toBe(BUTTON);
  });

  test("is each player's own, and can change in mid-match", () => {
    const pair = createPair({ each: [{ inputDelay: 3 }, { inputDelay: 1 }] });
    pair.inputs[0] = () => 0;
    expect(measureDelay(pair.run(100))).toBe(3);
    for (const frames of [8, 0, 60, 2]) {
      pair.sessions[0].setInputDelay(frames);
      pair.run(900, () => expect(pair.statuses()).toEqual(["running", "running"]));
      expect(measureDelay(pair)).toBe(frames);
      expect([pair.sessions[0].inputDelay, pair.sessions[1].stats.remoteInputDelay]).toEqual([
        frames,
        frames,
      ]);
    }
    expect(() => pair.sessions[0].setInputDelay(61)).toThrow(RangeError);
  });

  test("changes drop no input and double none", () => {
    const runs = (inputs) => inputs.filter((input, frame) => input !== (inputs[frame - 1] ?? 0));
    const steps = fc.array(
      fc.record({ input: fc.nat(7), ticks: fc.integer({ min: 1, max: 4 }), delay: fc.nat(8) }),
      {
        minLength: 30,
        maxLength: 60,
      },
    );
    fc.assert(
      fc.property(steps, (script) => {
        const pair = createPair({ link: { roundTripMs: 50 }, both: { maxRollback: 30 } });
        pair.inputs[0] = () => 0;
        pair.run(10);
        // Every tick must be a frame here, or two short inputs could rightly share one.
        const [session] = pair.sessions;
        for (const { input, ticks, delay } of [...script, { input: 0, ticks: 30, delay: 2 }]) {
          session.setInputDelay(delay);
          pair.inputs[0] = () => input;
          const end = session.frame + ticks;
          pair.runUntil(() => session.frame >= end);
        }
        expect(runs(inputsOf(pair.sessions[1], 0))).toEqual(runs([...script.map(({ input }) => input), 0]));
        assertMatchesOffline(pair.sessions);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test.each([
    [0, 0],
    [Number.NaN, 0],
    [10, 1],
    [60, 1],
    [80, 2],
    [150, 3],
    [250, 5],
    [2000, 8],
  ])("a ping of %d ms suggests %i frames", (pingMs, frames) => {
    expect(suggestDelay(pingMs)).toBe(frames);
  });
});

test("jitter and a faster game each call for more frames of delay", () => {
  expect(
    [{}, { jitterMs: 30 }, { framesPerSecond: 120 }].map((options) => suggestDelay(60, options)),
  ).toEqual([1, 2, 2]);
});

describe("a tap", () => {
  test("shorter than a frame is not lost", () => {
    const pair = createPair();
    pair.inputs[0] = () => 0;
    for (let tap = 0; tap < 10; tap++) {
      pair.run(5);
      pair.sessions[0].update(pair.nowMs + FRAME_MS * 0.1, BUTTON);
      pair.sessions[0].update(pair.nowMs + FRAME_MS * 0.2, 0);
    }
    expect(countPresses(inputsOf(pair.run(10).sessions[1], 0), BUTTON)).toBe(10);
  });

  test("made during a stall is not lost", () => {
    const pair = createPair({ link: { roundTripMs: 50, outages: [{ startMs: 1000, durationMs: 2000 }] } });
    pair.inputs[0] = () => (pair.ticks === 120 ? BUTTON : 0);
    pair.run(119);
    expect(pair.sessions[0].status).toBe("interrupted");
    expect(inputsOf(pair.run(200).sessions[1], 0).filter((input) => input === BUTTON)).toHaveLength(1);
  });

  test("made before the match began is no part of it", () => {
    const pair = createPair({ link: { roundTripMs: 200 } });
    pair.inputs[0] = () => (pair.ticks === 2 ? BUTTON : 0);
    expect(countPresses(inputsOf(pair.run(60).sessions[1], 0), BUTTON)).toBe(0);
  });

  test("of a button that was held shows as a release and a new press", () => {
    const latch = createInputLatch();
    latch.see(1);
    expect(latch.take()).toBe(1);
    latch.see(0);
    latch.see(1);
    expect([latch.take(), latch.take(), latch.take()]).toEqual([0, 1, 1]);
  });

  test("does not put off the release of a held button", () => {
    const latch = createInputLatch();
    latch.see(1);
    latch.take();
    latch.see(1);
    latch.see(2);
    expect(latch.take()).toBe(2);
  });
});
