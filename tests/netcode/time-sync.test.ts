import { describe, expect, test } from "vitest";
import { createSession, createSimulatedLinks, FRAME_MS } from "../../netcode/index.ts";
import { createTimeSync, levelClock } from "../../netcode/time-sync.ts";
import { createPair, masher } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

/** A minute between two machines, each with its own display and clock. */
function play(link, machines) {
  let nowMs = 0;
  const sides = createSimulatedLinks(() => nowMs, link).map((end, player) => {
    const { hertz = 60, clockRate = 1, startMs = 0 } = machines[player];
    const session = createSession({ game: createToyGame(), link: end, player });
    return {
      session,
      clockRate,
      tickMs: 1000 / hertz / clockRate,
      nextMs: startMs,
      input: masher(player, hertz / 10),
    };
  });
  while (nowMs < 60_000) {
    const side = sides[sides[0].nextMs <= sides[1].nextMs ? 0 : 1];
    nowMs = side.nextMs;
    side.nextMs += side.tickMs;
    side.session.update(nowMs * side.clockRate, side.input());
  }
  return sides.map(({ session }) => ({ ...session.stats, frame: session.frame }));
}

describe("the two peers share the rollbacks", () => {
  test("when one clock is 1% fast and starts early", () => {
    const [fast, slow] = play({ roundTripMs: 80 }, [{ clockRate: 1.01 }, { startMs: 200 }]);
    expect(Math.abs(fast.meanRollbackDepth - slow.meanRollbackDepth)).toBeLessThanOrEqual(0.5);
    expect(fast.stalledFrames + slow.stalledFrames).toBe(0);
    expect(slow.frame).toBeGreaterThan(0.998 * 59.8 * 60);
  });

  test.each([
    ["draws 20 frames a second", { hertz: 20 }],
    ["has a clock 3% slow", { clockRate: 0.97 }],
  ])("when a slow machine %s", (_, machine) => {
    const [quick, slow] = play({ roundTripMs: 150 }, [{}, machine]);
    // Under a frame of skew, which adds to one depth what it takes from the other.
    expect(Math.abs(quick.meanRollbackDepth - slow.meanRollbackDepth)).toBeLessThan(2);
    expect(slow.rollbacks).toBeGreaterThan(quick.rollbacks / 2);
    expect(quick.stalledFrames).toBeLessThan(5);
  });

  test("when their delays differ", () => {
    const pair = createPair({ link: { roundTripMs: 190 }, each: [{ inputDelay: 0 }, { inputDelay: 6 }] }).run(
      3600,
    );
    // Six frames each way, less the mean of the delays.
    for (const { stats } of pair.sessions) expect(stats.meanRollbackDepth).toBeCloseTo(3, 0);
  });
});

test("a peer left ahead by its opponent's hitch falls back without freezing", () => {
  const pair = createPair({ link: { roundTripMs: 80 } }).run(120);
  const [ahead] = pair.sessions;
  pair.isAwake[1] = false;
  pair.run(60);
  // Waking as if no time had passed leaves it a full window behind.
  const { update } = pair.sessions[1];
  pair.sessions[1].update = (nowMs, input) => update(nowMs - 1000, input);
  pair.isAwake[1] = true;
  pair.run(20);
  expect(ahead.stats.skewFrames).toBeGreaterThan(2);
  const frames = [];
  pair.run(180, () => frames.push(ahead.frame));
  expect(frames.filter((frame, tick) => frame === frames[tick - 2])).toEqual([]);
  expect(Math.abs(ahead.stats.skewFrames)).toBeLessThanOrEqual(0.5);
});

test("the clock stretches with the skew, by a tenth at most, and leaves a small one alone", () => {
  const speedAt = (skewFrames) => {
    const clock = { speed: 1 };
    levelClock({ ...createTimeSync(), theirLead: -2 * skewFrames }, clock, 0);
    return clock.speed;
  };
  expect([-20, -1.5, 0.5, 20].map(speedAt)).toEqual([1.1, 1, 1, 0.9]);
  expect([speedAt(-2) > 1, speedAt(-2) < 1.1, speedAt(1) < 1, speedAt(1) > 0.9]).not.toContain(false);
});

describe("the readout", () => {
  test.each([20, 80, 150, 300])("finds a ping of %i ms", (roundTripMs) => {
    for (const { pingMs } of play({ roundTripMs }, [{ hertz: 144 }, { hertz: 59.9 }])) {
      expect(Math.abs(pingMs - roundTripMs)).toBeLessThan(10);
    }
  });

  test("finds the mean ping and the jitter of a link that reorders", () => {
    const link = { roundTripMs: 150, jitterMs: 60 };
    const sides = [0, 1, 2, 3].flatMap((seed) => play({ ...link, seed }, [{}, { hertz: 59.9 }]));
    const mean = (name) => sides.reduce((sum, side) => sum + side[name], 0) / sides.length;
    expect(Math.abs(mean("pingMs") - 150)).toBeLessThan(10);
    // Two trips, each even over 120 ms, are a third of that from their mean.
    expect(Math.abs(mean("jitterMs") - 40)).toBeLessThan(8);
  });

  test("counts lost packets, and not late or repeated ones", () => {
    const unruly = { roundTripMs: 80, jitterMs: 30, duplicatePercent: 30, reorderPercent: 30 };
    expect(play(unruly, [{}, {}])[0].lossPercent).toBe(0);
    expect(Math.abs(play({ ...unruly, lossPercent: 20 }, [{}, {}])[0].lossPercent - 20)).toBeLessThan(6);
  });

  test("is not thrown by an outage", () => {
    const pair = createPair({
      link: { roundTripMs: 80, outages: [{ startMs: 2000, durationMs: 20_000 }] },
    }).run(120);
    const before = pair.sessions[0].stats.pingMs;
    pair.run(1400, () => expect(Math.abs(pair.sessions[0].stats.pingMs - before)).toBeLessThan(10));
  });

  test("shows an opponent whose inputs trickle in, who is never silent for long, and then forgets it", () => {
    const pair = createPair().run(60);
    const [session, slow] = pair.sessions;
    const { update } = slow;
    let slowMs = pair.nowMs;
    const playAt = (speed) => {
      slow.update = (_, input) => {
        slowMs += speed * FRAME_MS;
        update(slowMs, input);
      };
      pair.run(600, () => expect(session.status).toBe("running"));
      return session.stats.stallPercent;
    };
    expect(session.stats.stallPercent).toBe(0);
    // At a quarter of the speed, and a tenth more for hurrying, 72 of 100 frames find the window full.
    expect(playAt(0.25)).toBeCloseTo(72, -1);
    expect(playAt(1)).toBeLessThan(1);
  });

  test("counts every byte, and they come to under 2 kB a second", () => {
    const [first, second] = createPair()
      .run(600)
      .sessions.map(({ stats }) => stats);
    expect([second.bytesReceived, second.packetsReceived]).toEqual([first.bytesSent, first.packetsSent]);
    expect(first.bytesSent).toBeLessThan(10 * 2000);
  });
});
