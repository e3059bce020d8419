import type { Command } from "commander";
import { MAX_INPUT_DELAY, MAX_ROLLBACK } from "../../../../netcode/index.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { decimalNumber, seedNumber, wholeNumber } from "../arguments.ts";
import { runTrial, type TrialReport } from "../link-trial.ts";
import { EXIT_CHECK_FAILED, JSON_FLAG, type OutputOptions, remark, report, table } from "../output.ts";

interface NetsimOptions extends OutputOptions {
  readonly rtt: number;
  readonly jitter: number;
  readonly loss: number;
  readonly burst: number;
  readonly spike: number;
  readonly spikeEvery: number;
  readonly ordered?: boolean;
  readonly duplicates: number;
  readonly reorder: number;
  readonly outage: number;
  readonly outageAt: number;
  readonly drift: number;
  readonly delay: number;
  readonly p2Delay?: number;
  readonly window?: number;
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
    .option("--burst <ms>", "the losses come in bursts of this length", milliseconds, 0)
    .option("--spike <ms>", "hold everything for this long, as busy Wi-Fi does", milliseconds, 0)
    .option("--spike-every <seconds>", "from one spike to the next", decimalNumber(0.1, 3600), 5)
    .option("--ordered", "as through a relay: a lost packet is sent again, and holds up the rest")
    .option("--duplicates <percent>", "packets that arrive twice", percent, 0)
    .option("--reorder <percent>", "packets held back for up to 100 ms", percent, 0)
    .option("--outage <seconds>", "lose everything for this long", decimalNumber(0, MAX_SECONDS), 0)
    .option("--outage-at <seconds>", "when the outage begins", decimalNumber(0, MAX_SECONDS), 5)
    .option("--drift <percent>", "how much faster player 1's clock runs", decimalNumber(-50, 50), 0)
    .option("--delay <frames>", "input delay", delayFrames, 2)
    .option("--p2-delay <frames>", "player 2's input delay, if it differs", delayFrames)
    .option(
      "--window <frames>",
      "frames that may run on guesses (default: follows the ping)",
      wholeNumber(0, MAX_ROLLBACK),
    )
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

function warningsAbout(options: NetsimOptions, command: Command, seconds: number): string[] {
  const { outage, outageAt, spike, spikeEvery, burst, loss, ordered, duplicates } = options;
  const isGiven = (name: keyof NetsimOptions): boolean => command.getOptionValueSource(name) === "cli";
  return [
    outage === 0 && isGiven("outageAt") && "--outage-at did nothing. Give the outage's length with --outage.",
    outage > 0 &&
      outageAt >= seconds &&
      `The outage never happened: it begins at ${outageAt} s, and the run ended at ${seconds} s. Lower --outage-at, or raise --frames.`,
    spike === 0 &&
      isGiven("spikeEvery") &&
      "--spike-every did nothing. Give the spike's length with --spike.",
    spike > 0 &&
      spikeEvery - spike / 1000 >= seconds &&
      `No spike happened: the run ended at ${seconds} s. Lower --spike-every, or raise --frames.`,
    burst > 0 && loss === 0 && "--burst did nothing. Give the share that is lost with --loss.",
    ordered && duplicates > 0 && "--duplicates did nothing: with --ordered, no packet comes twice.",
  ].filter((warning) => typeof warning === "string");
}

function netsim(options: NetsimOptions, command: Command): void {
  if (options.spike >= options.spikeEvery * 1000)
    throw new BadInput(`--spike ${options.spike} would never end. Give a longer --spike-every, in seconds.`);
  const result = runTrial({
    link: {
      roundTripMs: options.rtt,
      jitterMs: options.jitter,
      lossPercent: options.loss,
      burstMs: options.burst,
      spikeMs: options.spike,
      spikeEveryMs: options.spikeEvery * 1000,
      ordered: options.ordered,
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
  const warnings = warningsAbout(options, command, result.seconds);
  report(options, { ...result, warnings: warnings.length > 0 ? warnings : undefined }, describe);
  for (const warning of warnings) remark(warning);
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
