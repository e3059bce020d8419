import type { Comfort } from "../../storage/kept/settings.ts";

/** What a drawing depends on besides the scene. Times are in frames, and may be fractions. */
export interface Viewing {
  /** Time since the round's last blow, as the picture has frozen and slowed it. Unused before that blow. */
  readonly aftermathFrames: number;
  /** Time that has passed without a step, so that fighters who wait still breathe. */
  readonly idleFrames: number;
  readonly comfort: Comfort;
}
