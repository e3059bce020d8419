import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSession, createSimulatedLinks, FRAME_MS } from "../../netcode/index.ts";
import { assertMatchesOffline, createPair, inputsOf } from "./support/pair.ts";
import { checksumNow, createToyGame } from "./support/toy-game.ts";

const BAD_LINK = {
  roundTripMs: 120,
  jitterMs: 30,
  lossPercent: 10,
  duplicatePercent: 10,
  reorderPercent: 10,
};

describe("confirmed frames", () => {
  test("equal a plain offline run of what was pressed, over a link that loses, repeats and reorders", () => {
    const percent = fc.integer({ min: 0, max: 40 });
    const links = fc.record({
      seed: fc.nat(),
      roundTripMs: fc.nat(300),
      jitterMs: fc.nat(60),
      lossPercent: percent,
      duplicatePercent: percent,
      reorderPercent: percent,
    });
    const script = fc.array(fc.nat(0xffff), { minLength: 40, maxLength: 40 });
    fc.assert(
      fc.property(links, script, script, fc.nat(8), fc.nat(8), (link, script0, script1, delay0, delay1) => {
        const [scripts, delays] = [
          [script0, script1],
          [delay0, delay1],
        ];
        const pair = createPair({ link, each: delays.map((inputDelay) => ({ inputDelay })) });
        // Sessions may run two frames on one tick's input, so this clock gives them one at most.
        const pressedOn = (player, frame) => (frame < 0 ? 0 : scripts[player][(frame >> 2) % 40]);
        for (const session of pair.sessions) session.finish(160);
        while (!pair.sessions.every(({ isFinished }) => isFinished)) {
          pair.nowMs += FRAME_MS / 2;
          pair.sessions.forEach((session, player) => {
            session.update(pair.nowMs, pressedOn(player, session.frame));
          });
        }
        const offline = createToyGame();
        for (let frame = 0; frame < 160; frame++)
          offline.step(pressedOn(0, frame - delay0), pressedOn(1, frame - delay1));
        expect(pair.games.map(checksumNow)).toEqual([checksumNow(offline), checksumNow(offline)]);
        assertMatchesOffline(pair.sessions);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test("are the only ones that can be read", () => {
    const [session] = createPair({ link: { roundTripMs: 200 } }).run(60).sessions;
    expect(session.frame).toBeGreaterThan(session.confirmedFrame);
    expect(session.confirmed.length).toBe(session.confirmedFrame);
    expect(() => session.confirmed.input(0, session.confirmedFrame)).toThrow(RangeError);
    expect(() => session.confirmed.checksum(session.confirmedFrame + 1)).toThrow(RangeError);
    expect(session.confirmed.checksum(0)).toBe(checksumNow(createToyGame()));
  });

  test("have their snapshots for a second", () => {
    const [session] = createPair({ link: BAD_LINK }).run(300).sessions;
    for (const frame of [session.confirmedFrame, session.frame - 60]) {
      expect(createToyGame().checksum(session.snapshotAt(frame))).toBe(session.confirmed.checksum(frame));
    }
    for (const frame of [-1, 0, session.frame + 1]) expect(session.snapshotAt(frame)).toBeUndefined();
  });
});

describe("rollback", () => {
  test("never happens while the guesses are right", () => {
    const pair = createPair({ link: { roundTripMs: 200 } });
    pair.inputs = [() => 0, () => 0];
    expect(pair.run(300).sessions.map(({ stats }) => stats.rollbacks)).toEqual([0, 0]);
  });

  test("goes back to the first wrong frame, and no further", () => {
    // Six frames each way, of which the delay hides two.
    const pair = createPair({ link: { roundTripMs: 190 } });
    pair.inputs = [() => 0, () => (pair.ticks > 100 ? 1 : 0)];
    const depths = [];
    pair.run(200, () => depths.push(pair.sessions[0].stats.rollbackDepth));
    expect(depths.filter((depth) => depth > 0)).toEqual([4]);
    expect(pair.sessions[0].stats).toMatchObject({ rollbacks: 1, meanRollbackDepth: 4, maxRollbackDepth: 4 });
  });

  test("applies a correction that arrives with the window full", () => {
    const pair = createPair({
      link: { roundTripMs: 30, outages: [{ startMs: 1000, durationMs: 1000 }] },
      both: { maxRollback: 8 },
    });
    pair.inputs = [() => 0, () => (pair.nowMs >= 1000 ? 1 : 0)];
    const [session] = pair.run(110).sessions;
    expect(session.frame - session.confirmedFrame).toBe(8);
    pair.run(60);
    expect(session.stats).toMatchObject({ rollbacks: 1, maxRollbackDepth: 8 });
    assertMatchesOffline(pair.sessions);
  });
});

describe("options", () => {
  const sizes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 60];

  test.each([...sizes, 120])("a window of %i plays to the end with every delay", (maxRollback) => {
    for (const inputDelay of sizes) {
      const pair = createPair({ link: { ...BAD_LINK, seed: inputDelay }, both: { inputDelay, maxRollback } });
      for (const session of pair.sessions) session.finish(100);
      pair.runUntil(() => pair.sessions.every(({ isFinished }) => isFinished));
      assertMatchesOffline(pair.sessions);
      expect(pair.sessions[0].stats.maxRollbackDepth).toBeLessThanOrEqual(maxRollback);
    }
  });

  test("the widest ones survive an outage that leaves more inputs unsent than fit one packet", () => {
    const link = { roundTripMs: 6000, outages: [{ startMs: 9000, durationMs: 9000 }] };
    const pair = createPair({ link, both: { inputDelay: 60, maxRollback: 120 } }).run(3000);
    expect(pair.sessions[0].confirmedFrame).toBeGreaterThan(1500);
    assertMatchesOffline(pair.sessions);
  });

  test.each([
    [{ player: 2 }, "player must be a whole number from 0 to 1, not 2."],
    [{ inputDelay: -1 }, "inputDelay must be a whole number from 0 to 60, not -1."],
    [{ maxRollback: 1.5 }, "maxRollback must be a whole number from 0 to 120, not 1.5."],
    [{ matchId: Number.NaN }, "matchId must be a whole number from 0 to 4294967295, not NaN."],
    [{ disconnectAfterMs: 0 }, "disconnectAfterMs must be above 0, not 0."],
  ])("%o is refused by name", (both, message) => {
    expect(() => createPair({ both })).toThrow(message);
  });
});

describe("time", () => {
  function framesInTenSeconds(hertz, origins) {
    let nowMs = 0;
    const links = createSimulatedLinks(() => nowMs, { roundTripMs: 20 });
    const sessions = links.map((link, player) =>
      createSession({ game: createToyGame(), link, player, inputDelay: 2, maxRollback: 30 }),
    );
    const runTo = (endMs) => {
      for (; nowMs < endMs - 0.01; nowMs += 1000 / hertz) {
        for (const player of [0, 1]) sessions[player].update(origins[player] + nowMs, 0);
      }
      return sessions.map(({ frame }) => frame);
    };
    const [before, after] = [runTo(2000), runTo(12_000)];
    expect(sessions[0].stats.packetsSent).toBeLessThanOrEqual(12 * 60 + 2);
    return after.map((frame, player) => frame - before[player]);
  }

  test.each([5, 24, 30, 50, 60, 75, 120, 144, 240, 1000])(
    "a %i Hz display plays 60 frames a second",
    (hertz) => {
      for (const frames of framesInTenSeconds(hertz, [0, 0]))
        expect(Math.abs(frames - 600)).toBeLessThanOrEqual(1);
    },
  );

  test("the clocks need share no origin", () => {
    expect(framesInTenSeconds(60, [1.8e12, -1e6])).toEqual([600, 600]);
  });

  test("nothing runs before the opponent is heard", () => {
    const pair = createPair();
    pair.isAwake[1] = false;
    expect(pair.run(600).sessions[0]).toMatchObject({ status: "syncing", frame: 0 });
    pair.isAwake[1] = true;
    expect(pair.run(60).statuses()).toEqual(["running", "running"]);
  });

  test("a match of three hours stays in step, though frame numbers on the wire wrap every 18 minutes", () => {
    const pair = createPair({ link: { roundTripMs: 60, lossPercent: 2 }, both: { maxRollback: 40 } });
    const frames = 3 * 60 * 60 * 60;
    // Ten frames a tick, to be quick about it.
    while (pair.sessions[0].agreedFrame < frames && pair.nowMs < 1.1 * frames * FRAME_MS)
      pair.run(1).ticks += 9;
    expect(pair.sessions[0].agreedFrame).toBeGreaterThanOrEqual(frames);
    assertMatchesOffline(pair.sessions);
  });
});

describe("the end", () => {
  test("both confirm the last frame, and may then fall silent", () => {
    const pair = createPair({ link: { ...BAD_LINK, lossPercent: 40 } });
    // As in a game, each learns of the end only once it has confirmed it.
    pair.runUntil(() => {
      for (const session of pair.sessions) if (session.confirmedFrame >= 200) session.finish(200);
      return pair.sessions.every(({ isFinished }) => isFinished);
    });
    expect(inputsOf(pair.sessions[0], 1, 200)).toEqual(inputsOf(pair.sessions[1], 1, 200));
    const { frame } = pair.sessions[0];
    pair.isAwake[1] = false;
    expect(pair.run(2400).sessions[0]).toMatchObject({ status: "running", frame });
  });

  test("a difference on the very last frame is a desync, not a finish", () => {
    const games = [createToyGame(), createToyGame({ fault: (cells) => cells[0] === 50 && cells[2]++ })];
    const pair = createPair({ games, link: { roundTripMs: 80 } });
    for (const session of pair.sessions) session.finish(50);
    for (const session of pair.run(120).sessions)
      expect(session).toMatchObject({ status: "desynced", isFinished: false });
  });

  test("a link can be used for a second match, even with no match ids", () => {
    const pair = createPair({ link: { roundTripMs: 300, jitterMs: 100 } }).run(200);
    pair.sessions = pair.links.map((link, player) => createSession({ game: createToyGame(), link, player }));
    expect(pair.run(300).statuses()).toEqual(["running", "running"]);
    assertMatchesOffline(pair.sessions);
  });

  test("packets left from the last match do not touch the next", () => {
    const last = createPair({ link: { roundTripMs: 400, jitterMs: 200 }, both: { matchId: 1 } }).run(200);
    last.sessions[1].leave();
    const sessions = last.links.map((link, player) =>
      createSession({ game: createToyGame(), link, player, matchId: 2 }),
    );
    last.sessions = sessions;
    expect(last.run(300).statuses()).toEqual(["running", "running"]);
    assertMatchesOffline(sessions);
  });
});
