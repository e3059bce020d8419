import type { MatchEvent } from "../../../core/events.ts";
import type { Fighter } from "../../../core/state.ts";
import { DISTANCE_SCALE } from "../../../core/units.ts";
import { indexFrom } from "../../../match/journal.ts";
import type { Scene } from "../../../match/scene.ts";
import type { Build } from "../body/builds.ts";
import type { Pose, Posture } from "./pose.ts";

/** A fighter, as the animation needs them. */
export interface Actor {
  readonly scene: Scene;
  readonly fighter: Fighter;
  readonly build: Build;
  /** How they would be standing now, had they nothing else to do. */
  readonly stance: Pose;
  /** Frames into the action. After a round's last blow this runs on, though the core's count does not. */
  readonly frame: number;
}

/** A posture, with the feet of one who stands still. */
export function struck({ stance }: Actor, posture: Posture): Pose {
  return { ...stance, ...posture };
}

/** A distance of the core's, in the figure's own units. */
export function spanOf({ build }: Actor, distance: number): number {
  return distance / DISTANCE_SCALE / build.scale;
}

const MOST_EVENTS_SEARCHED = 24;

export function lastEventWhere(
  { journal, match }: Scene,
  matches: (event: Readonly<MatchEvent>) => boolean,
): Readonly<MatchEvent> | undefined {
  const end = indexFrom(journal, match.flow.frame);
  for (let index = end - 1; index >= Math.max(0, end - MOST_EVENTS_SEARCHED); index--) {
    if (matches(journal[index])) return journal[index];
  }
  return undefined;
}
