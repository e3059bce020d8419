import { runsOf } from "../format/runs.ts";
import type { Replay } from "../replay.ts";
import { infoOf } from "./report.ts";
import { recordsOf, TABLES } from "./tables.ts";

/** Each run as `[buttons, frames]`. */
function pairsOf(inputs: Uint16Array): number[][] {
  const runs = runsOf(inputs);
  const pairs: number[][] = [];
  for (let index = 0; index < runs.length; index++) {
    pairs.push(runs[index] < 0 ? [0, -runs[index]] : [runs[index], runs[++index]]);
  }
  return pairs;
}

/** The whole match as JSON: enough to play it again, and what happened when it was played. */
export function documentOf(replay: Replay): object {
  const { setup, inputs } = replay;
  return { ...infoOf(replay), setup, inputs: inputs.map(pairsOf), events: recordsOf(TABLES.events(replay)) };
}
