import type { Command } from "commander";
import { checksum, ENGINE_VERSION, FIELD_NAMES, SIDES } from "../../../engine/index.ts";
import {
  type DesyncReport,
  differencesIn,
  MAX_REPORT_BYTES,
  playAgain,
  readDesyncReport,
} from "../../../online/match/desync-report.ts";
import { readUserFile } from "../files.ts";
import { JSON_FLAG, type OutputOptions, report, table } from "../output.ts";

interface Explanation {
  readonly frame: number;
  readonly engine: number;
  readonly players: readonly string[];
  readonly checksums: readonly number[];
  /** `here` is the value that this machine reaches, or null if it has another engine. */
  readonly fields: readonly { field: string; values: readonly number[]; here: number | null }[];
  /** The players, 1 or 2, whose state is not the one reached here. Null with another engine. */
  readonly strayed: readonly number[] | null;
}

function explain(desync: DesyncReport): Explanation {
  const { frame, engine, setup, checksums } = desync;
  const cells = engine <= ENGINE_VERSION ? playAgain(desync) : undefined;
  return {
    frame,
    engine,
    players: setup.players.map(({ name }) => name),
    checksums,
    fields: differencesIn(desync).map((difference) => ({
      ...difference,
      here: cells?.[FIELD_NAMES.indexOf(difference.field)] ?? null,
    })),
    strayed: cells
      ? SIDES.filter((side) => checksums[side] !== checksum(cells)).map((side) => side + 1)
      : null,
  };
}

function verdictOf({ strayed, engine }: Explanation): string {
  if (!strayed)
    return `It is from engine ${engine}, and this is engine ${ENGINE_VERSION}, so it cannot be played again here.`;
  if (strayed.length === 0)
    return "Played again here, it agrees with both players: the report shows no desync.";
  if (strayed.length === 2)
    return "Played again here, it agrees with neither player. Both games, or this one, were changed.";
  return `Played again here, it agrees with player ${3 - strayed[0]}. Player ${strayed[0]}'s game strayed: it was modified, has a fault, or used other inputs.`;
}

function describe(explanation: Explanation): string[] {
  const { frame, players, fields } = explanation;
  const rows = fields.map(({ field, values, here }) => [field, ...values, here ?? ""]);
  return [
    `${players.map((name) => JSON.stringify(name)).join(" and ")} first differ on frame ${frame}.`,
    ...(rows.length > 0
      ? table([["field", "player 1", "player 2", "here"], ...rows])
      : ["The report does not hold both states, so it names no fields."]),
    verdictOf(explanation),
  ];
}

export function register(program: Command): void {
  program
    .command("desync")
    .description("explain a desync report: the first frame and fields that differ, and whose game strayed")
    .argument("<file>", 'the file that "Save report" made')
    .option(...JSON_FLAG)
    .action((file: string, options: OutputOptions) => {
      report(options, explain(readDesyncReport(readUserFile(file, MAX_REPORT_BYTES), file)), describe);
    });
}
