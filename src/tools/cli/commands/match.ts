import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError } from "commander";
import { writeReplay } from "../../../../replays/index.ts";
import { DEFAULT_PICK, MAX_SEED, resolveSetup } from "../../../content/setup.ts";
import { pairOf } from "../../../engine/index.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { findName } from "../../../parsing/names.ts";
import { CPU_LEVELS, type CpuLevel } from "../../../play/cpu/index.ts";
import { playCpuMatch } from "../../../play/cpu/play-match.ts";
import { loadRulebook, RULES_FLAG, seedNumber } from "../arguments.ts";
import { isStandardOutput, writeUserFile } from "../files.ts";
import { JSON_FLAG, type OutputOptions, report } from "../output.ts";
import { describeRounds } from "../replay-text.ts";

interface Options extends OutputOptions {
  readonly p1: CpuLevel;
  readonly p2: CpuLevel;
  readonly p1Fighter: string;
  readonly p2Fighter: string;
  readonly rules?: string;
  readonly stage?: string;
  readonly seed?: number;
  readonly out?: string;
}

const PLAYERS = CPU_LEVELS.map((level) => `cpu:${level}`).join(", ");

function cpuLevel(typed: string): CpuLevel {
  const level = findName(typed.replace(/^\s*cpu\s*:/i, ""), CPU_LEVELS);
  if (level === undefined) throw new InvalidArgumentError(`Give one of ${PLAYERS}.`);
  return level;
}

async function run(options: Options): Promise<void> {
  const { stage, seed = randomInt(MAX_SEED), out } = options;
  const isPiped = out !== undefined && isStandardOutput(out);
  if (isPiped && options.json)
    throw new BadInput(`Give --json or --out ${out}, not both: each takes standard output.`);
  if (isPiped && process.stdout.isTTY)
    throw new BadInput("A replay is not text. Give --out a file, or pipe it on.");
  const levels = [options.p1, options.p2] as const;
  const styles = [options.p1Fighter, options.p2Fighter];
  const entrants = pairOf((side) => ({ name: `CPU ${levels[side]}`, pick: { style: styles[side] } }));
  const replay = playCpuMatch(resolveSetup(loadRulebook(options.rules), { stage }, entrants, seed), levels);
  if (out !== undefined) await writeUserFile(out, writeReplay(replay));
  if (isPiped) return;

  const { frames, checksum } = replay;
  const { winner, rounds, finished } = replay.result;
  const ending = winner === 0 ? "A draw" : `Player ${winner} wins`;
  report(options, { winner, frames, checksum, rounds, finished, seed }, () => [
    `${finished ? ending : "Stopped unfinished"} after ${frames} frames (seed ${seed}, checksum ${checksum}).`,
    ...describeRounds(rounds),
    ...(out === undefined ? [] : [`The replay is in ${out}.`]),
  ]);
}

export function register(program: Command): void {
  program
    .command("match")
    .description("play one match between two CPUs")
    .option("--p1 <player>", PLAYERS, cpuLevel, "normal")
    .option("--p2 <player>", PLAYERS, cpuLevel, "normal")
    .option("--p1-fighter <id>", "player 1's fighter", DEFAULT_PICK.style)
    .option("--p2-fighter <id>", "player 2's fighter", DEFAULT_PICK.style)
    .option(...RULES_FLAG)
    .option("--stage <id>", "plateau, dojo, bridge, or a stage from the rule file")
    .option("--seed <number>", "the same seed gives the same match (default: a new one)", seedNumber)
    .option("--out <file>", "save the replay, as a .maai file, or - for standard output")
    .option(...JSON_FLAG)
    .action(run);
}
