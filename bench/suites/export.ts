// The peak memory of `maai replay export`, as the system counts it, for a match and for one ten times as long.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeReplay } from "../../replays/index.ts";
import { MAX_FRAMES } from "../../replays/replay.ts";
import { TABLES } from "../../src/analysis/export/tables.ts";
import { printTable, target } from "../measure.ts";
import { ENDLESS } from "../storage/long-match.ts";
import { busyHands } from "./replays.ts";

/** Makes a process give its own peak, in kB, as it ends. */
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const EXPORTS = [
  "--format json",
  ...Object.keys(TABLES).flatMap((table) =>
    ["csv", "json"].map((format) => `--format ${format} --table ${table}`),
  ),
];

function peakMegabytes(command: string, commandArguments: readonly string[]): number {
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_PEAK, command, "replay", ...commandArguments],
    { encoding: "utf8" },
  );
  if (status !== 0) throw new Error(stderr);
  return Math.round(Number(stderr) / 1024);
}

function measureIn(folder: string): void {
  const bundle = `import("./scripts/bundle.mjs").then((it) => it.bundleForNode("src/tools/cli/maai.ts", process.argv[1]))`;
  const command = "node_modules/.cache/maai/export-bench/maai.js";
  execFileSync(process.execPath, ["-e", bundle, join(command, "..")]);
  const files = [MAX_FRAMES / 10, MAX_FRAMES].map((frames) => {
    const file = join(folder, `${frames}.maai`);
    const replay = busyHands(frames, ENDLESS);
    if (replay.frames < frames) throw new Error(`The match ended after only ${replay.frames} frames.`);
    writeFileSync(file, writeReplay(replay));
    return file;
  });
  const out = join(folder, "out");
  const baseline = files.map((file) => peakMegabytes(command, ["verify", file]));
  const rows = EXPORTS.map((flags) => {
    const [short, long] = files.map((file) =>
      peakMegabytes(command, ["export", file, ...flags.split(" "), "--out", out]),
    );
    return { flags, short, long, written: (statSync(out).size / 1e6).toFixed(1) };
  });
  printTable([
    ["", "peak MB, 24 minutes", "peak MB, 4 hours", "MB written, 4 hours"],
    ["verify, which writes nothing", ...baseline],
    ...rows.map(({ flags, short, long, written }) => [flags, short, long, written]),
  ]);
  target(
    "at ten times the length, every export takes the same memory (within half)",
    rows.every(({ short, long }) => long <= 1.5 * short),
  );
}

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), "maai-"));
  try {
    measureIn(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
