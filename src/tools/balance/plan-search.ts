// Breeds the scripted plan that does best against the hard CPU, so that a move that is too strong shows even
// if the CPU itself never leans on it.

import { MOVE_NAMES, type MoveName } from "../../content/schemas/move.ts";
import { createDice, type Dice } from "../../play/cpu/dice.ts";
import { type BalanceRun, playRoster, rosterOf, specialsFor } from "./jobs.ts";
import { type AttackPlan, FOOTWORK, HOVERING_PLAN } from "./plans.ts";
import type { Tally } from "./series.ts";
import { type Score, scoreOf, sum } from "./summaries.ts";

/** The special is bred with the plan, as a plan may be built on a borrowed one. */
interface Candidate {
  readonly special: string;
  readonly plan: AttackPlan;
}

export interface StrongestPlan extends Candidate, Score {
  readonly fighter: string;
}

/** Each meets the next of the roster. */
const GENERATIONS = 6;
/** One plan in this many lives on to breed. */
const SURVIVES_ONE_IN = 4;
const MUTATION_PERCENT = 25;
const TRIAL_MATCHES = 2;
/** The best plans of a style, which are tried again with each special. */
const FINALISTS = 2;

function drawPlan(dice: Dice, moves: readonly MoveName[]): AttackPlan {
  return {
    move: dice.pick(moves),
    slack: 10 * dice.between(-4, 4),
    hover: dice.chance(60) ? 10 * dice.between(1, 9) : null,
    outOfRange: dice.pick([...FOOTWORK, "walkForward", "walkForward"]),
    resting: dice.pick([...FOOTWORK, "guard"]),
    restFrames: dice.pick([0, 10, 25, 50, 90]),
    mix: dice.pick(moves),
    mixPercent: dice.pick([0, 15, 30, 50]),
    punishes: dice.chance(85),
    mindsStamina: dice.chance(85),
    usesExtras: dice.chance(85),
  };
}

/** Each trait is one parent's, or now and then new. */
function breed(dice: Dice, parents: readonly Candidate[], fresh: Candidate): Candidate {
  const pair = [dice.pick(parents), dice.pick(parents)];
  const donor = (): Candidate => (dice.chance(MUTATION_PERCENT) ? fresh : dice.pick(pair));
  const traits = Object.keys(fresh.plan) as (keyof AttackPlan)[];
  const plan = { ...fresh.plan, ...Object.fromEntries(traits.map((trait) => [trait, donor().plan[trait]])) };
  return { special: donor().special, plan };
}

/** Most plans win no round, so their share of the hits tells them apart. */
function fitnessOf({ contenders, rounds }: Tally): number {
  const [own, other] = contenders.map(({ hits }) => sum(hits));
  return contenders[0].rounds / Math.max(1, rounds) + own / Math.max(1, own + other);
}

/** It breeds `plans` plans for the style, and gives the strongest with each special, against the roster. */
export async function findStrongestPlans(
  balance: BalanceRun,
  fighter: string,
  plans: number,
): Promise<StrongestPlan[]> {
  const dice = createDice(`plans ${fighter} ${balance.seed}`);
  const rows = balance.rulebook.fighters.get(fighter)?.moves;
  const moves = MOVE_NAMES.filter((name) => name === "special" || (name !== "super" && rows?.[name]));
  const specials = specialsFor(balance, fighter);

  const tryOut = ({ special, plan }: Candidate, matches: number, firstMatch: number): Promise<Tally> =>
    playRoster(balance, { fighter, special, strategy: { plan } }, matches, firstMatch);

  async function rank(
    field: readonly Candidate[],
    matches: number,
    firstMatch: number,
  ): Promise<Candidate[]> {
    const tallies = await Promise.all(field.map((candidate) => tryOut(candidate, matches, firstMatch)));
    const fitness = new Map(field.map((candidate, index) => [candidate, fitnessOf(tallies[index])]));
    return field.toSorted((first, second) => (fitness.get(second) ?? 0) - (fitness.get(first) ?? 0));
  }

  const size = Math.ceil(plans / GENERATIONS);
  let survivors: Candidate[] = [{ special: specials[0], plan: HOVERING_PLAN }];
  let played = 0;
  for (let generation = 0; generation < GENERATIONS; generation++, played += TRIAL_MATCHES) {
    const young = Array.from({ length: size }, () => {
      const fresh = { special: dice.pick(specials), plan: drawPlan(dice, moves) };
      return generation === 0 ? fresh : breed(dice, survivors, fresh);
    });
    const ranked = await rank([...survivors, ...young], TRIAL_MATCHES, played);
    survivors = ranked.slice(0, Math.max(FINALISTS, Math.ceil(size / SURVIVES_ONE_IN)));
  }
  // The last generation was picked against one opponent.
  survivors = await rank(survivors, TRIAL_MATCHES * rosterOf(balance).length, played);

  return Promise.all(
    specials.map(async (special) => {
      const own = survivors.find((candidate) => candidate.special === special);
      const field = [
        ...survivors.slice(0, FINALISTS).map(({ plan }) => plan),
        own?.plan ?? { ...survivors[0].plan, mix: "special" as const, mixPercent: 50 },
      ];
      const [best] = await rank(
        [...new Set(field)].map((plan) => ({ special, plan })),
        balance.matches / 25,
        played,
      );
      // Fresh matches, as the winner of the trials was also the luckiest.
      const tally = await tryOut(best, balance.matches / 4, played + 2 * balance.matches);
      return { fighter, ...best, ...scoreOf(tally) };
    }),
  );
}
