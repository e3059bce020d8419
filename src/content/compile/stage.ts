import seedrandom from "seedrandom";
import type { StageConfig } from "../../engine/index.ts";
import type { StageData } from "../schemas/stage.ts";
import { toDistance, toFrames } from "./scales.ts";

/** A longer match starts the schedules again. */
const ROUNDS_SCHEDULED = 20;

/** All of the hazard's chance is spent here, before the match, so the state needs no generator. */
function schedulePlanks(planks: NonNullable<StageData["planks"]>, seed: number): number[][] {
  const random = seedrandom(`planks ${seed}`);
  const shortest = toFrames(planks.minSeconds) + toFrames(planks.warningSeconds);
  const spread = toFrames(planks.maxSeconds) - toFrames(planks.minSeconds) + 1;
  return Array.from({ length: ROUNDS_SCHEDULED }, () => {
    let frame = 0;
    return Array.from({ length: planks.count }, () => {
      frame += shortest + ((random.int32() >>> 0) % spread);
      return frame;
    });
  });
}

export function compileStage({ edge, walls, planks }: StageData, seed: number): StageConfig {
  return {
    edge: toDistance(edge),
    walls,
    plankWidth: toDistance(planks?.width ?? 0),
    plankWarningFrames: toFrames(planks?.warningSeconds ?? 0),
    plankFalls: planks ? schedulePlanks(planks, seed) : [],
  };
}
