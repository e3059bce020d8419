import { toDistance, toFrames, toHealth, toMeter } from "../../content/compile/scales.ts";
import {
  DISTANCE_SCALE,
  distanceOf,
  type Fighter,
  HEALTH_SCALE,
  type Match,
  METER_SCALE,
  type Pair,
  Phase,
  type StagedFighter,
  stageScene,
  stageX,
  xOf,
} from "../../engine/index.ts";
import { faultAt, type Place, within } from "../../parsing/bad-input.ts";
import type { SideScript } from "./script.ts";

function stagedFrom(
  { rules, stage }: Match,
  fighter: Fighter,
  script: SideScript,
  place: Place,
): StagedFighter {
  const { x, health, stamina, guard, pressure = 0, momentum = 0, breaths, cooldownSeconds = 0 } = script;
  const checkRange = (field: "x" | "health" | "stamina" | "guard", min: number, max: number): void => {
    const value = script[field];
    if (value === undefined || (value >= min && value <= max)) return;
    throw faultAt(within(place, field), `must be a number from ${min} to ${max} here, not ${value}.`);
  };
  checkRange("x", -stage.edge / DISTANCE_SCALE, stage.edge / DISTANCE_SCALE);
  checkRange("health", 1 / HEALTH_SCALE, fighter.config.fullHealth / HEALTH_SCALE);
  checkRange("stamina", 0, rules.stamina.max / METER_SCALE);
  checkRange("guard", 0, rules.guard.limit / METER_SCALE);

  return {
    // Turned before it is rounded, so that mirrored places round alike.
    advance: x === undefined ? x : toDistance(stageX(fighter.side, x)),
    health: health && toHealth(health),
    stamina: stamina && toMeter(stamina),
    guard: guard && toMeter(guard),
    cooldown: toFrames(cooldownSeconds),
    breaths,
    pressure,
    momentum,
    combo: script.combo,
  };
}

/** Skips a new match's countdown, and puts the fighters where and how a scene wants them. */
export function setScene(match: Match, sides: Pair<SideScript>, place: Place): void {
  const fighters = match.fighters.map((fighter) =>
    stagedFrom(match, fighter, sides[fighter.side], within(place, `p${fighter.side + 1}`)),
  );
  stageScene(match, { phase: Phase.fight, fighters });
  const body = 2 * match.rules.space.halfBody;
  if (distanceOf(match) >= body) return;
  const [left, right] = match.fighters.map((fighter) => xOf(fighter) / DISTANCE_SCALE);
  throw faultAt(
    within(place, "p2", "x"),
    `must be at least ${body / DISTANCE_SCALE} to the right of p1.x, which is ${left}, not ${right}.`,
  );
}
