import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../src/content/setup.ts";
import { FRAMES_PER_SECOND, pairOf, step } from "../../src/engine/index.ts";
import { CPU_LEVELS, type CpuLevel, createCpu } from "../../src/play/cpu/index.ts";
import { printTable, target } from "../measure.ts";

const MATCHES = 20;
const FRAME_MICROSECONDS = 1e6 / FRAMES_PER_SECOND;

interface Timings {
  readonly decisions: number[];
  readonly steps: number[];
}

/** Each call is timed alone, in microseconds, as the slow ones are what would drop a frame. */
function timeMatches(level: CpuLevel): Timings {
  const entrants = pairOf(() => ({ name: "CPU", pick: DEFAULT_PICK }));
  const timings: Timings = { decisions: [], steps: [] };
  for (let seed = 0; seed < MATCHES; seed++) {
    const match = matchFrom(resolveSetup(builtInRulebook(), {}, entrants, seed));
    const cpus = pairOf((side) => createCpu(level, side, seed));
    while (!match.flow.decided) {
      const theirs = cpus[1](match);
      const start = performance.now();
      const ours = cpus[0](match);
      const decided = performance.now();
      step(match, ours, theirs);
      timings.steps.push(1000 * (performance.now() - decided));
      timings.decisions.push(1000 * (decided - start));
    }
  }
  return timings;
}

function percentile(times: readonly number[], percent: number): number {
  return Float64Array.from(times).sort()[Math.floor((times.length * percent) / 100)];
}

function rowOf(name: string, times: readonly number[]): string[] {
  return [name, ...[50, 99, 99.9].map((percent) => percentile(times, percent).toFixed(1))];
}

export function run(): void {
  const levels = CPU_LEVELS.map((level) => ({ level, ...timeMatches(level) }));
  printTable([
    ["microseconds a frame", "median", "99%", "99.9%"],
    ...levels.map(({ level, decisions }) => rowOf(`${level} decides`, decisions)),
    rowOf(
      "the match steps",
      levels.flatMap(({ steps }) => steps),
    ),
  ]);
  target(
    "every level decides 99.9% of frames within a twentieth of a frame",
    levels.every(({ decisions }) => percentile(decisions, 99.9) < FRAME_MICROSECONDS / 20),
  );
}
