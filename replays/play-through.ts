import { matchFrom } from "../src/content/compile/match.ts";
import { type Match, step } from "../src/engine/index.ts";
import type { Replay } from "./replay.ts";

/** Plays a replay from the start, on a match of its own, and shows `afterStep` every frame of it. */
export function playThrough({ setup, frames, inputs }: Replay, afterStep: (match: Match) => void): void {
  const match = matchFrom(setup);
  for (let frame = 0; frame < frames; frame++) {
    step(match, inputs[0][frame], inputs[1][frame]);
    afterStep(match);
  }
}
