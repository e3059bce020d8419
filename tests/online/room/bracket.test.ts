import fc from "fast-check";
import { expect, test } from "vitest";
import { bracketOf, withDecision } from "../../../src/online/room/bracket.ts";
import { standingsFrom } from "../../../src/online/room/standings.ts";

function playOut(kind, size, choose) {
  const entrants = Array.from({ length: size }, (_, seed) => ({
    key: `${seed}`,
    name: `${seed + 1}`,
    isDropped: false,
  }));
  let tournament = { id: "t", kind, entrants, decisions: [] };
  for (let set; !bracketOf(tournament).champion; ) {
    set = bracketOf(tournament).sets.find(({ status }) => status === "open");
    tournament = withDecision(tournament, {
      set: set.id,
      winner: choose(set.players).key,
      how: "played",
      score: [1, 0],
    });
  }
  return bracketOf(tournament);
}

test("whoever wins, all but the champion lose once, or twice, and in a round robin all meet once", () => {
  const tournaments = fc.tuple(fc.integer({ min: 2, max: 16 }), fc.infiniteStream(fc.nat(1)));
  fc.assert(
    fc.property(tournaments, ([size, coins]) => {
      const choose = (players) => players[coins.next().value];
      const lossesIn = (kind) => playOut(kind, size, choose).places.map(({ losses }) => losses);
      expect(lossesIn("single")).toEqual([0, ...Array(size - 1).fill(1)]);
      const [champion, ...others] = lossesIn("double");
      expect([champion <= 1, others]).toEqual([true, Array(size - 1).fill(2)]);
      const { sets, places } = playOut("roundRobin", size, choose);
      const pairs = sets
        .filter(({ decision }) => decision)
        .map(({ players }) => String(players.map(({ key }) => key).sort()));
      expect([pairs.length, new Set(pairs).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
      expect(places.map(({ wins }) => wins)).toEqual(places.map(({ wins }) => wins).sort((a, b) => b - a));
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("the top seeds get the byes, and meet last", () => {
  const { sets } = playOut("single", 6, (players) => players.toSorted((a, b) => a.key - b.key)[0]);
  const played = sets
    .filter(({ decision }) => decision)
    .map(({ players }) => players.map(({ name }) => name).join("v"));
  expect(played).toEqual(["4v5", "3v6", "1v4", "2v3", "1v2"]);
});

test("standings count wins, draws and each head-to-head, rate by Glicko-2, and leave out what was called off", () => {
  const result = (players, winner, reason = "finished") => ({
    result: { match: { players, names: players }, winner, reason },
  });
  const [winner, loser] = standingsFrom([result(["a", "b"], 1), result(["a", "b"], -1, "called-off")]);
  // Glickman's formulas give two newcomers 1500 ± 162.3 after one game.
  expect([winner.name, Math.round(winner.rating.rating), Math.round(loser.rating.rating)]).toEqual([
    "b",
    1662,
    1338,
  ]);
  const a = standingsFrom([
    result(["a", "b"], 0),
    result(["b", "a"], -1),
    result(["c", "a"], 0, "gave-up"),
  ]).find(({ key }) => key === "a");
  expect([a.wins, a.draws, a.losses, a.against.get("b")]).toEqual([
    1,
    1,
    1,
    { wins: 1, draws: 1, losses: 0 },
  ]);
});
