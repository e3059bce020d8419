import { NOBODY } from "../sides.ts";
import { emit, type Fighter, forBoth, type Match } from "../state.ts";
import { Loss } from "../vocabulary.ts";

/** How far from the middle the ground now ends, on both sides. */
export function edgeOf({ stage, flow }: Match): number {
  return stage.edge - stage.plankWidth * flow.planksFallen;
}

/** The ground that a fighter has left behind them. */
export function groundBehind(match: Match, fighter: Fighter): number {
  return edgeOf(match) + fighter.advance;
}

/** Fighting frames until the end planks fall, once their warning has begun; otherwise -1. */
export function framesUntilPlankFall({ stage, flow }: Match): number {
  if (stage.plankFalls.length === 0) return -1;
  const falls = stage.plankFalls[(flow.round - 1) % stage.plankFalls.length];
  if (flow.planksFallen >= falls.length) return -1;
  const frames = falls[flow.planksFallen] - flow.fightFrames;
  return frames <= stage.plankWarningFrames ? frames : -1;
}

function fallWithPlank(match: Match, fighter: Fighter): void {
  if (fighter.loss === Loss.none && Math.abs(fighter.advance) > edgeOf(match)) fighter.loss = Loss.ringOut;
}

export function tickPlanks(match: Match): void {
  const frames = framesUntilPlankFall(match);
  if (frames === match.stage.plankWarningFrames) emit(match, "plankWarning", NOBODY);
  if (frames !== 0) return;
  match.flow.planksFallen++;
  emit(match, "plankFall", NOBODY);
  forBoth(match, fallWithPlank);
}
