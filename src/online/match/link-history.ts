// The last half minute of a session's figures, for the live graphs.
import type { SessionStats } from "../../../netcode/index.ts";

export const SAMPLE_MS = 250;
export const SAMPLES_KEPT = 120;

export type Sample = Pick<SessionStats, "pingMs" | "lossPercent" | "skewFrames" | "rollbackDepth">;

export interface LinkHistory {
  /** Oldest first. A sample's rollback is the deepest since the sample before. */
  readonly samples: readonly Sample[];
  /** Call it after each update. */
  note(nowMs: number, stats: Sample): void;
}

export function createLinkHistory(): LinkHistory {
  const samples: Sample[] = [];
  let sampledAtMs = Number.NEGATIVE_INFINITY;
  let deepest = 0;
  return {
    samples,
    note(nowMs, { pingMs, lossPercent, skewFrames, rollbackDepth }) {
      deepest = Math.max(deepest, rollbackDepth);
      if (nowMs - sampledAtMs < SAMPLE_MS) return;
      if (samples.push({ pingMs, lossPercent, skewFrames, rollbackDepth: deepest }) > SAMPLES_KEPT)
        samples.shift();
      sampledAtMs = nowMs;
      deepest = 0;
    },
  };
}
