import { type Measures, measure } from "./measure.ts";
import { findStrongestPlan, type StrongestPlan } from "./plan-search.ts";
import { rosterOf, type Study } from "./study.ts";
import { judge, type Target, targetsOf } from "./targets.ts";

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
export async function reportOn(study: Study, plansToSearch: number): Promise<BalanceReport> {
  const { rulebook, stage, seed, matches } = study;
  const measures = await measure(study);
  const searched = plansToSearch > 0 ? rosterOf(study) : [];
  const strongestPlans = await Promise.all(
    searched.map((fighter) => findStrongestPlan(study, fighter, plansToSearch)),
  );
  const targets = [
    ...targetsOf(rulebook, stage, measures),
    ...strongestPlans.map(({ fighter, winPercent }) =>
      judge(`% won by ${fighter}'s strongest simple plan`, 0, STRONGEST_PLAN_PERCENT, winPercent),
    ),
  ];
  return { rules: rulebook.rules.name, stage, seed, matches, ...measures, strongestPlans, targets };
}
