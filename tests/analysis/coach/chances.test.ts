import { describe, expect, test } from "vitest";
import { recordInputs } from "../../../replays/recorder.ts";
import { fittedWeights, forecasterOf } from "../../../src/analysis/coach/chances.ts";
import { fit } from "../../../src/analysis/coach/model.ts";
import { reportOf } from "../../../src/analysis/coach/report.ts";
import { reviewOf } from "../../../src/analysis/coach/review.ts";
import { matchFrom } from "../../../src/content/compile/match.ts";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { Phase, stageScene } from "../../../src/engine/index.ts";
import { golden } from "../../replays/samples.ts";
import { setupOf } from "../../support/scene.ts";
import { mixedMatch } from "./players.ts";

const { fighters, stages } = builtInRulebook();

test("the model was fitted to today's rules, stages and fighters; if not, run npm run fit", () => {
  const setups = [
    ...["duel", "quick", "judged"].map((rules) => setupOf({ rules, roundSeconds: 30 })),
    ...[...stages.keys()].map((stage) => setupOf({ stage, seed: 5 })),
    ...[...fighters.keys()].map((style) => setupOf({ fighters: [style, "baseline"] })),
  ];
  expect(setups.map((setup) => fittedWeights(setup)?.every(Number.isFinite))).toEqual(setups.map(() => true));
});

test("one changed figure makes the rules unknown, and a new name does not", () => {
  const changed = (change) => {
    const setup = structuredClone(setupOf());
    change(setup);
    return fittedWeights(setup);
  };
  expect(changed((setup) => setup.players[1].fighter.moves.light.damage++)).toBeUndefined();
  expect(changed((setup) => setup.rules.guard.limit--)).toBeUndefined();
  expect(changed((setup) => setup.stage.edge--)).toBeUndefined();
  expect(changed((setup) => Object.assign(setup.players[0].fighter, { name: "Mine" }))).toEqual(
    changed(() => {}),
  );
});

test("a mirror match starts even, and health and ground each raise a fighter's chance", () => {
  const setup = setupOf();
  const judge = forecasterOf(recordInputs(setup, [[0], [0]]), () => {});
  const chanceWith = (...staged) => {
    const match = matchFrom(setup);
    stageScene(match, { phase: Phase.fight, fighters: staged });
    return judge.chanceOf(match);
  };
  expect(chanceWith()).toBeCloseTo(0.5, 10);
  expect(chanceWith({}, { health: 2_000 })).toBeGreaterThan(0.7);
  expect(chanceWith({ health: 2_000 })).toBeCloseTo(1 - chanceWith({}, { health: 2_000 }), 10);
  expect(chanceWith({ advance: 45_000 }, { advance: -58_000 })).toBeGreaterThan(0.55);
});

test("the fit finds the odds of what it is shown", () => {
  const samples = Array.from({ length: 400 }, (_, index) => ({
    features: [1],
    result: Number(index % 4 > 0),
  }));
  expect(fit(samples, [1_000])[0]).toBeCloseTo(Math.log(3), 3);
});

test("there are chances at least twice a second of fighting, and each round ends on its result", () => {
  const replay = mixedMatch(1);
  const { chances } = reviewOf(replay);
  const rounds = [[]];
  for (const [index, chance] of chances.entries()) {
    if (index > 0 && chance.frame - chances[index - 1].frame > 30) rounds.push([]);
    rounds.at(-1).push(chance);
  }
  expect(rounds.map((round) => [round.at(-1).frame - round[0].frame, round.at(-1).p1])).toEqual(
    replay.result.rounds.map(({ frames, winner }) => [frames, [0.5, 1, 0][winner]]),
  );
});

describe("under the first release's rules", () => {
  const replay = golden("plateau-duel");

  test("the chances come from rounds played out, and the review says so", () => {
    const { source, chances } = reviewOf(replay);
    expect(source).toBe("sampled");
    expect(chances.every(({ p1 }) => p1 >= 0 && p1 <= 1)).toBe(true);
  });

  test("a match too short to pay for those has its moments, and no figures", () => {
    const short = recordInputs(
      replay.setup,
      replay.inputs.map((inputs) => inputs.slice(0, 650)),
    );
    const { source, chances, moments, best } = reportOf(reviewOf(short));
    expect([source, chances]).toEqual(["none", []]);
    expect(new Set([...moments.map(({ cost }) => cost), ...best.map(({ gain }) => gain)])).toEqual(
      new Set([null]),
    );
  });
});
