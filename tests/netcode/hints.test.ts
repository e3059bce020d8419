import { expect, test } from "vitest";
import { forgedHint } from "./support/forgery.ts";
import { assertMatchesOffline, countPresses, createPair, inputsOf } from "./support/pair.ts";

/** Player 1's hands are `pair.held`, and player 0 presses nothing. */
function resting(roundTripMs, both = {}) {
  const pair = Object.assign(createPair({ link: { roundTripMs }, both }), { held: 0 });
  pair.inputs = [() => 0, () => pair.held];
  return pair.run(120);
}

/** Just after a tick. */
function note(pair, input) {
  pair.held = input;
  pair.sessions[1].noteInput(input);
}

test.each([
  [90, 1],
  [190, 4],
])(
  "over %i ms a hint takes a frame off a rollback of %i, and the press counts when it did",
  (roundTripMs, depth) => {
    const [plain, hinted] = [resting(roundTripMs), resting(roundTripMs)];
    plain.held = 4;
    note(hinted, 4);
    const [without, withHint] = [plain, hinted].map((pair) => pair.run(30).sessions[0]);
    expect([without.stats.rolledBackFrames, withHint.stats.rolledBackFrames]).toEqual([depth, depth - 1]);
    expect(inputsOf(withHint, 1)).toEqual(inputsOf(without, 1));
  },
);

test("an update between frames hints too, and only for a change", () => {
  const pair = resting(90);
  const [, session] = pair.sessions;
  const { packetsSent } = session.stats;
  for (const afterMs of [1, 2, 3]) session.update(pair.nowMs + afterMs, 4);
  expect(session.stats.packetsSent).toBe(packetsSent + 1);
});

test("a tap that is only ever noted reaches the match", () => {
  const pair = resting(90);
  for (const input of [4, 0]) note(pair, input);
  expect(countPresses(inputsOf(pair.run(30).sessions[0], 1), 4)).toBe(1);
});

test("however fast the input changes, 20 hints a second leave, after a first four", () => {
  const pair = resting(90, { buttonMask: 0 });
  const { stats } = pair.sessions[1];
  const { packetsSent } = stats;
  pair.run(60, () => [1, 2, 3, 4, 5].map((input) => note(pair, input)));
  expect(stats.packetsSent - packetsSent - 60).toBe(4 + 19);
});

test("of two hints for a frame the later stands, whichever comes first", () => {
  const pair = resting(0, { inputDelay: 0 });
  const [session] = pair.sessions;
  const seen = [];
  pair.isAwake[1] = false;
  pair.run(3).games[0].step = (_, input) => seen.push(input);
  for (const [serial, input] of [
    [255, 1],
    [0, 2],
    [255, 1],
  ])
    pair.links[1].send(forgedHint({ frame: session.frame, serial, input }));
  pair.run(2);
  expect(seen).toEqual([2, 2]);
});

test("a flood of lies reaches no confirmed frame, and is soon hardly heard", () => {
  const pair = resting(190);
  const [victim] = pair.sessions;
  pair.run(600, () => {
    for (let frame = victim.frame - 10; frame < victim.frame + 10; frame++)
      pair.links[1].send(forgedHint({ frame, serial: pair.ticks, input: 1 + frame }));
  });
  expect(new Set(inputsOf(victim, 1))).toEqual(new Set([0]));
  assertMatchesOffline(pair.sessions);
  // A lie costs 32 frames of credit, and two rollbacks at most: one to believe it, and one to undo it.
  expect(victim.stats.rollbacks).toBeGreaterThan(0);
  expect(victim.stats.rollbacks).toBeLessThan(2 * (8 + 600 / 32));
});

test("a button in tapMask is down for one frame, and its release costs no rollback", () => {
  const pair = resting(190, { tapMask: 4 });
  pair.held = 5;
  pair.run(20).held = 1;
  const [session] = pair.run(20).sessions;
  expect(inputsOf(session, 1).filter((input) => input & 4)).toEqual([5]);
  expect(session.stats.rollbacks).toBe(1);
});
