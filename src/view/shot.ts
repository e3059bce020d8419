import type { Scene } from "../match/scene.ts";
import type { Comfort } from "../storage/kept/settings.ts";
import type { Brush } from "./brush.ts";

/** One picture in the making. */
export interface Shot {
  readonly scene: Scene;
  readonly comfort: Comfort;
  /** The world's time in frames: the match's own, frozen and slowed after a round's last blow. */
  readonly time: number;
  /** Like `time`, but it runs on while the match waits. Wind and water keep it. */
  readonly weatherTime: number;
  /** Draws among the fighters, in stage units. */
  readonly stage: Brush;
  /** The place on the stage that the camera faces. */
  readonly eyeX: number;
  /** Draws farther off: 1 is among the fighters, and 0 the horizon. */
  layer(nearness: number): Brush;
}
