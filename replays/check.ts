import { matchFrom } from "../src/content/compile/match.ts";
import {
  checksum,
  type Journal,
  type Match,
  type Outcome,
  outcomeOf,
  stepAndRecord,
} from "../src/engine/index.ts";
import { ReplayFault } from "./fault.ts";
import { PART_FRAMES, type Replay, traceBitOf } from "./replay.ts";
import { clockTime } from "./summary.ts";

/** Whether the state just reached agrees with all that the replay recorded of that frame. */
function agrees({ frames, trace, checkpoints, checksum: last }: Replay, match: Match): boolean {
  const { frame } = match.flow;
  const sum = checksum(match.cells);
  if (frame === frames && sum !== last) return false;
  if (frame === 0) return true;
  const endsPart = frame % PART_FRAMES === 0 || frame === frames;
  if (endsPart && sum !== checkpoints[Math.ceil(frame / PART_FRAMES) - 1]) return false;
  return traceBitOf(sum) === trace[frame - 1];
}

/** As `firstDifference`, with a pause after each part. */
export function* findDifference(replay: Replay, journal: Journal = []): Generator<void, number | undefined> {
  const match = matchFrom(replay.setup);
  for (let frame = 0; agrees(replay, match); frame++) {
    if (frame === replay.frames) return undefined;
    stepAndRecord(match, journal, replay.inputs[0][frame], replay.inputs[1][frame]);
    if (frame % PART_FRAMES === 0) yield;
  }
  return match.flow.frame;
}

/** Runs work that pauses to its end, with no pause. */
export function atOnce<Result>(work: Iterator<void, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Plays the replay on this engine, and gives the first frame that does not match its checksums. */
export function firstDifference(replay: Replay, journal?: Journal): number | undefined {
  return atOnce(findDifference(replay, journal));
}

export function describeDifference(frame: number): string {
  return `The first frame that differs from its checksums is frame ${frame} (${clockTime(frame)}).`;
}

function textOf({ finished, winner, rounds }: Outcome): string {
  return JSON.stringify([
    finished,
    winner,
    rounds.map((round) => [round.winner, round.reason, round.frames]),
  ]);
}

/** Throws a `ReplayFault` unless the replay plays to every checksum, and to its result. */
export function checkPlayback(replay: Replay, source: string): void {
  const journal: Journal = [];
  const frame = firstDifference(replay, journal);
  if (frame !== undefined) {
    throw new ReplayFault(
      "differs",
      `${source} does not play as it was recorded. ${describeDifference(frame)}`,
      { frame },
    );
  }
  if (textOf(outcomeOf(journal)) !== textOf(replay.result)) {
    throw new ReplayFault("differs", `${source} states a result that its inputs do not lead to.`, {
      frame: replay.frames,
    });
  }
}
