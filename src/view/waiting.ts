import type { Match } from "../core/state.ts";
import { FRAMES_PER_SECOND } from "../core/units.ts";
import { Phase } from "../core/vocabulary.ts";

/** Time that passes with no step of the match, in frames. It is all that the picture takes from a clock. */
export interface Waiting {
  /** While a turn is awaited. It only grows, so that the wind never jumps back. */
  readonly idleFrames: number;
  /** After the match, in which the winner bows. */
  readonly lingerFrames: number;
}

export const NO_WAITING: Waiting = { idleFrames: 0, lingerFrames: 0 };

/** A fast display shows a frame more than once. Only a longer gap between steps is a wait. */
const LEAST_WAIT_MS = 40;

export function createWaitingClock(): (match: Match, nowMs: number, countsIdle: boolean) => Waiting {
  let lastMs: number | undefined;
  let lastFrame = -1;
  let stillMs = 0;
  let idleFrames = 0;
  let overFrames = 0;
  return ({ flow }, nowMs, countsIdle) => {
    const passedMs = nowMs - (lastMs ?? nowMs);
    const passedFrames = (passedMs * FRAMES_PER_SECOND) / 1000;
    const isOver = flow.phase === Phase.over;
    stillMs = flow.frame === lastFrame ? stillMs + passedMs : 0;
    if (countsIdle && !isOver && stillMs > LEAST_WAIT_MS) idleFrames += passedFrames;
    overFrames = isOver ? overFrames + passedFrames : 0;
    lastMs = nowMs;
    lastFrame = flow.frame;
    // Some drivers step on past the end, and those frames must not count twice.
    return { idleFrames, lingerFrames: isOver ? Math.max(0, overFrames - flow.phaseFrame) : 0 };
  };
}
