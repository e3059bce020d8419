// Looks for the simple plan that does best against the hard CPU. Many plans get a few matches, and the
// best of them get more, so a move that is too strong shows even if the CPU itself never leans on it.

import { createDice, type Dice } from "../../play/cpu/dice.ts";
import { type BalanceRun, HARD, play } from "./jobs.ts";
import type { AttackPlan } from "./plans.ts";
import type { Tally } from "./series.ts";
import { type Score, scoreOf } from "./summaries.ts";

export interface StrongestPlan extends Score {
  readonly fighter: string;
  readonly plan: AttackPlan;
}

/** Each heat's share of the plans, and the matches that each plays. */
const HEATS = [
  { oneIn: 1, matches: 2 },
  { oneIn: 8, matches: 10 },
  { oneIn: 40, matches: 30 },
];

function drawPlan(dice: Dice): AttackPlan {
  return {
    move: dice.pick(["light", "light", "heavy", "heavy", "grab", "forwardHeavy"]),
    slack: 10 * dice.between(-4, 8),
    outOfRange: dice.pick(["walkForward", "walkForward", "stand", "guard"]),
    resting: dice.pick(["stand", "walkForward", "walkBack", "guard"]),
    restFrames: dice.pick([0, 10, 25, 50, 90]),
    mindsStamina: dice.chance(80),
    usesExtras: dice.chance(50),
  };
}

const roundShare = ({ contenders, rounds }: Tally): number => contenders[0].rounds / Math.max(1, rounds);

/** It tries `plans` plans, with the fighter against themselves. */
export async function findStrongestPlan(
  balance: BalanceRun,
  fighter: string,
  plans: number,
): Promise<StrongestPlan> {
  const dice = createDice(`plans ${fighter} ${balance.seed}`);
  let field = Array.from({ length: plans }, () => drawPlan(dice));
  let played = 0;
  const test = (plan: AttackPlan, matches: number): Promise<Tally> =>
    play(balance, { fighter, strategy: { plan } }, { fighter, strategy: HARD }, matches, played);

  for (const { oneIn, matches } of HEATS) {
    const runners = field.slice(0, Math.ceil(plans / oneIn));
    const tallies = await Promise.all(runners.map((plan) => test(plan, matches)));
    const shares = new Map(runners.map((plan, index) => [plan, roundShare(tallies[index])]));
    field = runners.toSorted((first, second) => (shares.get(second) ?? 0) - (shares.get(first) ?? 0));
    played += matches;
  }
  // Fresh matches, as the winner of the heats was also the luckiest.
  return { fighter, plan: field[0], ...scoreOf(await test(field[0], balance.matches / 4)) };
}
