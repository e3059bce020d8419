import fc from "fast-check";
import { expect, test } from "vitest";
import { fixedHabits, shareOfRounds } from "../../../bench/reads/rounds.ts";
import { playTurn, ReadsMove, standingOf } from "../../../src/engine/index.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { playCpuMatch } from "../../../src/play/cpu/play-match.ts";
import { equilibriumOf } from "../../../src/play/cpu/reads/equilibrium.ts";
import { createMatrixGame, solve } from "../../../src/play/cpu/reads/matrix-game.ts";
import {
  chanceAfter,
  chanceFor,
  movesOf,
  turnsOf,
  valueOfTurn,
} from "../../../src/play/cpu/reads/payoffs.ts";
import { PICKERS } from "../../../src/play/cpu/reads/reads-cpu.ts";
import { studyPlayer } from "../../../src/play/cpu/reads/study.ts";
import { newMatch, setupOf } from "../../support/scene.ts";

// A shorter ring solves in a fraction of the time. The benchmark plays the full one.
const rules = { extends: "reads", reads: { ground: 2, breakGround: [2, 1] } };
const match = newMatch({ rules });
const at = (changes = {}) => ({ ...standingOf(match), ...changes });
const cpu = (level, side, seed = "") => PICKERS[level](match, side, createDice(`${level} ${seed}`));
const indices = (size) => [...Array(size).keys()];

test("against either side's solved mix, no move does better than the value", () => {
  const payoffs = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 16, maxLength: 16 });
  const property = fc.property(fc.constantFrom(3, 4), payoffs, (size, sixths) => {
    const game = { ...createMatrixGame(), size, payoffs: Float64Array.from(sixths, (sixth) => sixth / 6) };
    const value = solve(game);
    for (const side of [0, 1]) {
      const mix = [...game.mixes[1 - side].slice(0, size)];
      const chances = indices(size).map((own) =>
        mix.reduce((sum, share, other) => sum + share * chanceFor(side, game, own, other), 0),
      );
      expect(mix.reduce((sum, share) => sum + Math.abs(share), 0)).toBeCloseTo(1, 9);
      expect(Math.max(...chances)).toBeCloseTo(side === 0 ? value : 1 - value, 9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([-1, 0, 1])("with leader %i, each cell of a turn's matrix is what the rules give", (leader) => {
  const start = () => at({ leader, combo: leader < 0 ? 0 : 2, meter: [100, 100] });
  const fingerprint = ({ health, meter, position, combo }) =>
    health[0] + 3 * health[1] + 5 * meter[0] + 7 * meter[1] + position / 8 + combo / 64;
  const game = turnsOf(match, fingerprint)(start());
  for (const row of indices(game.size)) {
    for (const column of indices(game.size)) {
      const standing = start();
      playTurn(match, standing, movesOf(standing, 0)[row], movesOf(standing, 1)[column]);
      expect(chanceFor(0, game, row, column)).toBe(chanceAfter(match, standing, fingerprint));
    }
  }
});

test("the short way to a turn's value gives what the simplex method does, whatever its outcomes are worth", () => {
  const chance = fc.oneof(
    fc.nat(6).map((sixths) => sixths / 6),
    fc.nat(1e6).map((parts) => parts / 1e6),
  );
  const property = fc.property(fc.constantFrom(-1, 0, 1), fc.infiniteStream(chance), (leader, chances) => {
    const game = turnsOf(match, () => chances.next().value)(at({ leader, combo: leader < 0 ? 0 : 2 }));
    expect(valueOfTurn(game, leader)).toBeCloseTo(solve(game), 8);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a mirror match is even, and at one hit each it is plain rock, paper, scissors", () => {
  expect(equilibriumOf(match).turnAt(at()).value).toBeCloseTo(0.5, 4);
  const { mixes } = equilibriumOf(match).turnAt(at({ health: [300, 300] }));
  expect([...mixes[0].slice(0, 3)]).toEqual(Array(3).fill(expect.closeTo(1 / 3, 6)));
});

test("the equilibrium knows the meter: a full one is worth having, and makes Special worth throwing", () => {
  const turnWith = (meter) => {
    const { value, mixes } = equilibriumOf(match).turnAt(at({ leader: 0, combo: 1, meter: [meter, 0] }));
    return { value, special: mixes[0][3] };
  };
  expect(turnWith(100).value).toBeGreaterThan(turnWith(0).value);
  expect(turnWith(100).special).toBeGreaterThan(turnWith(0).special);
});

test("fixed habits do no better than even against hard, and normal punishes every one", () => {
  const sharesAgainst = (level, rounds) =>
    fixedHabits(0).map(({ name, picker }) => shareOfRounds(match, [picker, cpu(level, 1, name)], rounds));
  expect(sharesAgainst("hard", 20).reduce((sum, share) => sum + share) / 48).toBeLessThan(0.5);
  expect(Math.max(...sharesAgainst("normal", 40))).toBeLessThan(0.35);
});

test("normal catches a cycle, and finds easy's habit", () => {
  const turns = [0, 0, 0];
  const cycling = { pick: ({ leader }) => turns[leader + 1]++ % 3 };
  expect(shareOfRounds(match, [cycling, cpu("normal", 1)], 100)).toBeLessThan(0.3);
  expect(shareOfRounds(match, [cpu("normal", 0), cpu("easy", 1)], 200)).toBeGreaterThan(0.65);
});

test("CPUs finish a match, the same for the same seed", () => {
  const play = (seed) => playCpuMatch(setupOf({ rules, seed }), ["hard", "normal"]);
  const [first, again, other] = [1, 1, 2].map(play);
  expect([first.result.finished, again.checksum]).toEqual([true, first.checksum]);
  expect(other.checksum).not.toBe(first.checksum);
});

test("the study sets a player's mix beside the equilibrium's, and names their habit", () => {
  const { jab, grab, parry, none } = ReadsMove;
  const turns = [
    [jab, jab],
    [jab, grab],
    [jab, parry],
    [grab, none],
  ].map((moves) => ({ standing: at({ health: [300, 300] }), moves }));
  const [first, second] = [0, 1].map((side) => studyPlayer(equilibriumOf(match), turns, side));
  expect(first.roles[0]).toMatchObject({
    turns: 4,
    shares: [0.75, 0.25, 0].map((played) => ({ played, equilibrium: expect.closeTo(1 / 3, 6) })),
  });
  // Parry wins three of the four turns and loses one, where half is fair.
  expect(first.habit).toEqual({ role: "neutral", move: jab, reply: parry, gain: expect.closeTo(0.25, 6) });
  expect([second.roles[0].turns, second.habit]).toEqual([3, undefined]);
});
