import { clamp, FRAMES_PER_SECOND, type Match } from "../../../engine/index.ts";

const LATE_FRAMES = 15 * FRAMES_PER_SECOND;

/** How near the match is to its end: 0 as it opens, and 1 when the next blow may decide it. */
export function tensionOf({ flow, rules, fighters }: Match): number {
  if (flow.suddenDeath) return 1;
  const hurt = 1 - Math.min(fighters[0].health, fighters[1].health) / rules.health;
  const lateness = rules.roundFrames > 0 ? 1 - flow.clock / Math.min(LATE_FRAMES, rules.roundFrames) : 0;
  const onLastBreath = fighters.filter(({ breaths }) => breaths === 1).length;
  return clamp(0.8 * Math.max(hurt, lateness) + [0, 0.25, 0.35][onLastBreath], 0, 1);
}
