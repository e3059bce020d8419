import { type Dirent, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Command, Option } from "commander";
import { exportFileOf, exportOf } from "../../../replays/export/document.ts";
import { infoOf, statsReportOf } from "../../../replays/export/report.ts";
import { TABLES, type TableName } from "../../../replays/export/tables.ts";
import {
  checkPlayback,
  MAX_REPLAY_BYTES,
  REPLAY_EXTENSION,
  type Replay,
  readReplay,
} from "../../../replays/index.ts";
import { statisticsOf } from "../../../replays/stats/statistics.ts";
import { verdictOn } from "../../../replays/verdict.ts";
import { BadInput } from "../../content/bad-input.ts";
import { readUserFile, writeUserFile } from "../files.ts";
import { EXIT_CHECK_FAILED, JSON_FLAG, type OutputOptions, report } from "../output.ts";
import { describeInfo, describeStats, describeVerdicts } from "../replay-text.ts";

function open(path: string): Replay {
  return readReplay(readUserFile(path, MAX_REPLAY_BYTES), path);
}

/** Figures from a replay that plays differently would be those of a match that never was. */
function openChecked(path: string): Replay {
  const replay = open(path);
  checkPlayback(replay, path);
  return replay;
}

function entriesOf(path: string): Dirent[] | undefined {
  try {
    return statSync(path).isDirectory() ? readdirSync(path, { withFileTypes: true }) : undefined;
  } catch {
    // Reading it as a file will say what is wrong.
    return undefined;
  }
}

/** Links to folders are not followed, and the "._" files that macOS leaves on shared disks are no replays. */
function replaysIn(folder: string): string[] {
  return (entriesOf(folder) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return replaysIn(path);
    const isReplay = extname(path).toLowerCase() === `.${REPLAY_EXTENSION}` && !entry.name.startsWith("._");
    return isReplay ? [path] : [];
  });
}

function filesAt(path: string): string[] {
  if (!entriesOf(path)) return [path];
  const files = replaysIn(path).sort();
  if (files.length === 0) throw new BadInput(`There is no .${REPLAY_EXTENSION} file in ${path}.`);
  return files;
}

function verify(paths: string[], options: OutputOptions): void {
  const verdicts = paths
    .flatMap(filesAt)
    .map((file) => verdictOn(readUserFile(file, MAX_REPLAY_BYTES), file));
  report(options, verdicts, describeVerdicts);
  if (verdicts.some(({ ok }) => !ok)) process.exitCode = EXIT_CHECK_FAILED;
}

function stats(path: string, options: OutputOptions): void {
  const replay = openChecked(path);
  const statistics = statisticsOf(replay);
  report(options, statsReportOf(replay, statistics), () => describeStats(infoOf(replay), statistics));
}

interface ExportOptions extends OutputOptions {
  readonly format?: "json" | "csv";
  readonly table?: TableName;
  readonly out?: string;
}

function exportReplay(path: string, { format, table, out, json }: ExportOptions): void {
  if (json && format === "csv") throw new BadInput("Give --json or --format csv, not both.");
  const replay = openChecked(path);
  const isCsv = format === "csv" || (!format && !json && /\.csv$/i.test(out ?? ""));
  const text = [...(out ? exportFileOf : exportOf)(replay, isCsv ? "csv" : "json", table)].join("");
  if (out === undefined) {
    process.stdout.write(text);
    return;
  }
  writeUserFile(out, text);
  report({ json }, { out }, () => [`Wrote ${out}.`]);
}

export function register(program: Command): void {
  const replay = program.command("replay").description("check, study and export .maai replays");
  const onFile = (name: string, description: string): Command =>
    replay
      .command(name)
      .description(description)
      .argument("<file>", "a .maai file")
      .option(...JSON_FLAG);

  onFile("info", "say who played, and how it ended").action((path: string, options: OutputOptions) =>
    report(options, infoOf(open(path)), describeInfo),
  );
  replay
    .command("verify")
    .description("check that replays are whole, and play to their checksums")
    .argument("<paths...>", ".maai files, or folders to search for them")
    .option(...JSON_FLAG)
    .action(verify);
  onFile("stats", "give each player's figures, round by round").action(stats);
  onFile("export", "write a replay out as JSON or CSV")
    .addOption(
      new Option("--format <format>", "default: json, or csv for a .csv file").choices(["json", "csv"]),
    )
    .addOption(
      new Option("--table <table>", "only this (default: all as JSON, events as CSV)").choices(
        Object.keys(TABLES),
      ),
    )
    .option("--out <file>", "write to a file, not to standard output")
    .action(exportReplay);
}
