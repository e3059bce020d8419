import { describe, expect, test } from "vitest";
import { createSession, FRAME_MS } from "../../netcode/index.ts";
import { assertMatchesOffline, createPair } from "./support/pair.ts";
import { createToyGame } from "./support/toy-game.ts";

const reasons = ({ sessions }) => sessions.map(({ disconnectReason }) => disconnectReason);

function desyncedPair() {
  const faulty = createToyGame({ fault: (cells) => cells[0] === 20 && cells[2]++ });
  return createPair({ games: [createToyGame(), faulty] }).run(60);
}

describe("a session that has stopped", () => {
  test("keeps its first reason, and neither sends nor reads", () => {
    const pair = createPair().run(30);
    const [leaver, other] = pair.sessions;
    leaver.leave();
    const traffic = () => pair.sessions.map(({ stats }) => [stats.packetsSent, stats.packetsReceived]);
    const sentBefore = other.stats.packetsSent;
    pair.run(2);
    const before = traffic();
    other.leave();
    pair.run(60);
    expect([reasons(pair), traffic()]).toEqual([["we-left", "opponent-left"], before]);
    expect(other.stats.packetsSent).toBe(sentBefore);
  });

  test("for a desync stays so through leaving and silence", () => {
    const pair = desyncedPair();
    pair.sessions[0].leave();
    pair.isAwake[1] = false;
    expect(pair.run(2000).statuses()).toEqual(["desynced", "desynced"]);
  });

  test("for a desync agrees on no frame from the first that differs, and says so at most 20 times a second", () => {
    const pair = desyncedPair();
    const [{ stats, agreedFrame }] = pair.sessions;
    const sentBefore = stats.packetsSent;
    pair.run(60);
    expect(agreedFrame).toBeLessThan(20);
    expect(stats.packetsSent - sentBefore).toBeLessThanOrEqual(20);
  });

  test("for a timeout does not say that it left", () => {
    const pair = createPair({ each: [{ disconnectAfterMs: 1000 }, {}] }).run(30);
    pair.isAwake[1] = false;
    pair.run(90).isAwake[1] = true;
    expect(reasons(pair.run(10))).toEqual(["timeout", undefined]);
  });
});

test("a player who leaves sends their last inputs first", () => {
  const pair = createPair({ link: { outages: [{ startMs: 500, durationMs: 60 }] }, both: { inputDelay: 0 } });
  pair.run(34);
  pair.nowMs += 2 * FRAME_MS;
  pair.sessions[0].leave();
  expect(pair.run(5).sessions[1].confirmedFrame).toBe(Math.min(...pair.sessions.map(({ frame }) => frame)));
});

test("no frame is run past the last", () => {
  const pair = createPair();
  for (const session of pair.sessions) session.finish(40);
  expect(pair.run(100).sessions.map(({ frame }) => frame)).toEqual([40, 40]);
});

test("a finished match counts no silence, and leaving it is still final", () => {
  const pair = createPair();
  for (const session of pair.sessions) session.finish(20);
  const [session] = pair.run(60).sessions;
  expect(session.stats.silentMs).toBe(0);
  session.leave();
  expect(pair.run(2).statuses()).toEqual(["disconnected", "disconnected"]);
});

test("the agreed frame never falls, however packets are reordered", () => {
  const pair = createPair({ link: { roundTripMs: 120, jitterMs: 55 } });
  const agreed = [];
  pair.run(300, () => agreed.push(pair.sessions[0].agreedFrame));
  expect(agreed).toEqual(agreed.toSorted((a, b) => a - b));
  expect(agreed.at(-1)).toBeGreaterThan(200);
});

test("a burst of nonsense drops nobody", () => {
  const pair = createPair().run(30);
  pair.isAwake[1] = false;
  for (let count = 0; count < 100; count++) pair.links[1].send(new Uint8Array(20));
  pair.run(30).isAwake[1] = true;
  expect(pair.run(30).statuses()).toEqual(["running", "running"]);
});

test("another match's packets are not nonsense, so the full wait is given", () => {
  const pair = createPair({ each: [{ matchId: 1 }, { matchId: 2 }] });
  expect(pair.run(200).statuses()).toEqual(["syncing", "syncing"]);
});

test("a rejoin works with the widest window and delay, both full", () => {
  const both = { maxRollback: 120, inputDelay: 60 };
  const pair = createPair({ both }).run(100);
  pair.isAwake[1] = false;
  const rejoin = pair.run(300).sessions[0].admitRejoin();
  pair.sessions[1] = createSession({
    game: createToyGame(),
    link: pair.links[1],
    player: 1,
    rejoin,
    ...both,
  });
  pair.isAwake[1] = true;
  expect(pair.run(300).statuses()).toEqual(["running", "running"]);
  assertMatchesOffline(pair.sessions);
});

test("a player who comes back to a finished match still waits to hear the other", () => {
  const pair = createPair();
  for (const session of pair.sessions) session.finish(20);
  const rejoin = pair.run(30).sessions[0].admitRejoin();
  const returner = createSession({
    game: createToyGame(),
    link: { send() {}, receive() {} },
    player: 1,
    rejoin,
  });
  returner.finish(20);
  returner.update(0, 0);
  expect(returner).toMatchObject({ isFinished: true, status: "syncing" });
});

test.each([5, 200])("after %i frames, a snapshot is of the frame asked for, or there is none", (ticks) => {
  const [{ snapshotAt }] = createPair().run(ticks).sessions;
  const frames = Array.from({ length: ticks + 10 }, (_, index) => index - 5);
  expect(frames.filter((frame) => snapshotAt(frame) && snapshotAt(frame)[0] !== frame)).toEqual([]);
});
