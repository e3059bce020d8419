import { FRAME_MS } from "../../netcode/index.ts";
import { endlessDuels } from "../../src/tools/cli/link-trial.ts";
import { printTable, target } from "../measure.ts";
import { type Contender, INPUT_DELAY, maai, WINDOW } from "../netcode/contender.ts";
import { bytesPerFrame, microsecondsPerFrame } from "../netcode/cost.ts";
import { SCENARIOS, type Scenario } from "../netcode/links.ts";
import { loadNetplayjs } from "../netcode/netplayjs.ts";
import { type CreateGame, play } from "../netcode/play.ts";
import { loadTelegraph } from "../netcode/telegraph.ts";

const SEEDS = 20;
const TICKS = 3600;

const createDuel = endlessDuels(1);
const createGame: CreateGame = () => createDuel().game;

interface Result {
  /** Mean frames redone in a rollback, for each side. */
  readonly depths: readonly number[];
  /** Frames short of full speed in a match, whether stalled or stretched away, on the worse side. */
  readonly lostFrames: number;
  readonly speedPercent: number;
  readonly longestFreezeTicks: number;
  readonly kilobytesPerSecond: readonly number[];
  readonly hasGivenUp: boolean;
  readonly microseconds: number;
}

export async function run(): Promise<void> {
  const contenders = [maai, await loadTelegraph(), await loadNetplayjs()];
  console.log(
    `The real game, ${SEEDS} seeds of ${TICKS} frames, input delay ${INPUT_DELAY}, window ${WINDOW}. Pairs are the two sides.`,
  );
  const results = SCENARIOS.map((scenario) => contenders.map((contender) => measure(contender, scenario)));
  printTable([
    ["link", "library", "depth", "frames lost", "longest freeze", "kB/s sent", "µs a frame"],
    ...SCENARIOS.flatMap(({ name, description }, link) =>
      results[link].map((result, index) => [
        index === 0 ? `${name}: ${description}` : "",
        contenders[index].name,
        ...describe(result),
      ]),
    ),
  ]);

  const allocated = contenders.map((contender) => {
    // Long batches leave no rare path of ours out. The rivals' garbage would overflow them.
    const ticks = contender === maai ? 16 * TICKS : TICKS;
    const [outcome] = play({ contender, createGame, scenario: SCENARIOS[2], seed: 1, ticks, isTaped: true });
    return bytesPerFrame(contender, createGame, outcome);
  });
  console.log(
    `Bytes allocated a frame on link c: ${contenders.map(({ name }, index) => `${name} ${Math.round(allocated[index])}`).join(", ")}.`,
  );
  checkTargets(results);
  target("nothing allocated a frame", allocated[0] === 0);
}

function measure(contender: Contender, scenario: Scenario): Result {
  const matches = Array.from({ length: SEEDS }, (_, seed) =>
    play({ contender, createGame, scenario, seed, ticks: TICKS, isTaped: seed === 0 }),
  );
  const sides = [0, 1].map((side) => {
    const total = (count: "ticks" | "frames" | "steps" | "rollbacks" | "bytesSent"): number =>
      matches.reduce((sum, match) => sum + match[side][count], 0);
    // Player 1's display keeps true time on every link.
    const dueFrames = total("ticks") / (side === 0 ? (scenario.clockRate ?? 1) : 1);
    return {
      depth: (total("steps") - total("frames")) / Math.max(1, total("rollbacks")),
      lostFrames: (dueFrames - total("frames")) / SEEDS,
      speedPercent: (100 * total("frames")) / dueFrames,
      kilobytesPerSecond: total("bytesSent") / (dueFrames * FRAME_MS),
    };
  });
  return {
    depths: sides.map(({ depth }) => depth),
    lostFrames: Math.max(0, ...sides.map(({ lostFrames }) => lostFrames)),
    speedPercent: Math.min(...sides.map(({ speedPercent }) => speedPercent)),
    longestFreezeTicks: Math.max(...matches.flat().map(({ longestFreezeTicks }) => longestFreezeTicks)),
    kilobytesPerSecond: sides.map(({ kilobytesPerSecond }) => kilobytesPerSecond),
    hasGivenUp: matches.flat().some(({ hasGivenUp }) => hasGivenUp),
    microseconds: microsecondsPerFrame(contender, createGame, matches[0]),
  };
}

function describe(result: Result): string[] {
  const pair = (values: readonly number[]): string => values.map((value) => value.toFixed(2)).join(" / ");
  return [
    pair(result.depths),
    result.hasGivenUp ? "disconnects" : result.lostFrames.toFixed(1),
    String(result.longestFreezeTicks),
    pair(result.kilobytesPerSecond),
    result.microseconds.toFixed(2),
  ];
}

function checkTargets(results: readonly (readonly Result[])[]): void {
  const ours = results.map(([result]) => result);
  const [a, b, c, d, e, f] = ours;
  target("a: no rollbacks", Math.max(...a.depths) === 0);
  target("b: depth 1.1 or less", Math.max(...b.depths) <= 1.1);
  target("c: depth 3.2 or less", Math.max(...c.depths) <= 3.2);
  target("d: the two depths within 0.5", Math.abs(d.depths[0] - d.depths[1]) <= 0.5);
  target("e: 120 frames stalled or fewer", e.lostFrames <= 120);
  target("f: 600 frames stalled or fewer, and plays on", f.lostFrames <= 600 && !f.hasGivenUp);
  target(
    "a to d: 99.8% of full speed",
    [a, b, c, d].every(({ speedPercent }) => speedPercent >= 99.8),
  );
  target(
    "a to d: never two ticks in a row without a frame",
    [a, b, c, d].every(({ longestFreezeTicks }) => longestFreezeTicks < 2),
  );
  target(
    "2 kB/s or less",
    ours.every(({ kilobytesPerSecond }) => Math.max(...kilobytesPerSecond) <= 2),
  );
  const share = Math.max(
    ...results.map(
      ([own, ...rivals]) => own.microseconds / Math.min(...rivals.map(({ microseconds }) => microseconds)),
    ),
  );
  target(
    `at most a third of the faster rival's time on every link (${Math.round(100 * share)}% at worst)`,
    share <= 1 / 3,
  );
}
