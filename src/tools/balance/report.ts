import { DEFAULT_STAGE } from "../../content/built-in.ts";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { type BalanceRun, rosterOf } from "./jobs.ts";
import { type Measures, measure } from "./measure.ts";
import { findStrongestPlan, type StrongestPlan } from "./plan-search.ts";
import { type Estimate, exactly, type Pace } from "./summaries.ts";

/** `unsure` is a figure outside its range by less than chance could explain. More matches settle it. */
export type Verdict = "met" | "unsure" | "missed";

export interface Target {
  readonly target: string;
  readonly least: number;
  readonly most: number;
  readonly measured: Estimate;
  readonly verdict: Verdict;
}

export function judge(target: string, least: number, most: number, measured: Estimate): Target {
  const isMet = measured.value >= least && measured.value <= most;
  const isBeyondDoubt = measured.high < least || measured.low > most;
  return { target, least, most, measured, verdict: isMet ? "met" : isBeyondDoubt ? "missed" : "unsure" };
}

/** Plain hits, with no counter hit and no momentum. */
function damageTargets({ rules, fighters }: Rulebook): Target[] {
  const health = (rules.health * (100 - rules.healthStates.broken.percent)) / 100;
  const hitsOf = (damage: number): Estimate => exactly(Math.ceil(health / Math.max(damage, 0.01)));
  return [...fighters].flatMap(([id, { moves }]) => [
    judge(`${id}: Lights from Whole to Broken`, 8, 12, hitsOf(moves.light.damage)),
    judge(`${id}: Heavies from Whole to Broken`, 5, 7, hitsOf(moves.heavy.damage)),
  ]);
}

/** These were set for the default stage, and for the default rule set's breaths and clock. */
function paceTargets({ rules }: Rulebook, stage: string, pace: Pace): Target[] {
  const usual = builtInRulebook().rules;
  const targets =
    rules.breaths === usual.breaths ? [judge("rounds a match", 3, 4.3, pace.roundsPerMatch)] : [];
  if (stage !== DEFAULT_STAGE || rules.roundSeconds !== usual.roundSeconds) return targets;
  return [
    ...targets,
    judge("seconds a round", 15, 40, pace.roundSeconds),
    judge("% of rounds ended by a Decisive Blow", 30, 100, pace.endingPercent.decisive),
    judge("% of rounds ended by a ring-out", 10, 30, pace.endingPercent.ringOut),
    judge("% of rounds ended by the clock", 0, 10, pace.clockPercent),
  ];
}

function targetsOf(rulebook: Rulebook, stage: string, measures: Measures): Target[] {
  const { matchups, ladder, oneNotePlans, strings } = measures;
  return [
    ...matchups.map(({ fighters, winPercent }) =>
      judge(`% won by ${fighters.join(" against ")}`, 42, 58, winPercent),
    ),
    judge("% won from the left side", 47, 53, measures.leftSidePercent),
    ...paceTargets(rulebook, stage, measures.pace.hard),
    ...ladder.map(({ levels, winPercent }) => {
      const name = levels.join(" against ");
      return judge(`% won by ${name}`, name === "hard against easy" ? 90 : 70, 100, winPercent);
    }),
    ...oneNotePlans.map(({ plan, winPercent }) =>
      judge(`% won by only ${plan} against hard`, 0, plan === "mash" ? 3 : 15, winPercent),
    ),
    judge("% won by only mash against easy", 10, 50, measures.masherAgainstEasy.winPercent),
    judge("endless strings", 0, 0, exactly(strings.filter(({ isEndless }) => isEndless).length)),
    ...damageTargets(rulebook),
  ];
}

export interface BalanceReport extends Measures {
  readonly rules: string;
  readonly stage: string;
  readonly seed: number;
  readonly matches: number;
  /** One for each fighter, or none if no search was asked for. */
  readonly strongestPlans: readonly StrongestPlan[];
  readonly targets: readonly Target[];
}

/** A plan picked from hundreds may do better than a one-note plan, but must still lose. */
const STRONGEST_PLAN_PERCENT = 35;

/** `plansToSearch` is for each fighter. */
export async function reportOn(balance: BalanceRun, plansToSearch: number): Promise<BalanceReport> {
  const { rulebook, stage, seed, matches } = balance;
  const measures = await measure(balance);
  const searched = plansToSearch > 0 ? rosterOf(balance) : [];
  const strongestPlans = await Promise.all(
    searched.map((fighter) => findStrongestPlan(balance, fighter, plansToSearch)),
  );
  const targets = [
    ...targetsOf(rulebook, stage, measures),
    ...strongestPlans.map(({ fighter, winPercent }) =>
      judge(`% won by ${fighter}'s strongest simple plan`, 0, STRONGEST_PLAN_PERCENT, winPercent),
    ),
  ];
  return { rules: rulebook.rules.name, stage, seed, matches, ...measures, strongestPlans, targets };
}
