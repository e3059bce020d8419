import type { EventType, MatchEvent } from "../core/events.ts";
import type { SideOrNobody } from "../core/sides.ts";
import { Phase } from "../core/vocabulary.ts";
import { eventsBetween, type Journal } from "../match/journal.ts";
import type { Scene } from "../match/scene.ts";

/** This round's events of the last so many frames, oldest first. What was rolled back is not among them. */
export function recentEvents({ match, journal }: Scene, frames: number): Journal {
  const { frame, phase } = match.flow;
  if (phase === Phase.countdown) return [];
  const events = eventsBetween(journal, frame - frames, frame);
  const roundBegan = events.findLastIndex(({ type }) => type === "fight");
  return roundBegan > 0 ? events.slice(roundBegan) : events;
}

/** 0 in the first picture that shows the event. */
export function ageOf({ match }: Scene, event: Readonly<MatchEvent>): number {
  return match.flow.frame - 1 - event.frame;
}

export function latestEvent(
  scene: Scene,
  frames: number,
  type: EventType,
  side?: SideOrNobody,
): Readonly<MatchEvent> | undefined {
  return recentEvents(scene, frames).findLast(
    (event) => event.type === type && (side === undefined || event.side === side),
  );
}
