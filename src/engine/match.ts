import { ALL_BUTTONS, type Buttons } from "./buttons.ts";
import type { MatchConfig } from "./config.ts";
import { ageBuffer, bufferPress } from "./duel/presses.ts";
import { stepDuel } from "./duel/step.ts";
import { isReads } from "./reads/standing.ts";
import { stepReads } from "./reads/step.ts";
import { startRound, stepBetweenRounds } from "./rounds.ts";
import { allocateMatch, forBoth, type Match } from "./state.ts";
import { Phase } from "./vocabulary.ts";

/** Rises when a setup can hold something new, which an older engine would not play. Replays and peers name theirs. */
export const ENGINE_VERSION = 2;

export function createMatch(config: MatchConfig): Match {
  const match = allocateMatch(config);
  for (const fighter of match.fighters) fighter.breaths = config.rules.breaths;
  startRound(match);
  return match;
}

/** Simulates one frame. It allocates nothing, and leaves what happened in `match.events`. */
export function step(match: Match, buttons0: Buttons, buttons1: Buttons): void {
  const { flow, fighters } = match;
  match.events.count = 0;
  flow.phaseFrame++;
  if (!isReads(match)) {
    bufferPress(match, fighters[0], buttons0 & ALL_BUTTONS);
    bufferPress(match, fighters[1], buttons1 & ALL_BUTTONS);
  }
  if (flow.phase !== Phase.fight) {
    forBoth(match, ageBuffer);
    stepBetweenRounds(match);
  } else if (isReads(match)) {
    stepReads(match, buttons0 & ALL_BUTTONS, buttons1 & ALL_BUTTONS);
  } else {
    stepDuel(match);
  }
  flow.frame++;
}

export function isOver(match: Match): boolean {
  return match.flow.phase === Phase.over;
}

/** The length of a match that is over, however many frames were stepped past its end. */
export function finalFrame(match: Match): number {
  return match.flow.frame - match.flow.phaseFrame;
}
