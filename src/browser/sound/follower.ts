import { type EventType, eventsBetween, type Match, type MatchEvent } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";

/** A rollback may move an event this far, and it is still the event that was heard. */
const SAME_EVENT_FRAMES = 4;
/** More frames than this in one update is a seek or a catch-up, and not play. */
const LONGEST_STRIDE_FRAMES = 20;
/** A result is never sounded on a guess. */
const RESULTS: ReadonlySet<EventType> = new Set(["roundEnd", "matchEnd", "suddenDeath"]);

/** Starts an event's sound, and returns the function that cuts it short. */
type Sounder = (event: MatchEvent, match: Match) => () => void;

/** How the match moved since the last update. */
type Motion = "still" | "playing" | "jumped";

interface Heard {
  event: MatchEvent;
  /** False while the journal lacks it. */
  isStanding: boolean;
  cut?: () => void;
}

function isSame(first: MatchEvent, second: MatchEvent, withinFrames: number): boolean {
  const isAlike = first.type === second.type && first.side === second.side && first.move === second.move;
  return isAlike && Math.abs(first.frame - second.frame) <= withinFrames;
}

/** Pairs events with what was heard, one to one and nearest first. Returns the events left over. */
function unheardOf(events: readonly MatchEvent[], heard: readonly Heard[]): readonly MatchEvent[] {
  let unheard = events;
  for (const each of heard) each.isStanding = false;
  for (let frames = 0; frames <= SAME_EVENT_FRAMES; frames++) {
    unheard = unheard.filter((event) => {
      const same = heard.find((each) => !each.isStanding && isSame(each.event, event, frames));
      if (same) Object.assign(same, { event, isStanding: true });
      return !same;
    });
  }
  return unheard;
}

/**
 * Sounds each event of a journal once, whatever rollbacks do to it. Every update compares the frames
 * that could still change with what has been heard of them.
 */
export function createFollower(sound: Sounder): (scene: Scene) => Motion {
  let followed: Match | undefined;
  let lastFrame = 0;
  /** Events before this frame are settled: heard for good, or skipped. */
  let settledFrame = 0;
  let heard: Heard[] = [];

  function startAt(frame: number): void {
    lastFrame = settledFrame = frame;
    heard = [];
  }

  return ({ match, journal, confirmedFrame }) => {
    if (match !== followed) startAt(0);
    followed = match;
    const { frame } = match.flow;
    const stride = frame - lastFrame;
    if (stride < 0 || stride > LONGEST_STRIDE_FRAMES) {
      startAt(frame);
      return "jumped";
    }

    const due = eventsBetween(journal, settledFrame, frame).filter(
      (event) => event.frame < confirmedFrame || !RESULTS.has(event.type),
    );
    for (const event of unheardOf(due, heard))
      heard.push({ event, isStanding: true, cut: sound(event, match) });
    for (const each of heard) {
      // Until then it may only have moved to a frame that is yet to come.
      if (each.isStanding || frame <= each.event.frame + SAME_EVENT_FRAMES) continue;
      each.cut?.();
      each.cut = undefined;
    }

    lastFrame = frame;
    settledFrame = Math.max(settledFrame, Math.min(confirmedFrame, frame));
    heard = heard.filter(
      ({ event, isStanding }) => event.frame + (isStanding ? 0 : SAME_EVENT_FRAMES) >= settledFrame,
    );
    return stride > 0 ? "playing" : "still";
  };
}
