// What single fields cannot say: the limits that figures set on each other.

import { DISTANCE_SCALE, STRIKING_GAP } from "../engine/index.ts";
import { faultAt, type Place, within } from "../parsing/bad-input.ts";
import type { FighterData } from "./schemas/fighter.ts";
import { type MoveData, type MoveName, PRESSES } from "./schemas/move.ts";
import type { RulesData } from "./schemas/rules.ts";
import type { SpecialData } from "./schemas/special.ts";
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

function checkMove(row: Partial<MoveData>, isGrab: boolean, place: Place): void {
  const { hits = [0], active, projectile, charge } = row;
  const refuse = (field: string, fault: string): never => {
    throw faultAt(within(place, field), fault);
  };
  if (hits[0] !== 0 || hits.some((frame, index) => index > 0 && frame <= hits[index - 1]))
    refuse("hits", `must begin with 0 and rise, not ${JSON.stringify(hits)}.`);
  if (hits.length > 1) {
    if (isGrab || projectile) refuse("hits", "must be left out of a Grab or a projectile, which hits once.");
    if (active === undefined) refuse("active", "is missing: several hits need it.");
    else
      atMost(
        hits[hits.length - 1],
        active - 1,
        "the last active frame",
        within(place, "hits", hits.length - 1),
      );
  }
  if (projectile && isGrab) refuse("projectile", "must be left out of a Grab.");
  if (projectile && charge) refuse("charge", "must be left out of a projectile.");
}

export function checkFighter({ moves }: FighterData, place: Place): void {
  for (const [name, row] of Object.entries<MoveData | undefined>(moves)) {
    if (row)
      checkMove(row, (row.base ?? PRESSES[name as MoveName]).endsWith("grab"), within(place, "moves", name));
  }
}

export function checkSpecial({ move = {}, base }: SpecialData, place: Place): void {
  checkMove(move, base === "grab", within(place, "move"));
}
