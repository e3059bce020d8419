// The core holds still after a round's last blow. The picture spends those frames on a freeze and slow
// motion of its own, so none of this can touch the simulation.

import { resultFrames } from "../core/rounds.ts";
import type { Match } from "../core/state.ts";
import { Loss, Phase } from "../core/vocabulary.ts";
import type { Scene } from "../match/scene.ts";

/** In frames as played, from the blow. */
export interface Pacing {
  readonly holdFrames: number;
  readonly slowFrames: number;
  /** How far the camera closes in. */
  readonly zoom: number;
}

const SLOW_SPEED = 0.33;
const LAST_BLOW: Pacing = { holdFrames: 28, slowFrames: 50, zoom: 1.4 };
const DECISIVE_BLOW: Pacing = { holdFrames: 20, slowFrames: 44, zoom: 1.4 };
const KNOCKOUT: Pacing = { holdFrames: 10, slowFrames: 16, zoom: 1.15 };
const NO_BLOW: Pacing = { holdFrames: 10, slowFrames: 0, zoom: 1 };
/** The time between rounds that these figures were made for. Rules that give less shorten them. */
const USUAL_FRAMES = 160;

export function isAftermath({ flow }: Match): boolean {
  return flow.phase >= Phase.freeze;
}

/** From the round's end to the next round, or to the end of the match. */
export function aftermathLength(match: Match): number {
  return match.rules.flow.freezeFrames + resultFrames(match);
}

/** Frames stepped since the one that ended the round, or 0 while it goes on. */
export function framesSinceRoundEnd(match: Match): number {
  const { phase, phaseFrame } = match.flow;
  if (phase === Phase.over) return aftermathLength(match) + phaseFrame;
  if (phase === Phase.result) return match.rules.flow.freezeFrames + phaseFrame;
  return phase === Phase.freeze ? phaseFrame : 0;
}

/** Whether the round has ended in a frame that no rollback can take back. */
export function isResultSettled({ match, confirmedFrame }: Scene): boolean {
  return isAftermath(match) && confirmedFrame >= match.flow.frame - framesSinceRoundEnd(match);
}

export function endedByBlow({ flow }: Match): boolean {
  const foundNoBlow = flow.roundEnd === Loss.suddenDeath && flow.roundWinner < 0 && flow.clock === 0;
  return flow.roundEnd !== Loss.none && flow.roundEnd <= Loss.suddenDeath && !foundNoBlow;
}

function usualPacing(match: Match): Pacing {
  const { decided, roundEnd } = match.flow;
  if (!endedByBlow(match)) return NO_BLOW;
  if (decided) return LAST_BLOW;
  return roundEnd === Loss.decisive ? DECISIVE_BLOW : KNOCKOUT;
}

export function pacingOf(match: Match): Pacing {
  const { holdFrames, slowFrames, zoom } = usualPacing(match);
  const room = Math.min(1, aftermathLength(match) / USUAL_FRAMES);
  return { holdFrames: holdFrames * room, slowFrames: slowFrames * room, zoom };
}

/** The time that the world has seen since the last blow: none, then slowed, then at full speed. */
export function aftermathFrames(match: Match, lingerFrames: number): number {
  if (!isAftermath(match)) return 0;
  const { holdFrames, slowFrames } = pacingOf(match);
  const moving = Math.max(0, framesSinceRoundEnd(match) + lingerFrames - holdFrames);
  return moving - Math.min(moving, slowFrames) * (1 - SLOW_SPEED);
}
