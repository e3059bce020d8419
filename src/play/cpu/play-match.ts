import { createRecorder, type Replay } from "../../../replays/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Pair, pairOf, step } from "../../engine/index.ts";
import { type CpuLevel, createCpu } from "./index.ts";

/** Two CPUs play to the end, or for as long as a replay can be if no clock ends it. */
export function playCpuMatch(setup: MatchSetup, levels: Pair<CpuLevel>): Replay {
  const match = matchFrom(setup);
  const recorder = createRecorder(setup);
  const cpus = pairOf((side) => createCpu(levels[side], side, setup.seed));
  while (!recorder.isComplete) {
    const buttons0 = cpus[0](match);
    const buttons1 = cpus[1](match);
    step(match, buttons0, buttons1);
    recorder.record(buttons0, buttons1);
  }
  return recorder.replay();
}
