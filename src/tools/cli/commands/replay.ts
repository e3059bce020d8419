import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Command, Option } from "commander";
import { checkPlayback, MAX_REPLAY_BYTES, REPLAY_EXTENSION, type Replay } from "../../../../replays/index.ts";
import { type Packed, unpackReplay, type Verdict, verdictOn } from "../../../../replays/verdict.ts";
import { reportOf } from "../../../analysis/coach/report.ts";
import { reviewOf } from "../../../analysis/coach/review.ts";
import { exportFileOf, exportOf } from "../../../analysis/export/document.ts";
import { infoOf, statsReportOf } from "../../../analysis/export/report.ts";
import { TABLES, type TableName } from "../../../analysis/export/tables.ts";
import { statisticsOf } from "../../../analysis/statistics/statistics.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { sharedLinkIn } from "../../../parsing/link.ts";
import { isStandardOutput, readUserFile, writeUserFile } from "../files.ts";
import { EXIT_CHECK_FAILED, explainFailure, JSON_FLAG, type OutputOptions, report } from "../output.ts";
import { describeInfo, describeReview, describeStats, describeVerdicts } from "../replay-text.ts";

/** Reads a file, or a link that Share gave. */
function packedAt(path: string): Packed {
  const link = existsSync(path) ? undefined : sharedLinkIn(path);
  if (!link) return readUserFile(path, MAX_REPLAY_BYTES);
  if (link.page === "replay/link") return link.code;
  const what = link.page === "creator/shared" ? "a fighter" : "a room";
  throw new BadInput(`This link leads to ${what}, not to a replay. Open it in a browser.`);
}

function open(path: string): Replay {
  return unpackReplay(packedAt(path), path);
}

/** Figures from a replay that plays differently would be those of a match that never was. */
function openChecked(path: string): Replay {
  const replay = open(path);
  checkPlayback(replay, path);
  return replay;
}

function verdictOnFile(path: string): Verdict {
  return verdictOn(packedAt(path), path);
}

/** What cannot be read inside a folder fails by itself, and the search goes on. */
function orUnreadable(path: string, check: () => Verdict[]): Verdict[] {
  try {
    return check();
  } catch (thrown) {
    const error = explainFailure(`read ${path}`, thrown);
    if (!(error instanceof BadInput)) throw error;
    return [{ file: path, ok: false, fault: "unreadable", message: error.message }];
  }
}

/** Links to folders are not followed, and the "._" files that macOS leaves on shared disks are no replays. */
function verdictsIn(folder: string): Verdict[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return orUnreadable(path, () => {
      if (entry.isDirectory()) return verdictsIn(path);
      if (extname(path).toLowerCase() !== `.${REPLAY_EXTENSION}` || entry.name.startsWith("._")) return [];
      // Opening a pipe would wait for ever.
      if (!statSync(path).isFile()) throw new BadInput(`Cannot read ${path}: it is not a file.`);
      return [verdictOnFile(path)];
    });
  });
}

function verdictsAt(path: string): Verdict[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [verdictOnFile(path)];
  const verdicts = orUnreadable(path, () => verdictsIn(path));
  if (verdicts.length === 0) throw new BadInput(`There is no .${REPLAY_EXTENSION} file in ${path}.`);
  return verdicts.sort((a, b) => (a.file < b.file ? -1 : 1));
}

function verify(paths: string[], options: OutputOptions): void {
  const verdicts = paths.flatMap(verdictsAt);
  report(options, verdicts, describeVerdicts);
  if (verdicts.some(({ ok }) => !ok)) process.exitCode = EXIT_CHECK_FAILED;
}

function stats(path: string, options: OutputOptions): void {
  const replay = openChecked(path);
  const statistics = statisticsOf(replay);
  report(options, statsReportOf(replay, statistics), () => describeStats(infoOf(replay), statistics));
}

function coach(path: string, options: OutputOptions): void {
  const replay = openChecked(path);
  const review = reviewOf(replay);
  report(options, reportOf(review), () => describeReview(infoOf(replay), review));
}

interface ExportOptions extends OutputOptions {
  readonly format?: "json" | "csv";
  readonly table?: TableName;
  readonly out?: string;
}

async function exportReplay(path: string, { format, table, out = "-", json }: ExportOptions): Promise<void> {
  if (json && format === "csv") throw new BadInput("Give --json or --format csv, not both.");
  const replay = openChecked(path);
  const chosen = format ?? (!json && /\.csv$/i.test(out) ? "csv" : "json");
  if (isStandardOutput(out)) return writeUserFile(out, exportOf(replay, chosen, table));
  await writeUserFile(out, exportFileOf(replay, chosen, table));
  report({ json }, { out }, () => [`Wrote ${out}.`]);
}

export function register(program: Command): void {
  const replay = program.command("replay").description("check, study and export .maai replays");
  const onFile = (name: string, description: string): Command =>
    replay
      .command(name)
      .description(description)
      .argument("<file>", "a .maai file, or a replay's link")
      .option(...JSON_FLAG);

  onFile("info", "say who played, and how it ended").action((path: string, options: OutputOptions) =>
    report(options, infoOf(open(path)), describeInfo),
  );
  replay
    .command("verify")
    .description("check that replays are whole, and play to their checksums")
    .argument("<paths...>", ".maai files, links, or folders to search")
    .option(...JSON_FLAG)
    .action(verify);
  onFile("stats", "give each player's figures, round by round").action(stats);
  onFile("coach", "say which moments cost each player most, and what to do instead").action(coach);
  onFile("export", "write a replay out as JSON or CSV")
    .addOption(
      new Option("--format <format>", "default: json, or csv for a .csv file").choices(["json", "csv"]),
    )
    .addOption(
      new Option("--table <table>", "only this (default: all as JSON, events as CSV)").choices(
        Object.keys(TABLES),
      ),
    )
    .option("--out <file>", "write to a file (default: -, standard output)")
    .action(exportReplay);
}
