import { createRecorder, type Replay } from "../../../replays/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Pair, pairOf, step } from "../../engine/index.ts";
import type { Controller } from "../driver.ts";
import { type CpuLevel, createCpu } from "./index.ts";

/** Both play to the end, or for as long as a replay can be if no clock ends it. */
export function playMatch(setup: MatchSetup, players: Pair<Controller>): Replay {
  const match = matchFrom(setup);
  const recorder = createRecorder(setup);
  while (!recorder.isComplete) {
    const buttons0 = players[0](match);
    const buttons1 = players[1](match);
    step(match, buttons0, buttons1);
    recorder.record(buttons0, buttons1);
  }
  return recorder.replay();
}

export function playCpuMatch(setup: MatchSetup, levels: Pair<CpuLevel>): Replay {
  return playMatch(
    setup,
    pairOf((side) => createCpu(levels[side], side, setup.seed)),
  );
}
