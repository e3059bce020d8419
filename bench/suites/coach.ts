import { readFileSync } from "node:fs";
import { type Replay, readReplay } from "../../replays/index.ts";
import { clockTime } from "../../replays/summary.ts";
import { reviewOf } from "../../src/analysis/coach/review.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { resolveSetup } from "../../src/content/setup.ts";
import { pairOf, step } from "../../src/engine/index.ts";
import { playCpuMatch } from "../../src/play/cpu/play-match.ts";
import { nanosecondsPerCall, printTable, target } from "../measure.ts";

const MOST_PLAYBACKS = 1_000;

function duelOf(breaths: number): Replay {
  const entrants = pairOf((side) => ({ name: "CPU", pick: { style: ["baseline", "swallow"][side] } }));
  return playCpuMatch(resolveSetup(builtInRulebook(), { breaths }, entrants, 1), ["hard", "hard"]);
}

const golden = (name: string): Replay => readReplay(readFileSync(`replays/golden/${name}.maai`), name);

function playBack({ setup, frames, inputs }: Replay): void {
  const match = matchFrom(setup);
  for (let frame = 0; frame < frames; frame++) step(match, inputs[0][frame], inputs[1][frame]);
}

/** A review is timed once, as a player meets it. Reads is timed again, since its game then stays solved. */
export function run(): void {
  const reads = golden("reads-plateau");
  const matches = {
    "duel, 3 breaths": duelOf(3),
    "duel, 9 breaths": duelOf(9),
    "duel, first release": golden("plateau-duel"),
    "Reads, with solving": reads,
    "Reads, solved": reads,
  };
  const rows = Object.entries(matches).map(([name, replay]) => {
    const playbackMs = nanosecondsPerCall(() => playBack(replay), 3) / 1e6;
    const startMs = performance.now();
    reviewOf(replay);
    return { name, frames: replay.frames, playbackMs, reviewMs: performance.now() - startMs };
  });
  printTable([
    ["match", "length", "playback, ms", "review, ms", "playbacks"],
    ...rows.map(({ name, frames, playbackMs, reviewMs }) => [
      name,
      clockTime(frames),
      playbackMs.toFixed(1),
      reviewMs.toFixed(0),
      (reviewMs / playbackMs).toFixed(0),
    ]),
  ]);
  const [short, long] = rows.map(({ reviewMs, frames }) => reviewMs / frames);
  target(
    `a review takes at most ${MOST_PLAYBACKS} playbacks, apart from solving Reads once`,
    rows.every(
      ({ name, reviewMs, playbackMs }) => name.endsWith("solving") || reviewMs <= MOST_PLAYBACKS * playbackMs,
    ),
  );
  target("a frame of a long match takes at most twice a frame of a short one", long <= 2 * short);
}
