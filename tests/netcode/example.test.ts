import { expect, test } from "vitest";
import { createPong, inputFor, PONG_INPUT } from "../../netcode/example/pong.ts";
import { createSyncTest } from "../../netcode/index.ts";
import { assertMatchesOffline, createPair, masher } from "./support/pair.ts";

const chase = (ball, paddle) => inputFor((ball - paddle) / 30);

test("a paddle that follows the ball returns it, and one that hides concedes", () => {
  const game = createPong();
  for (let frame = 0; frame < 200; frame++)
    game.step(inputFor(-1), chase(game.state.ballY, game.state.paddle1));
  expect(game.state).toMatchObject({ score0: 0, score1: 1, paddle0: -148 });
});

test("a paddle moves as fast as the stick is tilted, either way", () => {
  const game = createPong();
  game.step(inputFor(0.5), inputFor(-0.25));
  expect(game.state).toMatchObject({ paddle0: 4, paddle1: -2 });
});

test("Pong passes the sync test", () => {
  const [syncTest, input] = [createSyncTest({ game: createPong() }), masher(1)];
  for (let frame = 0; frame < 1000; frame++) expect(syncTest.step(input(), input())).toBeUndefined();
});

test("a player who chases the ball beats a masher over a bad link, and both see the same score", () => {
  const games = [createPong(), createPong()];
  const pair = createPair({
    games,
    both: PONG_INPUT,
    link: { roundTripMs: 150, jitterMs: 20, lossPercent: 5 },
  });
  pair.inputs[0] = () => chase(games[0].state.ballY, games[0].state.paddle0);
  const mash = masher(1);
  pair.inputs[1] = () => mash() & 0xff;
  for (const session of pair.sessions) session.finish(7200);
  pair.runUntil(() => pair.sessions.every(({ isFinished }) => isFinished));
  expect(games[0].state).toEqual(games[1].state);
  expect(games[1].state.score0).toBeGreaterThan(games[1].state.score1);
  expect(pair.sessions[0].stats.rollbacks).toBeGreaterThan(100);
  assertMatchesOffline(pair.sessions, createPong());
});
