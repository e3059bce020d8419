// Fits the coach's model of chances to seeded rounds between equal CPUs, and writes it beside its code.
// Run `npm run fit [-- ROUNDS]` after any change to the rules, a fighter, a stage or the CPU.
import { writeFileSync } from "node:fs";
import { type FittedModel, fingerprintsOf, matchupTerms } from "../src/analysis/coach/chances.ts";
import { FEATURE_NAMES, fit, predict, type Sample, SPREADS } from "../src/analysis/coach/model.ts";
import { sampleRound } from "../src/analysis/coach/playouts.ts";
import { matchFrom } from "../src/content/compile/match.ts";
import { builtInRulebook } from "../src/content/rulebook.ts";
import { type MatchOptions, type MatchSetup, resolveSetup } from "../src/content/setup.ts";
import { FRAMES_PER_SECOND, type Pair, pairOf } from "../src/engine/index.ts";
import { createDice } from "../src/play/cpu/dice.ts";
import { createCpu } from "../src/play/cpu/index.ts";
import { table } from "../src/tools/cli/output.ts";

const ROUNDS = Number(process.argv[2] ?? 4_000);
const FOLDS = 4;
const MOST_POINTS_OFF = 5;
const LONGEST_ROUND_FRAMES = 240 * FRAMES_PER_SECOND;

const rulebooks = { duel: builtInRulebook("duel"), judged: builtInRulebook("judged") };
const { fighters, specials, stages } = rulebooks.duel;
const [styles, specialIds] = [[...fighters.keys()], [...specials.keys()]];
const KITS = styles.flatMap((style) => specialIds.map((special) => `${style} ${special}`));
const MATCHUP_NAMES = [
  ...new Set(
    KITS.flatMap((first) => KITS.flatMap((second) => matchupTerms([first, second])).map(([name]) => name)),
  ),
];

function setupOf(kits: Pair<string>, options: MatchOptions, seed = 0, rulebook = rulebooks.duel): MatchSetup {
  const entrants = pairOf((side) => {
    const [style, special] = kits[side].split(" ");
    return { name: "CPU", pick: { style, special } };
  });
  return resolveSetup(rulebook, options, entrants, seed);
}

/** Some rounds have a short clock, or too few would reach its end for the model to learn what it is worth. */
function playRound(seed: number): Sample[] {
  const dice = createDice(`fit ${seed}`);
  const kits = pairOf(() => {
    const style = dice.pick(styles);
    return `${style} ${dice.chance(75) ? fighters.get(style)?.special : dice.pick(specialIds)}`;
  });
  const roundSeconds = dice.chance(20) ? dice.between(10, 20) : undefined;
  const rulebook = roundSeconds && dice.chance(50) ? rulebooks.judged : rulebooks.duel;
  const setup = setupOf(kits, { stage: dice.pick([...stages.keys()]), roundSeconds }, seed, rulebook);
  const level = dice.chance(70) ? "hard" : "normal";
  const players = pairOf((side) => createCpu(level, side, seed));
  const terms = matchupTerms(kits);
  const signs = MATCHUP_NAMES.map((name) =>
    terms.reduce((sum, term) => sum + (term[0] === name ? term[1] : 0), 0),
  );
  return sampleRound(matchFrom(setup), players, FRAMES_PER_SECOND, LONGEST_ROUND_FRAMES).map(
    ({ features, result }) => ({
      features: [...features.slice(0, -1), ...signs.map((sign) => sign * features[FEATURE_NAMES.length])],
      result,
    }),
  );
}

interface Forecast {
  readonly chance: number;
  readonly result: number;
}

const meanOf = <Item>(items: readonly Item[], read: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + read(item), 0) / items.length;
const brierOf = (forecasts: readonly Forecast[]): number =>
  meanOf(forecasts, ({ chance, result }) => (chance - result) ** 2);

/** No curve of the health difference does better: each step of it is the mean of the very results that it is scored on. */
function healthAlone(samples: readonly Sample[]): Forecast[] {
  const steps = new Map<number, number[]>();
  for (const { features, result } of samples) {
    const step = Math.round(features[FEATURE_NAMES.indexOf("health")] * 25);
    steps
      .set(step, steps.get(step) ?? [])
      .get(step)
      ?.push(result);
  }
  return [...steps.values()].flatMap((results) => {
    const chance = meanOf(results, Number);
    return results.map((result) => ({ chance, result }));
  });
}

const rounds = Array.from({ length: ROUNDS }, (_, seed) => playRound(seed));
const spreads = [
  ...SPREADS.slice(0, -1),
  ...MATCHUP_NAMES.map((name) => (name.includes("against") ? 0.15 : 0.4)),
];

// Each round is forecast by a model that was fitted without it, once from each side.
const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
  const weights = fit(rounds.filter((_, seed) => seed % FOLDS !== fold).flat(), spreads);
  const samples = rounds.filter((_, seed) => seed % FOLDS === fold).flat();
  return samples.flatMap(({ features, result }): Forecast[] => {
    const chance = predict(weights, features);
    return [
      { chance, result },
      { chance: 1 - chance, result: 1 - result },
    ];
  });
}).flat();

const tenths = Array.from({ length: 10 }, (_, tenth) => {
  const within = heldOut.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
  const [said, won] = [meanOf(within, ({ chance }) => chance), meanOf(within, ({ result }) => result)];
  return { tenth, samples: within.length, said: 100 * said, won: 100 * won };
});
const rows = tenths.map(({ tenth, samples, said, won }) => [
  `${10 * tenth} to ${10 * tenth + 10}`,
  samples,
  ...[said, won, won - said].map((percent) => percent.toFixed(1)),
]);
const [brier, baseline] = [brierOf(heldOut), brierOf(healthAlone(rounds.flat()))];
console.log(table([["chance, %", "samples", "said", "won", "off by"], ...rows]).join("\n"));
console.log(
  `Brier score on ${ROUNDS} held-out rounds: ${brier.toFixed(4)}. Health alone: ${baseline.toFixed(4)}.`,
);

const weights = fit(rounds.flat(), spreads);
const mirrorOf = (kit: string, stage?: string) => fingerprintsOf(setupOf([kit, kit], { stage }));
const model: FittedModel = {
  rules: mirrorOf(KITS[0]).rules,
  stages: [...stages.keys()].map((stage) => mirrorOf(KITS[0], stage).stage),
  kits: Object.fromEntries(KITS.map((kit) => [mirrorOf(kit).kits[0], kit])),
  weights: Object.fromEntries(
    [...FEATURE_NAMES, ...MATCHUP_NAMES].map((name, index) => [name, Number(weights[index].toFixed(3))]),
  ),
};
writeFileSync("src/analysis/coach/chance-model.json", `${JSON.stringify(model, null, 2)}\n`);

if (brier >= baseline || !tenths.every(({ said, won }) => Math.abs(won - said) <= MOST_POINTS_OFF)) {
  console.log(`MISSED: every tenth must be within ${MOST_POINTS_OFF} points, and the score under health's.`);
  process.exitCode = 1;
}
