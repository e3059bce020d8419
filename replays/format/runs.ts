import { ALL_BUTTONS } from "../../src/engine/index.ts";

/** A run is `buttons, frames`. Half of all runs have nothing pressed, and those are just `-frames`. */
export function runsOf(inputs: Uint16Array): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (end < inputs.length && inputs[end] === inputs[start]) end++;
    if (inputs[start] === 0) runs.push(start - end);
    else runs.push(inputs[start], end - start);
  }
  return runs;
}

/** Fills a zeroed array. False if these are not runs, or do not fill it exactly. */
export function expandRuns(runs: unknown, into: Uint16Array): boolean {
  if (!Array.isArray(runs)) return false;
  let frame = 0;
  for (let index = 0; index < runs.length; index++) {
    const first = runs[index];
    if (!Number.isInteger(first) || first > ALL_BUTTONS) return false;
    const frames = first < 0 ? -first : runs[++index];
    if (!Number.isInteger(frames) || frames < 1) return false;
    if (first > 0) into.fill(first, frame, frame + frames);
    frame += frames;
  }
  return frame === into.length;
}
