import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../src/content/setup.ts";
import { pairOf, standingOf } from "../../src/engine/index.ts";
import { createDice } from "../../src/play/cpu/dice.ts";
import { CPU_LEVELS } from "../../src/play/cpu/levels.ts";
import { equilibriumOf } from "../../src/play/cpu/reads/equilibrium.ts";
import { PICKERS } from "../../src/play/cpu/reads/reads-cpu.ts";
import { printTable, target } from "../measure.ts";
import { fixedHabits, shareOfRounds } from "../reads/rounds.ts";

const ROUNDS = 2_000;
const RETRIAL_ROUNDS = 40_000;
/** The 95% interval of an even share. */
const CHANCE_MARGIN = 1.96 * Math.sqrt(0.25 / ROUNDS);

export function run(): void {
  const entrants = pairOf(() => ({ name: "CPU", pick: DEFAULT_PICK }));
  const match = matchFrom(resolveSetup(builtInRulebook("reads"), {}, entrants, 0));
  const startMs = performance.now();
  equilibriumOf(match).turnAt(standingOf(match));
  console.log(`Solved in ${(performance.now() - startMs).toFixed(0)} ms.`);

  const results = CPU_LEVELS.map((level) => {
    const shares = fixedHabits(0).map(({ name, picker }) => ({
      name,
      picker,
      share: shareOfRounds(match, [picker, PICKERS[level](match, 1, createDice(name))], ROUNDS),
    }));
    return { level, shares: shares.sort((a, b) => b.share - a.share) };
  });
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  printTable([
    [`48 fixed habits, ${ROUNDS} rounds each, against`, "mean", "best", "which is"],
    ...results.map(({ level, shares }) => [
      level,
      percent(shares.reduce((sum, { share }) => sum + share, 0) / shares.length),
      percent(shares[0].share),
      shares[0].name,
    ]),
  ]);

  // Against an equilibrium many habits are worth about half, so the best of 48 owes something to luck.
  const [best] = results[CPU_LEVELS.indexOf("hard")].shares;
  const retrial = shareOfRounds(
    match,
    [best.picker, PICKERS.hard(match, 1, createDice("retrial"))],
    RETRIAL_ROUNDS,
  );
  console.log(`That habit takes ${percent(retrial)} of ${RETRIAL_ROUNDS} fresh rounds from hard.`);
  target(
    `no fixed habit beats hard by more than chance allows in ${ROUNDS} rounds (${percent(0.5 + CHANCE_MARGIN)})`,
    best.share < 0.5 + CHANCE_MARGIN,
  );
}
