// What `maai balance` prints for people.

import { MOVE_NAMES } from "../../content/schemas/move.ts";
import { CPU_LEVELS } from "../../play/cpu/index.ts";
import type { Guess } from "../balance/guesses.ts";
import type { StringFinding } from "../balance/measure.ts";
import type { AttackPlan } from "../balance/plans.ts";
import type { BalanceReport } from "../balance/report.ts";
import { type Estimate, sum } from "../balance/summaries.ts";
import { table } from "./output.ts";

type Rows = (string | number)[][];

function withInterval({ value, low, high }: Estimate, digits = 1): string {
  if (low === high) return String(value);
  return `${value.toFixed(digits)} (${low.toFixed(digits)}-${high.toFixed(digits)})`;
}

function matchupRows({ matchups, usage }: BalanceReport): Rows {
  const roster = usage.map(({ fighter }) => fighter);
  const cell = (row: string, column: string): string => {
    const matchup = matchups.find(
      ({ fighters }) => row !== column && fighters.includes(row) && fighters.includes(column),
    );
    if (matchup === undefined) return "-";
    const { value, low, high } = matchup.winPercent;
    return withInterval(
      matchup.fighters[0] === row
        ? matchup.winPercent
        : { value: 100 - value, low: 100 - high, high: 100 - low },
    );
  };
  return [["", ...roster], ...roster.map((row) => [row, ...roster.map((column) => cell(row, column))])];
}

function paceRows({ pace }: BalanceReport): Rows {
  const endings = Object.keys(pace.hard.endingPercent);
  return [
    ["level", "rounds", "seconds", "a match", ...endings.map((ending) => `${ending} %`)],
    ...CPU_LEVELS.map((level) => {
      const { rounds, roundSeconds, roundsPerMatch, endingPercent } = pace[level];
      const shares = Object.values(endingPercent).map(({ value }) => value.toFixed(1));
      return [level, rounds, roundSeconds.value.toFixed(1), roundsPerMatch.value.toFixed(2), ...shares];
    }),
  ];
}

function moveRows({ usage }: BalanceReport): Rows {
  const rows = MOVE_NAMES.map((name) => [
    name,
    ...usage.map(({ moves }) => {
      const use = moves.find(({ move }) => move === name);
      return use ? `${use.perRound.toFixed(2)} (${use.hitPercent.toFixed(0)}%)` : "-";
    }),
  ]);
  return [["", ...usage.map(({ fighter }) => fighter)], ...rows];
}

function defenceRows({ usage }: BalanceReport): Rows {
  const rows = usage.map(({ fighter, perRound }) => [
    fighter,
    ...Object.values(perRound).map((count) => count.toFixed(2)),
  ]);
  return [["", ...Object.keys(usage[0].perRound)], ...rows];
}

function stringRow({ fighter, kind, place, blows, isEndless }: StringFinding): string[] {
  return [fighter, kind, place, isEndless ? "ENDLESS" : String(blows.length), blows.slice(0, 12).join(" ")];
}

function describePlan(plan: AttackPlan): string {
  const { move, slack, hover, outOfRange, resting, restFrames, mix, mixPercent } = plan;
  return [
    hover === null ? outOfRange : `hovers ${hover / 100} outside`,
    `${move} at its range ${slack < 0 ? "-" : "+"} ${Math.abs(slack) / 100}`,
    `${resting} for up to ${restFrames} frames`,
    ...(mixPercent > 0 ? [`${mixPercent}% ${mix}`] : []),
    ...(plan.punishes ? ["punishes"] : []),
    ...(plan.usesExtras ? ["cancels and special"] : []),
    ...(plan.mindsStamina ? [] : ["overdraws"]),
  ].join(", ");
}

function guessRow({ fighter, situation, value, mixes, safeInputs }: Guess): string[] {
  const [attacker, defender] = mixes.map((mix) =>
    [...new Set(mix.map(({ kind }) => kind))]
      .map((kind) => `${kind} ${sum(mix.map((input) => (input.kind === kind ? input.percent : 0)))}`)
      .join(", "),
  );
  return [
    fighter,
    situation,
    value.toFixed(1),
    attacker,
    defender,
    safeInputs.length > 0 ? `SAFE: ${safeInputs.join("; ")}` : "",
  ];
}

function botRows({ bots }: BalanceReport): Rows {
  return bots.map(({ bot, level, fighter, winPercent }) => [bot, level, fighter, withInterval(winPercent)]);
}

function targetRows({ targets }: BalanceReport): Rows {
  return targets.map(({ verdict, target, least, most, measured }) => [
    verdict === "missed" ? "MISSED" : verdict,
    target,
    `${least} to ${most}`,
    withInterval(measured, most < 5 ? 2 : 1),
  ]);
}

function section(title: string, rows: Rows): string[] {
  return rows.length === 0 ? [] : ["", title, ...table(rows).map((line) => `  ${line}`)];
}

export function describeReport(report: BalanceReport): string[] {
  const { rules, stage, seed, matches, strings, oneNotePlans, strongestPlans } = report;
  return [
    `${rules} on ${stage}, seed ${seed}, ${matches} matches a matchup. Brackets hold 95% confidence intervals.`,
    ...section("% won by the row, between hard CPUs", matchupRows(report)),
    ...section("Rounds between equal CPUs", paceRows(report)),
    ...section("Uses a round, and the share that hit", moveRows(report)),
    ...section("Other deeds a round", defenceRows(report)),
    ...section(
      "% won against hard by each one-note plan, with its best fighter",
      oneNotePlans.map(({ plan, fighter, winPercent }) => [plan, fighter, withInterval(winPercent)]),
    ),
    ...section(
      "% won against hard by the strongest plan found",
      strongestPlans.map(({ fighter, special, plan, winPercent }) => [
        fighter,
        special,
        withInterval(winPercent),
        describePlan(plan),
      ]),
    ),
    ...section("Longest strings, from full meters", strings.map(stringRow)),
    ...section(
      "Guesses: the health that the attacker gains, then their best mix and the defender's, in %",
      report.guesses.map(guessRow),
    ),
    ...section("% won by each bot, against a CPU as the same fighter", botRows(report)),
    ...section("Targets", targetRows(report)),
  ];
}
