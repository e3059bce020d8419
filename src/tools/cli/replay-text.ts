// What `maai replay` prints for people.

import { clockTime, roundScoreOf } from "../../../replays/summary.ts";
import type { Verdict } from "../../../replays/verdict.ts";
import { describeCost, SOURCE_NOTES } from "../../analysis/coach/report.ts";
import type { Review } from "../../analysis/coach/review.ts";
import type { Info } from "../../analysis/export/report.ts";
import { rowsOf, type Statistics } from "../../analysis/statistics/statistics.ts";
import type { RoundOutcome } from "../../engine/index.ts";
import { table } from "./output.ts";

export const describeWinner = (winner: number): string => (winner === 0 ? "A draw" : `Player ${winner} wins`);

function headline(info: Info): string[] {
  const { names, fighters, finished, winner } = info;
  const ending = finished ? describeWinner(winner) : "Unfinished";
  return [
    `${names[0]} (${fighters[0]}) vs ${names[1]} (${fighters[1]}), ${info.rules}, ${info.stage}`,
    `${ending}, ${roundScoreOf(info)}, after ${clockTime(info.frames)} (${info.frames} frames).`,
  ];
}

export function describeRounds(rounds: readonly RoundOutcome[]): string[] {
  const rows = rounds.map(({ winner, reason, frames }, index) => [
    index + 1,
    winner || "none",
    reason,
    frames,
  ]);
  return rows.length > 0 ? table([["round", "winner", "by", "frames"], ...rows]) : [];
}

export function describeInfo(info: Info): string[] {
  return [
    ...headline(info),
    `Seed ${info.seed}, checksum ${info.checksum}, engine ${info.engine}.`,
    ...describeRounds(info.rounds),
  ];
}

export function describeVerdicts(verdicts: readonly Verdict[]): string[] {
  const lines = verdicts.map((verdict) =>
    verdict.ok
      ? `ok      ${verdict.file}: ${verdict.frames} frames, checksum ${verdict.checksum}${verdict.finished ? "" : ", unfinished"}`
      : `FAILED  ${verdict.message}`,
  );
  const passed = verdicts.filter(({ ok }) => ok).length;
  return [...lines, `${passed} of ${verdicts.length} verified.`];
}

export function describeReview(info: Info, { source, players }: Review): string[] {
  const when = (frame: number): string => `${clockTime(frame)} (frame ${frame})`;
  const reviews = players.flatMap(({ moments, best }, side) => [
    "",
    `Player ${side + 1}, ${info.names[side]}`,
    ...(moments.length === 0 ? ["  Nothing cost much."] : []),
    ...moments.flatMap((moment) => [
      `  ${when(moment.frame)} ${moment.title}, ${moment.kind}. ${describeCost(moment)}`.trimEnd(),
      `    ${moment.text}`,
      `    ${moment.lesson}`,
    ]),
    ...best.map(({ frame, text }) => `  ${when(frame)} Well done. ${text}`),
  ]);
  return [...headline(info), SOURCE_NOTES[source], ...reviews];
}

export function describeStats(info: Info, { sections, match, rounds }: Statistics): string[] {
  const rows = sections.flatMap((section) => {
    const byRound = rounds.map((players) => rowsOf(section, players));
    const lines = rowsOf(section, match).map(({ id, label, texts }) => [
      `  ${label}`,
      texts.join(" : "),
      ...byRound.map((round) => round.find((row) => row.id === id)?.texts.join(" : ") ?? "-"),
    ]);
    return lines.length > 0 ? [[], [section.title], ...lines] : [];
  });
  const headings = ["Player 1 : player 2", "match", ...rounds.map((_, index) => `round ${index + 1}`)];
  return [...headline(info), "", ...table([headings, ...rows])];
}
