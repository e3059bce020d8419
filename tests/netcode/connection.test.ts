import { describe, expect, test } from "vitest";
import { createSession, createSimulatedLinks } from "../../netcode/index.ts";
import { assertMatchesOffline, createPair, inputsOf } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

const withOutage = (durationMs, both = {}) =>
  createPair({ link: { roundTripMs: 80, outages: [{ startMs: 2000, durationMs }] }, both });

describe("an outage", () => {
  test("shows after half a second, and play resumes on the same frame after 29 s", () => {
    const pair = withOutage(29_000).run(120 + 30);
    expect(pair.statuses()).toEqual(["running", "running"]);
    expect(pair.run(5).statuses()).toEqual(["interrupted", "interrupted"]);
    const [session] = pair.sessions;
    const { frame } = session;
    pair.runUntil(() => session.frame > frame);
    expect(session).toMatchObject({ status: "running", frame: frame + 1 });
    expect(pair.nowMs).toBeLessThan(31_100);
    assertMatchesOffline(pair.run(60).sessions);
  });

  test.each([
    [2000, 120],
    [10_000, 600],
  ])("of %i ms stalls %i frames at most", (durationMs, most) => {
    for (const { stats } of withOutage(durationMs).run(900).sessions) {
      expect(stats.stalledFrames).toBeLessThanOrEqual(most);
      expect(stats.stalledFrames).toBeGreaterThan(most - 25);
    }
  });

  test("of 30 s disconnects both, for good", () => {
    const pair = withOutage(31_000).run(120 + 1795);
    expect(pair.statuses()).toEqual(["interrupted", "interrupted"]);
    expect(pair.sessions[0].stats.silentMs).toBeCloseTo(29_850, -2);
    for (const session of pair.run(600).sessions) {
      expect(session).toMatchObject({ status: "disconnected", disconnectReason: "timeout" });
    }
  });

  test("is judged by the limits given", () => {
    const pair = withOutage(5000, { interruptedAfterMs: 100, disconnectAfterMs: 1000 });
    expect(pair.run(132).statuses()).toEqual(["interrupted", "interrupted"]);
    expect(pair.run(60).statuses()).toEqual(["disconnected", "disconnected"]);
  });

  test("in one direction shows on both sides", () => {
    const pair = createPair().run(60);
    pair.sessions[0].replaceLink({ send() {}, receive: pair.links[0].receive });
    expect(pair.run(60).statuses()).toEqual(["interrupted", "interrupted"]);
  });

  test("can end over a new link", () => {
    const pair = withOutage(Number.POSITIVE_INFINITY).run(1200);
    createSimulatedLinks(() => pair.nowMs, { roundTripMs: 40 }).forEach((link, player) => {
      pair.sessions[player].replaceLink(link);
    });
    expect(pair.run(300).sessions[0].agreedFrame).toBeGreaterThan(400);
    assertMatchesOffline(pair.sessions);
  });
});

test("a tab that slept does not make either side fast-forward", () => {
  const pair = createPair({ link: { roundTripMs: 80 } }).run(120);
  pair.isAwake[1] = false;
  pair.run(600);
  pair.isAwake[1] = true;
  const before = pair.sessions.map(({ frame }) => frame);
  pair.run(120);
  // Two seconds of frames, and one window and delay to draw level.
  pair.sessions.forEach(({ frame }, player) => {
    expect(frame - before[player]).toBeLessThanOrEqual(120 + 16);
  });
  expect(pair.statuses()).toEqual(["running", "running"]);
});

test("an opponent who never comes is not waited for for ever", () => {
  const pair = createPair();
  pair.isAwake[1] = false;
  expect(pair.run(1810).sessions[0]).toMatchObject({ status: "disconnected", disconnectReason: "timeout" });
});

