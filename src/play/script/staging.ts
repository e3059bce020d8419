import { toDistance, toFrames, toHealth, toMeter } from "../../content/compile/scales.ts";
import {
  DISTANCE_SCALE,
  distanceOf,
  enterPhase,
  type Fighter,
  HEALTH_SCALE,
  loseStamina,
  type Match,
  METER_SCALE,
  obeyCaps,
  type Pair,
  Phase,
  stageX,
  xOf,
} from "../../engine/index.ts";
import { faultAt, type Place, within } from "../../parsing/place.ts";
import type { SideScript } from "./script.ts";

function stageFighter(match: Match, fighter: Fighter, script: SideScript, place: Place): void {
  const { rules, stage } = match;
  const { x, health, stamina, guard, pressure = 0, momentum = 0, breaths, cooldownSeconds = 0 } = script;
  const checkRange = (field: "x" | "health" | "stamina" | "guard", min: number, max: number): void => {
    const value = script[field];
    if (value === undefined || (value >= min && value <= max)) return;
    throw faultAt(within(place, field), `must be a number from ${min} to ${max} here, not ${value}.`);
  };
  checkRange("x", -stage.edge / DISTANCE_SCALE, stage.edge / DISTANCE_SCALE);
  checkRange("health", 1 / HEALTH_SCALE, rules.health / HEALTH_SCALE);
  checkRange("stamina", 0, rules.stamina.max / METER_SCALE);
  checkRange("guard", 0, rules.guard.limit / METER_SCALE);

  // Turned before it is rounded, so that mirrored places round alike.
  if (x !== undefined) fighter.advance = toDistance(stageX(fighter.side, x));
  if (health !== undefined) fighter.health = toHealth(health);
  if (stamina !== undefined) loseStamina(match, fighter, fighter.stamina - toMeter(stamina));
  if (guard !== undefined) fighter.guard = toMeter(guard);
  if (breaths !== undefined) fighter.breaths = breaths;
  fighter.cooldown = toFrames(cooldownSeconds);
  fighter.pressure = pressure;
  fighter.momentum = momentum;
  // The judges have seen nothing yet.
  fighter.tally.exhaustion = 0;
  obeyCaps(match, fighter);
}

/** Skips a new match's countdown, and puts the fighters where and how a scene wants them. */
export function setScene(match: Match, sides: Pair<SideScript>, place: Place): void {
  enterPhase(match, Phase.fight);
  for (const fighter of match.fighters) {
    stageFighter(match, fighter, sides[fighter.side], within(place, `p${fighter.side + 1}`));
  }
  const body = 2 * match.rules.space.halfBody;
  if (distanceOf(match) >= body) return;
  const [left, right] = match.fighters.map((fighter) => xOf(fighter) / DISTANCE_SCALE);
  throw faultAt(
    within(place, "p2", "x"),
    `must be at least ${body / DISTANCE_SCALE} to the right of p1.x, which is ${left}, not ${right}.`,
  );
}
