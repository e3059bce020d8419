import { signed } from "../../browser/picture/hud/meters.ts";
import { type Buttons, type Pair, pairOf, SIDES, type Side } from "../../engine/index.ts";
import type { MeterState, StudyLog } from "./log.ts";

export interface Run<Value> {
  readonly value: Value;
  frames: number;
}

export const METER_FRAMES = 80;
/** Both being free for this long ends an exchange, and the next begins on an empty meter. */
const LULL_FRAMES = 20;
/** No reading looks further back. */
const MEMORY_FRAMES = 900;

function extend<Value>(runs: Run<Value>[], value: Value): void {
  const last = runs.at(-1);
  if (last?.value === value) last.frames++;
  else runs.push({ value, frames: 1 });
}

/** The last `most` things that a side held, newest first. */
export function inputRuns(log: StudyLog, side: Side, frame: number, most: number): Run<Buttons>[] {
  const runs: Run<Buttons>[] = [];
  for (let at = frame; at > Math.max(0, frame - MEMORY_FRAMES) && runs.length <= most; at--) {
    extend(runs, log.buttons[side][at] ?? 0);
  }
  return runs.slice(0, most);
}

/** The latest exchange, oldest first. Hitstop takes no room, so the lengths are those of the move list. */
export function meterRuns({ states, fightFrames }: StudyLog, frame: number): Pair<Run<MeterState>[]> {
  const shown: number[] = [];
  let lull = 0;
  for (
    let at = frame;
    at > frame - MEMORY_FRAMES && fightFrames[at] > 0 && shown.length < METER_FRAMES;
    at--
  ) {
    if (fightFrames[at] === fightFrames[at - 1]) continue;
    lull = SIDES.every((side) => states[side][at] === "free") ? lull + 1 : 0;
    if (shown.length === 0 && lull > 0) continue;
    shown.push(at);
    if (lull === LULL_FRAMES) break;
  }
  const frames = shown.slice(0, Math.max(0, shown.length - lull)).reverse();
  return pairOf((side) => {
    const runs: Run<MeterState>[] = [];
    for (const at of frames) extend(runs, states[side][at]);
    return runs;
  });
}

/** "+4", "−2" or "0" for this side, and nothing before the round's first contact. */
export function advantageText(log: StudyLog, side: Side, frame: number): string {
  const advantage = log.advantage[frame];
  return advantage === undefined ? "" : signed(side === 0 ? advantage : -advantage);
}
