// What single fields cannot say: the limits that figures set on each other.

import { DISTANCE_SCALE, STRIKING_GAP } from "../engine/index.ts";
import { faultAt, type Place, within } from "../parsing/place.ts";
import type { RulesData } from "./schemas/rules.ts";
import type { StageData } from "./schemas/stage.ts";

function atMost(value: number, limit: number, why: string, place: Place): void {
  if (value > limit)
    throw faultAt(place, `must be at most ${Number(limit.toFixed(4))} (${why}), not ${value}.`);
}

export function checkRules({ healthStates, parry, reads, space, stamina }: RulesData, place: Place): void {
  let percentAbove = 100;
  for (const [name, state] of Object.entries(healthStates)) {
    const statePlace = within(place, "healthStates", name);
    atMost(state.percent, percentAbove, "that of the state above", within(statePlace, "percent"));
    atMost(
      state.parryWindow,
      parry.frames - parry.startup,
      "parry.frames less parry.startup",
      within(statePlace, "parryWindow"),
    );
    percentAbove = state.percent;
  }
  atMost(space.body, 2 * space.mark, "the gap between the marks", within(place, "space", "body"));
  if (reads) {
    const nearest = (2 * STRIKING_GAP) / DISTANCE_SCALE;
    atMost(space.body, nearest, "the gap at which moves meet in Reads", within(place, "space", "body"));
  }
  atMost(stamina.recoveredAt, stamina.max, "stamina.max", within(place, "stamina", "recoveredAt"));
}

export function checkStage({ edge, walls, planks }: StageData, { space }: RulesData, place: Place): void {
  if (edge < space.mark) {
    throw faultAt(within(place, "edge"), `must be at least ${space.mark} (space.mark), not ${edge}.`);
  }
  if (!planks || planks.count === 0) return;
  if (walls) throw faultAt(within(place, "planks"), "cannot fall on a stage with walls.");
  const mostPlanks = Math.floor((edge - space.body) / planks.width);
  atMost(planks.count, mostPlanks, "to leave room for both fighters", within(place, "planks", "count"));
  atMost(planks.minSeconds, planks.maxSeconds, "maxSeconds", within(place, "planks", "minSeconds"));
}
