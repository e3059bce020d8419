import {
  distanceOf,
  type Fighter,
  groundBehind,
  isOnOwnHalf,
  type Match,
  type Move,
  percentOf,
  speedPercentOf,
} from "../../engine/index.ts";

function slideLeft(match: Match, fighter: Fighter): number {
  return Math.min(fighter.slide, Math.max(0, groundBehind(match, fighter)));
}

/** The distance between the two once their knockback has run out. */
export function settledDistance(match: Match): number {
  return distanceOf(match) + slideLeft(match, match.fighters[0]) + slideLeft(match, match.fighters[1]);
}

/** How far `move` would push if it hit here. */
export function pushOf({ rules }: Match, attacker: Fighter, move: Move): number {
  return isOnOwnHalf(attacker) ? percentOf(move.knockback, rules.space.ownHalfPercent) : move.knockback;
}

export function forwardSpeed(match: Match, fighter: Fighter): number {
  return Math.max(1, percentOf(fighter.config.walkForward, speedPercentOf(match, fighter)));
}

export function backSpeed(match: Match, fighter: Fighter): number {
  return percentOf(fighter.config.walkBack, speedPercentOf(match, fighter));
}
