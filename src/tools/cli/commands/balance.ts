import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import type { Command } from "commander";
import { DEFAULT_STAGE } from "../../../content/built-in.ts";
import { idIn } from "../../../content/catalogue.ts";
import { BadInput, placeIn } from "../../../parsing/bad-input.ts";
import { MAX_MATCHES } from "../../balance/jobs.ts";
import { serveJobs, withPool } from "../../balance/pool.ts";
import { reportOn } from "../../balance/report.ts";
import type { Bots } from "../../balance/series.ts";
import { loadRulebook, RULES_FLAG, seedNumber, wholeNumber } from "../arguments.ts";
import { describeReport } from "../balance-text.ts";
import { LATE_FLAG, loadBot } from "../bots.ts";
import { createProgressBar, EXIT_CHECK_FAILED, JSON_FLAG, type OutputOptions, report } from "../output.ts";

interface BalanceOptions extends OutputOptions {
  readonly matches: number;
  readonly rules?: string;
  readonly stage: string;
  readonly seed: number;
  readonly plans: number;
  readonly bot?: readonly string[];
  readonly late: number;
  readonly threads?: number;
}

const MAX_PLANS = 10_000;
const MAX_THREADS = 256;

/** `maai match` writes a bot as `bot:FILE`, so that is taken too. */
const addBot = (typed: string, files: readonly string[] = []): string[] => [
  ...new Set([...files, typed.replace(/^bot:/i, "")]),
];

async function loadBots(files: readonly string[]): Promise<Bots> {
  return Object.fromEntries(await Promise.all(files.map(async (file) => [file, await loadBot({ file })])));
}

export function register(program: Command): void {
  program
    .command("balance")
    .description("play seeded CPU matches, and check the game against its balance targets")
    .option("--matches <number>", "matches for each matchup", wholeNumber(1, MAX_MATCHES), 200)
    .option(...RULES_FLAG)
    .option("--stage <id>", "the stage to play on", DEFAULT_STAGE)
    .option("--seed <number>", "what the matches are drawn from", seedNumber, 1)
    .option(
      "--plans <number>",
      "scripted plans to breed for each fighter, in search of the strongest",
      wholeNumber(0, MAX_PLANS),
      0,
    )
    .option("--bot <file>", "a bot to measure against each CPU; give it again for more", addBot)
    .option(...LATE_FLAG)
    .option("--threads <number>", "threads to play on (default: one a core)", wholeNumber(1, MAX_THREADS))
    .option(...JSON_FLAG)
    // The command is bundled into one program, so its worker threads run that too.
    .action(isMainThread ? balance : () => serveJobs(loadBots));
}

async function balance(options: BalanceOptions): Promise<void> {
  const { matches, seed, plans, bot: botFiles = [], late, threads = availableParallelism() } = options;
  const rulebook = loadRulebook(options.rules);
  if (rulebook.rules.reads) {
    throw new BadInput("--rules: balance measures the real-time duel, and these rules are for Reads.");
  }
  const stage = idIn(rulebook.stages, options.stage, placeIn("--stage"));
  // A bot that cannot be loaded is refused before any thread starts.
  await loadBots(botFiles);
  const bots = { files: botFiles, lateFrames: late };
  const pool = {
    rulebook,
    botFiles,
    threads,
    script: realpathSync(process.argv[1]),
    argv: ["balance"],
    onProgress: createProgressBar(process.stderr),
  };
  const result = await withPool(pool, (run) =>
    reportOn({ rulebook, stage, seed, matches, run, bots }, plans),
  );
  report(options, result, describeReport);
  if (result.targets.some(({ verdict }) => verdict === "missed")) process.exitCode = EXIT_CHECK_FAILED;
}
