import { randomInt } from "node:crypto";
import { basename } from "node:path";
import type { Command } from "commander";
import { writeReplay } from "../../../../replays/index.ts";
import { DEFAULT_PICK, MAX_SEED, resolveSetup } from "../../../content/setup.ts";
import { pairOf } from "../../../engine/index.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { MAX_NAME_LENGTH } from "../../../parsing/fields.ts";
import { seatBot } from "../../../play/bots/seat.ts";
import { playMatch } from "../../../play/cpu/play-match.ts";
import { loadRulebook, RULES_FLAG, seedNumber } from "../arguments.ts";
import { LATE_FLAG, loadBot, type PlayerChoice, playerOption } from "../bots.ts";
import { isStandardOutput, writeUserFile } from "../files.ts";
import { JSON_FLAG, type OutputOptions, report } from "../output.ts";
import { describeRounds, describeWinner } from "../replay-text.ts";

interface Options extends OutputOptions {
  readonly p1: PlayerChoice;
  readonly p2: PlayerChoice;
  readonly late: number;
  readonly p1Fighter: string;
  readonly p2Fighter: string;
  readonly rules?: string;
  readonly stage?: string;
  readonly seed?: number;
  readonly out?: string;
}

async function run(options: Options): Promise<void> {
  const { stage, seed = randomInt(MAX_SEED), out } = options;
  const isPiped = out !== undefined && isStandardOutput(out);
  if (isPiped && options.json)
    throw new BadInput(`Give --json or --out ${out}, not both: each takes standard output.`);
  if (isPiped && process.stdout.isTTY)
    throw new BadInput("A replay is not text. Give --out a file, or pipe it on.");
  const choices = [options.p1, options.p2];
  const bots = [await loadBot(options.p1), await loadBot(options.p2)];
  const styles = [options.p1Fighter, options.p2Fighter];
  const entrants = pairOf((side) => ({
    name: basename(bots[side].name).slice(0, MAX_NAME_LENGTH),
    pick: { style: styles[side] },
  }));
  const setup = resolveSetup(loadRulebook(options.rules), { stage }, entrants, seed);
  // A CPU is late by itself.
  const players = pairOf((side) =>
    seatBot(bots[side], setup, side, "file" in choices[side] ? options.late : 0),
  );
  const replay = playMatch(setup, players);
  if (out !== undefined) await writeUserFile(out, writeReplay(replay));
  if (isPiped) return;

  const { frames, checksum } = replay;
  const { winner, rounds, finished } = replay.result;
  report(options, { winner, frames, checksum, rounds, finished, seed }, () => [
    `${finished ? describeWinner(winner) : "Stopped unfinished"} after ${frames} frames (seed ${seed}, checksum ${checksum}).`,
    ...describeRounds(rounds),
    ...(out === undefined ? [] : [`The replay is in ${out}.`]),
  ]);
}

export function register(program: Command): void {
  program
    .command("match")
    .description("play one match between two CPUs or bots")
    .addOption(playerOption("--p1"))
    .addOption(playerOption("--p2"))
    .option("--p1-fighter <id>", "player 1's fighter", DEFAULT_PICK.style)
    .option("--p2-fighter <id>", "player 2's fighter", DEFAULT_PICK.style)
    .option(...LATE_FLAG)
    .option(...RULES_FLAG)
    .option("--stage <id>", "plateau, dojo, bridge, or a stage from the rule file")
    .option("--seed <number>", "the same seed gives the same match (default: a new one)", seedNumber)
    .option("--out <file>", "save the replay, as a .maai file, or - for standard output")
    .option(...JSON_FLAG)
    .action(run);
}
