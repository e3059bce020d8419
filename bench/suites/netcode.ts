import { FRAME_MS, type LinkConditions } from "../../netcode/index.ts";
import { ALL_BUTTONS, HELD_BUTTONS } from "../../src/engine/index.ts";
import { endlessDuels } from "../../src/tools/cli/link-trial.ts";
import { printTable, target } from "../measure.ts";
import { type Contender, INPUT_DELAY, maai, maaiWith, WINDOW } from "../netcode/contender.ts";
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
    const [outcome] = play({
      contender,
      createGame,
      scenario: SCENARIOS[2],
      seed: 1,
      ticks,
      isTaped: true,
      isOffBeat: true,
    });
    return bytesPerFrame(contender, createGame, outcome);
  });
  console.log(
    `Bytes allocated a frame on link c, with hints: ${contenders.map(({ name }, index) => `${name} ${Math.round(allocated[index])}`).join(", ")}.`,
  );
  checkTargets(results);
  target("nothing allocated a frame", allocated[0] === 0);
  compareHints(contenders[1]);
  compareStalls(contenders[1]);
}

/** Both sides of every seed together, with hands and displays off the beat. */
function measureOffBeat(contender: Contender, conditions: LinkConditions) {
  const scenario = { name: "", description: "", conditions };
  const outcomes = Array.from({ length: SEEDS }, (_, seed) =>
    play({ contender, createGame, scenario, seed, ticks: TICKS, isTaped: false, isOffBeat: true }),
  ).flat();
  const total = (count: "ticks" | "frames" | "steps" | "rollbacks" | "changes" | "bytesSent"): number =>
    outcomes.reduce((sum, outcome) => sum + outcome[count], 0);
  return {
    rollbacks: total("rollbacks") / total("changes"),
    redone: (total("steps") - total("frames")) / total("changes"),
    kilobytesPerSecond: total("bytesSent") / (total("ticks") * FRAME_MS),
    lostPercent: 100 - (100 * total("frames")) / total("ticks"),
  };
}

function compareHints(telegraph: Contender): void {
  const contenders = [
    telegraph,
    maaiWith("maai, no hints", {}, false),
    maaiWith("maai, hints", {}),
    maaiWith("maai, hints and taps", { tapMask: ALL_BUTTONS & ~HELD_BUTTONS }),
  ];
  const links: [string, LinkConditions][] = [
    ["60 ± 5 ms", { roundTripMs: 60, jitterMs: 5 }],
    [SCENARIOS[1].description, SCENARIOS[1].conditions],
    [SCENARIOS[2].description, SCENARIOS[2].conditions],
  ];
  const results = links.map(([, link]) => contenders.map((contender) => measureOffBeat(contender, link)));
  console.log("\nFor each change of input, made at any moment, with the displays out of phase.");
  printTable([
    ["link", "library", "rollbacks", "frames redone", "kB/s sent"],
    ...results.flatMap((row, link) =>
      row.map(({ rollbacks, redone, kilobytesPerSecond }, index) => [
        index === 0 ? links[link][0] : "",
        contenders[index].name,
        ...[rollbacks, redone, kilobytesPerSecond].map((value) => value.toFixed(2)),
      ]),
    ),
  ]);
  const [near, middling, far] = results.map((row) => row[2]);
  target("hints: 0.10 rollbacks at 60 ms", near.rollbacks <= 0.1);
  target("hints: 0.45 rollbacks at 80 ms", middling.rollbacks <= 0.45);
  target("hints: 2.55 frames redone at 150 ms", far.redone <= 2.55);
  target(
    "hints: 2 kB/s or less",
    results.every((row) => row[2].kilobytesPerSecond <= 2),
  );
  target(
    "taps: a fifth fewer rollbacks again",
    results.every((row) => row[3].rollbacks <= 0.8 * row[2].rollbacks),
  );
}

function compareStalls(telegraph: Contender): void {
  const contenders = [telegraph, maai, maaiWith("maai", {})];
  const links: [name: string, LinkConditions, mostPercent?: number][] = [
    ["60 ms, a 200 ms spike every 5 s", { roundTripMs: 60, jitterMs: 5, spikeMs: 200 }, 0.3],
    ["60 ms, a 300 ms spike every 5 s", { roundTripMs: 60, jitterMs: 5, spikeMs: 300 }, 0.6],
    ["350 ± 20 ms", { roundTripMs: 350, jitterMs: 20 }, 0.3],
    ["80 ms, 5% lost in bursts of 200 ms", { roundTripMs: 80, lossPercent: 5, burstMs: 200 }],
    ["120 ms through a relay, 2% resent", { roundTripMs: 120, lossPercent: 2, ordered: true }],
  ];
  const results = links.map(([, link]) => contenders.map((each) => measureOffBeat(each, link).lostPercent));
  console.log("\nTime lost, to stalls or to keeping level.");
  printTable([
    ["link", "telegraph", `maai, window ${WINDOW}`, "maai, its own window"],
    ...results.map((row, link) => [links[link][0], ...row.map((percent) => `${percent.toFixed(2)}%`)]),
  ]);
  links.forEach(([name, , most], link) => {
    const [, fixed, picked] = results[link];
    if (most) target(`${name}: ${most}% lost or less`, picked <= most);
    else target(`${name}: a third of what a window of ${WINDOW} loses, or less`, picked <= fixed / 3);
  });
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
