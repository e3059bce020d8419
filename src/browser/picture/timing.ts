// The picture's clocks: the age of recent events, the slow motion at a round's end, and time without steps.

import {
  AttackKind,
  Button,
  type EventType,
  eventsBetween,
  type Fighter,
  FRAMES_PER_SECOND,
  type Journal,
  Loss,
  type Match,
  type MatchEvent,
  moveOf,
  Phase,
  resultFrames,
  type SideOrNobody,
} from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";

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

/** How hard an event's move hits: 0 for a Light or one of several hits, 2 for a special or a super, and else 1. */
export function weightOf({ match }: Scene, { side, move }: Readonly<MatchEvent>): number {
  const { base, button, hits } = match.fighters[side === 1 ? 1 : 0].config.moves[move];
  if (button === Button.special) return hits.length > 1 ? 1 : 2;
  return base === AttackKind.light || hits.length > 1 ? 0 : 1;
}

// The core holds still after a round's last blow. The picture spends those frames on a freeze and slow
// motion of its own, so none of this can touch the simulation.

/** In frames as played, from the blow. */
export interface SlowMotion {
  readonly holdFrames: number;
  readonly slowFrames: number;
  /** How far the camera closes in. */
  readonly zoom: number;
}

const SLOW_SPEED = 0.33;
const LAST_BLOW: SlowMotion = { holdFrames: 28, slowFrames: 50, zoom: 1.4 };
const DECISIVE_BLOW: SlowMotion = { holdFrames: 20, slowFrames: 44, zoom: 1.4 };
const KNOCKOUT: SlowMotion = { holdFrames: 10, slowFrames: 16, zoom: 1.15 };
const NO_BLOW: SlowMotion = { holdFrames: 10, slowFrames: 0, zoom: 1 };
/** The time between rounds that these figures were made for. Rules that give less shorten them. */
const USUAL_FRAMES = 160;

export function isRoundOver({ flow }: Match): boolean {
  return flow.phase >= Phase.freeze;
}

/** From the round's end to the next round, or to the end of the match. */
export function roundEndLength(match: Match): number {
  return match.rules.flow.freezeFrames + resultFrames(match);
}

/** Frames stepped since the one that ended the round, or 0 while it goes on. */
export function framesSinceRoundEnd(match: Match): number {
  const { phase, phaseFrame } = match.flow;
  if (phase === Phase.over) return roundEndLength(match) + phaseFrame;
  if (phase === Phase.result) return match.rules.flow.freezeFrames + phaseFrame;
  return phase === Phase.freeze ? phaseFrame : 0;
}

/** Whether the round has ended in a frame that no rollback can take back. */
export function isResultSettled({ match, confirmedFrame }: Scene): boolean {
  return isRoundOver(match) && confirmedFrame >= match.flow.frame - framesSinceRoundEnd(match);
}

export function endedByBlow({ flow }: Match): boolean {
  const foundNoBlow = flow.roundEnd === Loss.suddenDeath && flow.roundWinner < 0 && flow.clock === 0;
  return flow.roundEnd !== Loss.none && flow.roundEnd <= Loss.suddenDeath && !foundNoBlow;
}

function usualSlowMotion(match: Match): SlowMotion {
  const { decided, roundEnd } = match.flow;
  if (!endedByBlow(match)) return NO_BLOW;
  if (decided) return LAST_BLOW;
  return roundEnd === Loss.decisive ? DECISIVE_BLOW : KNOCKOUT;
}

export function slowMotionOf(match: Match): SlowMotion {
  const { holdFrames, slowFrames, zoom } = usualSlowMotion(match);
  const room = Math.min(1, roundEndLength(match) / USUAL_FRAMES);
  return { holdFrames: holdFrames * room, slowFrames: slowFrames * room, zoom };
}

/** Animation frames since a round's last blow: frozen at first, then slowed, then at full speed. */
export function roundEndTime(match: Match, lingerFrames: number): number {
  if (!isRoundOver(match)) return 0;
  const { holdFrames, slowFrames } = slowMotionOf(match);
  const moving = Math.max(0, framesSinceRoundEnd(match) + lingerFrames - holdFrames);
  return moving - Math.min(moving, slowFrames) * (1 - SLOW_SPEED);
}

/** Time that passes with no step of the match, in frames. It is all that the picture takes from a clock. */
export interface IdleTime {
  /** While a turn is awaited. It only grows, so that the wind never jumps back. */
  readonly idleFrames: number;
  /** After the match, in which the winner bows. */
  readonly lingerFrames: number;
}

export const NO_IDLE_TIME: IdleTime = { idleFrames: 0, lingerFrames: 0 };

/** A fast display shows a frame more than once. Only a longer gap between steps is a wait. */
const LEAST_WAIT_MS = 40;

export function createIdleClock(): (match: Match, nowMs: number, countsIdle: boolean) => IdleTime {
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

/** Whether the fight stands still because this fighter's attack is a super that has just begun. */
export function isPosingForSuper({ flow }: Match, fighter: Fighter): boolean {
  return moveOf(fighter).isSuper && fighter.actionFrame === 0 && flow.hitstop > 0;
}
