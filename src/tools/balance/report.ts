import { DEFAULT_STAGE } from "../../content/built-in.ts";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { GUESS_KINDS } from "./guesses.ts";
import { type BalanceRun, rosterOf } from "./jobs.ts";
import { type Measures, measure } from "./measure.ts";
import { findStrongestPlans, type StrongestPlan } from "./plan-search.ts";
import { type Estimate, exactly, type Pace, percentEstimate, sum, type Usage } from "./summaries.ts";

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
    judge("% of rounds won from Broken, against Whole or Cut", 15, 25, pace.comebackPercent),
    judge("% of fighting time with momentum's bonus", 15, 100, pace.momentumPercent),
  ];
}

function usageTargets(usage: readonly Usage[]): Target[] {
  const all = usage.flatMap(({ moves }) => moves);
  const hitsOf = (moves: Usage["moves"]): number => sum(moves.map(({ hits }) => hits));
  return [
    ...usage.flatMap(({ fighter, moves }) => {
      const [uses, hits] = [moves.map((move) => move.uses), moves.map((move) => move.hits)];
      const least = Math.min(...moves.filter(({ move }) => move !== "super").map((move) => move.uses));
      return [
        judge(
          `${fighter}: % of attacks that are the most used`,
          0,
          35,
          percentEstimate(Math.max(...uses), sum(uses)),
        ),
        judge(
          `${fighter}: % of hits by the one that hits most`,
          0,
          35,
          percentEstimate(Math.max(...hits), sum(hits)),
        ),
        judge(`${fighter}: % of attacks that are the least used`, 2, 100, percentEstimate(least, sum(uses))),
      ];
    }),
    judge(
      "% of hits that are Grabs",
      8,
      20,
      percentEstimate(hitsOf(all.filter(({ isGrab }) => isGrab)), hitsOf(all)),
    ),
  ];
}

/** A style with its own special has met the others already. */
function pairTargets({ matchups, borrowedSpecials, usage }: Measures): Target[] {
  const own = usage.map(({ fighter }) => {
    const played = matchups.filter(({ fighters }) => fighters.includes(fighter));
    const lead = sum(
      played.map(({ fighters, wins, losses }) => (fighters[0] === fighter ? wins - losses : losses - wins)),
    );
    const matches = sum(played.map((matchup) => matchup.matches));
    return {
      fighter,
      special: "their own special",
      winPercent: percentEstimate((matches + lead) / 2, matches),
    };
  });
  return [...own, ...borrowedSpecials].map(({ fighter, special, winPercent }) =>
    judge(`% won by ${fighter} with ${special}, against the roster`, 0, 58, winPercent),
  );
}

function guessTargets({ guesses }: Measures): Target[] {
  return [
    ...GUESS_KINDS.flatMap((kinds, side) =>
      kinds.map((kind) => {
        const found = guesses.filter(({ mixes }) => mixes[side].some((input) => input.kind === kind));
        return judge(`situations whose best mix has ${kind}`, 1, guesses.length, exactly(found.length));
      }),
    ),
    judge(
      "blind inputs that are safe against everything",
      0,
      0,
      exactly(sum(guesses.map(({ safeInputs }) => safeInputs.length))),
    ),
  ];
}

function targetsOf(rulebook: Rulebook, stage: string, measures: Measures): Target[] {
  const { matchups, ladder, oneNotePlans, strings } = measures;
  return [
    ...matchups.map(({ fighters, winPercent }) =>
      judge(`% won by ${fighters.join(" against ")}`, 45, 55, winPercent),
    ),
    ...pairTargets(measures),
    judge("% won from the left side", 47, 53, measures.leftSidePercent),
    ...paceTargets(rulebook, stage, measures.pace.hard),
    ...usageTargets(measures.usage),
    ...measures.forbiddenAttacks.map(({ kind, winPercent }) =>
      judge(`% won by hard with no ${kind}, against hard`, 0, 49.99, winPercent),
    ),
    ...guessTargets(measures),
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
  /** One for each style and special, a style's own first, or none if no search was asked for. */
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
  const found = await Promise.all(
    searched.map((fighter) => findStrongestPlans(balance, fighter, plansToSearch)),
  );
  const strongestPlans = found.flat();
  const targets = [
    ...targetsOf(rulebook, stage, measures),
    ...strongestPlans.map(({ fighter, special, winPercent }) =>
      judge(`% won by ${fighter}'s strongest plan with ${special}`, 0, STRONGEST_PLAN_PERCENT, winPercent),
    ),
  ];
  return { rules: rulebook.rules.name, stage, seed, matches, ...measures, strongestPlans, targets };
}
