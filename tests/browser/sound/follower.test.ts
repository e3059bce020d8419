import { expect, test } from "vitest";
import { createSession, createSimulatedLinks } from "../../../netcode/index.ts";
import { createFollower } from "../../../src/browser/sound/follower.ts";
import { isOver } from "../../../src/engine/index.ts";
import { createCpu } from "../../../src/play/cpu/index.ts";
import { gameOf } from "../../../src/play/rollback-game.ts";
import { newMatch } from "../../support/scene.ts";

const at = (frame, type = "hit", side = 0) => ({ frame, type, side, move: 0 });

/** `see` shows the follower a scene, and returns what it did about it. */
function listen(startFrame = 100) {
  const match = { flow: { frame: 0 } };
  const log = [];
  const follow = createFollower(({ type, frame }) => {
    log.push(`${type} ${frame}`);
    return () => log.push(`cut ${type} ${frame}`);
  });
  const see = (frame, journal, confirmedFrame = 100) => {
    match.flow.frame = frame;
    follow({ match, journal, confirmedFrame });
    return log.splice(0);
  };
  if (startFrame) see(startFrame, []);
  return see;
}

test("a rollback that keeps an event does not sound it twice", () => {
  const see = listen();
  expect([see(103, [at(102)]), see(104, [at(102)], 103), see(110, [at(102)], 110)]).toEqual([
    ["hit 102"],
    [],
    [],
  ]);
});

test("nor does one that moves it earlier", () => {
  const see = listen();
  expect([see(104, [at(103)]), see(105, [at(101)], 104), see(112, [at(101)], 112)]).toEqual([
    ["hit 103"],
    [],
    [],
  ]);
});

test("nor does one that moves it to a frame yet to come", () => {
  const see = listen();
  expect(see(103, [at(102)])).toEqual(["hit 102"]);
  expect([see(104, [], 104), see(105, [at(104)], 105), see(112, [at(104)], 112)]).toEqual([[], [], []]);
});

test("an event that a rollback reveals is not swallowed, even beside its like", () => {
  const see = listen();
  see(106, [at(105)]);
  expect(see(107, [at(101, "attack", 1), at(103), at(105), at(105, "hit", 1)], 107)).toEqual([
    "attack 101",
    "hit 103",
    "hit 105",
  ]);
});

test("an event that no longer happened is cut short, once", () => {
  const see = listen();
  see(102, [at(101)]);
  const truth = [at(101, "blocked")];
  expect([see(106, truth), see(107, truth, 107)]).toEqual([["blocked 101", "cut hit 101"], []]);
});

test("results wait for the confirmed frame, and a mispredicted one is never heard", () => {
  const ending = [at(101), at(101, "roundEnd"), at(101, "matchEnd")];
  const see = listen();
  expect([see(105, ending, 101), see(106, ending, 102), see(107, ending, 107)]).toEqual([
    ["hit 101"],
    ["roundEnd 101", "matchEnd 101"],
    [],
  ]);
  const mistaken = listen();
  expect([mistaken(105, ending), mistaken(106, [], 106)]).toEqual([["hit 101"], ["cut hit 101"]]);
});

test("seeks and reverse play are silent, and playing on from there sounds again", () => {
  const replay = [at(150), at(398), at(401)];
  const see = listen();
  const visit = (frame) => see(frame, replay, Number.POSITIVE_INFINITY);
  expect([400, 399, 398, 397].flatMap(visit)).toEqual([]);
  expect([398, 399, 402].map(visit)).toEqual([[], ["hit 398"], ["hit 401"]]);
});

test("the first picture of a match sounds its first frames", () => {
  expect(listen(0)(2, [at(0, "countdown")], 0)).toEqual(["countdown 0"]);
});

test.each([1, 2, 3])("over a bad link, no sound is doubled or swallowed (seed %i)", (seed) => {
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, { seed, roundTripMs: 160, jitterMs: 30, lossPercent: 8 });
  const peers = links.map((link, player) => {
    const [match, journal, sounded] = [newMatch({ seed, rules: "quick" }), [], []];
    const session = createSession({ game: gameOf(match, journal), link, player, inputDelay: 0 });
    const follow = createFollower((event) => {
      const sound = { event, isCut: false };
      sounded.push(sound);
      return () => Object.assign(sound, { isCut: true });
    });
    return { match, journal, sounded, session, follow, cpu: createCpu("hard", player, seed) };
  });
  while (!peers.every(({ match }) => isOver(match))) {
    nowMs += 1000 / 60;
    for (const { match, journal, session, follow, cpu } of peers) {
      session.update(nowMs, cpu(match));
      follow({ match, journal, confirmedFrame: session.confirmedFrame });
    }
  }

  /** The events of `these` that are left when each of `those` has cancelled one of its kind. */
  const surplus = (these, those) => {
    const kindOf = ({ type, side, move }) => `${type} ${side} ${move}`;
    const left = these.map(kindOf);
    for (const kind of those.map(kindOf)) if (left.includes(kind)) left.splice(left.indexOf(kind), 1);
    return left;
  };
  for (const { journal, sounded, session } of peers) {
    const started = sounded.map(({ event }) => event);
    const rungOut = sounded.filter(({ isCut }) => !isCut).map(({ event }) => event);
    expect(session.stats.rollbacks).toBeGreaterThan(5);
    expect({ doubled: surplus(rungOut, journal), swallowed: surplus(journal, started) }).toEqual({
      doubled: [],
      swallowed: [],
    });
  }
});