test("leaving tells the opponent at once", () => {
  const pair = createPair({ link: { roundTripMs: 80, lossPercent: 20 } }).run(60);
  pair.sessions[0].leave();
  expect(pair.run(5).sessions.map(({ disconnectReason }) => disconnectReason)).toEqual([
    "we-left",
    "opponent-left",
  ]);
});

describe("a player who reloads", () => {
  function comeBack(pair, player, rejoin, options = {}) {
    const game = options.game ?? createToyGame();
    pair.sessions[player] = createSession({ link: pair.links[player], player, rejoin, ...options, game });
    pair.isAwake[player] = true;
    return pair.sessions[player];
  }

  test.each([0, 1])(
    "as player %i is back on the frame that the other confirmed, and both go on",
    (player) => {
      const pair = createPair({ link: { roundTripMs: 100, lossPercent: 5 } }).run(600);
      const stayer = pair.sessions[1 - player];
      pair.isAwake[player] = false;
      const past = inputsOf(pair.run(180).sessions[1 - player], player);
      const returner = comeBack(pair, player, stayer.admitRejoin());
      expect(returner).toMatchObject({ frame: stayer.confirmedFrame, agreedFrame: stayer.confirmedFrame });
      expect(pair.runUntil(() => pair.statuses().every((status) => status === "running"))).toBeLessThan(15);
      expect(pair.run(300).sessions[0].agreedFrame).toBeGreaterThan(850);
      expect(inputsOf(returner, player, past.length)).toEqual(past);
      assertMatchesOffline(pair.sessions);
    },
  );

  test("is held to its inputs that had arrived unconfirmed, and not to those still on their way", () => {
    const pair = createPair({ link: { roundTripMs: 100 }, both: { inputDelay: 8 } });
    pair.inputs[1] = () => pair.ticks;
    const { confirmedFrame } = pair.run(100).sessions[0];
    const old = pair.sessions[1];
    pair.inputs[1] = () => 0;
    const returner = comeBack(pair, 1, pair.sessions[0].admitRejoin());
    const inputs = inputsOf(pair.run(100).sessions[0], 1).slice(confirmedFrame);
    // Eight frames of delay, less the three that the trip takes.
    const last = old.confirmed.input(1, confirmedFrame - 1);
    expect(inputs.slice(0, 7)).toEqual([last + 1, last + 2, last + 3, last + 4, last + 5, 0, 0]);
    expect(returner.status).toBe("running");
  });

  test("before the first frame starts the match, though its first claim is lost", () => {
    const pair = createPair({ link: { outages: [{ startMs: 10, durationMs: 10 }] } });
    comeBack(pair, 0, pair.sessions[1].admitRejoin());
    expect(pair.run(20).statuses()).toEqual(["running", "running"]);
  });

  test("can do so again, and so can the other", () => {
    const pair = createPair({ link: { roundTripMs: 100 } });
    for (const player of [0, 0, 1, 0])
      comeBack(pair, player, pair.run(100).sessions[1 - player].admitRejoin());
    expect(pair.run(100).sessions[0].agreedFrame).toBeGreaterThan(450);
    assertMatchesOffline(pair.sessions);
  });

  test("with a game that plays differently is a desync for both", () => {
    const pair = createPair().run(300);
    const game = createToyGame({ fault: (cells) => cells[0] === 280 && cells[2]++ });
    expect(comeBack(pair, 1, pair.sessions[0].admitRejoin(), { game }).status).toBe("desynced");
    expect(pair.run(10).sessions.map(({ desync }) => desync.frame)).toEqual([280, 280]);
  });

  test("is refused what was meant for another match or seat, or was cut short", () => {
    const pair = createPair().run(100);
    const rejoin = pair.sessions[0].admitRejoin();
    for (const [bytes, options] of [
      [rejoin, { matchId: 9 }],
      [rejoin, { player: 0 }],
      [rejoin.subarray(0, 40), {}],
    ]) {
      expect(comeBack(pair, 1, bytes, options)).toMatchObject({ frame: 0, disconnectReason: "bad-rejoin" });
    }
  });
});
