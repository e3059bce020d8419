import type { Command } from "commander";
import { MAX_INPUT_DELAY, MAX_ROLLBACK } from "../../../../netcode/index.ts";
import { decimalNumber, seedNumber, wholeNumber } from "../arguments.ts";
import { runTrial, type TrialReport } from "../link-trial.ts";
import { EXIT_CHECK_FAILED, JSON_FLAG, type OutputOptions, remark, report, table } from "../output.ts";

interface NetsimOptions extends OutputOptions {
  readonly rtt: number;
  readonly jitter: number;
  readonly loss: number;
  readonly duplicates: number;
  readonly reorder: number;
  readonly outage: number;
  readonly outageAt: number;
  readonly drift: number;
  readonly delay: number;
  readonly p2Delay?: number;
  readonly window: number;
  readonly frames: number;
  readonly seed: number;
}

/** Ten hours of play. */
const MAX_FRAMES = 2_160_000;
const MAX_SECONDS = MAX_FRAMES / 60;
const milliseconds = decimalNumber(0, 10_000);
const percent = decimalNumber(0, 100);
const delayFrames = wholeNumber(0, MAX_INPUT_DELAY);

export function register(program: Command): void {
  program
    .command("netsim")
    .description("play two CPUs over a simulated link, and check that they stay in sync")
    .option("--rtt <ms>", "the round trip", milliseconds, 80)
    .option("--jitter <ms>", "each packet is up to this much early or late", milliseconds, 0)
    .option("--loss <percent>", "packets lost, in each direction", percent, 0)
    .option("--duplicates <percent>", "packets that arrive twice", percent, 0)
    .option("--reorder <percent>", "packets held back for up to 100 ms", percent, 0)
    .option("--outage <seconds>", "lose everything for this long", decimalNumber(0, MAX_SECONDS), 0)
    .option("--outage-at <seconds>", "when the outage begins", decimalNumber(0, MAX_SECONDS), 5)
    .option("--drift <percent>", "how much faster player 1's clock runs", decimalNumber(-50, 50), 0)
    .option("--delay <frames>", "input delay", delayFrames, 2)
    .option("--p2-delay <frames>", "player 2's input delay, if it differs", delayFrames)
    .option("--window <frames>", "frames that may run on guesses", wholeNumber(0, MAX_ROLLBACK), 8)
    .option(
      "--frames <number>",
      "frames to play; a match that ends begins again",
      wholeNumber(1, MAX_FRAMES),
      3600,
    )
    .option("--seed <number>", "decides the link's luck and the CPUs' play", seedNumber, 1)
    .option(...JSON_FLAG)
    .action(netsim);
}

function warningAbout(
  { outage, outageAt }: NetsimOptions,
  command: Command,
  seconds: number,
): string | undefined {
  if (outage === 0) {
    const isTimed = command.getOptionValueSource("outageAt") === "cli";
    return isTimed ? "--outage-at did nothing. Give the outage's length with --outage." : undefined;
  }
  if (outageAt < seconds) return undefined;
  return `The outage never happened: it begins at ${outageAt} s, and the run ended at ${seconds} s. Lower --outage-at, or raise --frames.`;
}

function netsim(options: NetsimOptions, command: Command): void {
  const result = runTrial({
    link: {
      roundTripMs: options.rtt,
      jitterMs: options.jitter,
      lossPercent: options.loss,
      duplicatePercent: options.duplicates,
      reorderPercent: options.reorder,
      outages: [{ startMs: options.outageAt * 1000, durationMs: options.outage * 1000 }],
    },
    frames: options.frames,
    seed: options.seed,
    delays: [options.delay, options.p2Delay ?? options.delay],
    window: options.window,
    driftPercent: options.drift,
  });
  const warning = warningAbout(options, command, result.seconds);
  report(options, { ...result, warnings: warning && [warning] }, describe);
  if (warning) remark(warning);
  if (!result.inSync) process.exitCode = EXIT_CHECK_FAILED;
}

function describe(result: TrialReport): string[] {
  return [
    verdict(result),
    "",
    ...table([
      ["player", "ping ms", "rollbacks", "mean depth", "max depth", "stalled frames", "bytes/s"],
      ...result.peers.map(({ player, pingMs, rollbacks, depths, stalls, bytesPerSecond }) => [
        player,
        pingMs,
        rollbacks,
        depths.mean.toFixed(2),
        depths.max,
        stalls,
        bytesPerSecond,
      ]),
    ]),
  ];
}

function verdict({ inSync, frames, seconds, checksum, peers }: TrialReport): string {
  if (inSync) return `In sync: ${frames} frames in ${seconds} s, ending on checksum ${checksum}.`;
  const reached = Math.min(...peers.map(({ confirmedFrames }) => confirmedFrames));
  return peers.some(({ status }) => status === "disconnected")
    ? `Disconnected after ${reached} of ${frames} frames: nothing got through for 30 s.`
    : `Out of sync by frame ${reached} of ${frames}.`;
}
