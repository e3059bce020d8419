import type { ReadsRules } from "../config.ts";
import { NOBODY, type Side, type SideOrNobody } from "../sides.ts";
import type { Match } from "../state.ts";
import { Phase } from "../vocabulary.ts";
import type { Role } from "./picks.ts";

/** All that a turn depends on. Cards and CPUs try turns on one of these, apart from any match. */
export interface Standing {
  /** The place that the pair share, positive toward player 2's edge. */
  position: number;
  /** Who has the advantage, and their combo. */
  leader: SideOrNobody;
  combo: number;
  readonly health: [number, number];
  readonly meter: [number, number];
}

export function createStanding(): Standing {
  return { position: 0, leader: NOBODY, combo: 0, health: [0, 0], meter: [0, 0] };
}

export function leaderOf({ fighters }: Match): SideOrNobody {
  return fighters[0].combo > 0 ? 0 : fighters[1].combo > 0 ? 1 : NOBODY;
}

export function roleOf(leader: SideOrNobody, side: Side): Role {
  return leader === NOBODY ? "neutral" : leader === side ? "advantage" : "disadvantage";
}

export function standingOf(match: Match, into: Standing = createStanding()): Standing {
  const { flow, fighters } = match;
  into.position = flow.position;
  into.leader = leaderOf(match);
  into.combo = fighters[0].combo + fighters[1].combo;
  for (let side = 0; side < 2; side++) {
    into.health[side] = fighters[side].health;
    into.meter[side] = fighters[side].meter;
  }
  return into;
}

/** The position as one side counts it: steps from the centre toward the opponent's edge. */
export function groundGained(position: number, side: Side): number {
  return side === 0 ? position : 0 - position;
}

export function isReads(match: Match): boolean {
  return match.rules.reads !== null;
}

/** Only for a match of Reads. */
export function readsRulesOf(match: Match): ReadsRules {
  return match.rules.reads as ReadsRules;
}

/** Whether the match waits for both picks. A driver need not step until it has them. */
export function isPicking(match: Match): boolean {
  return isReads(match) && match.flow.phase === Phase.fight && match.flow.turnFrame === 0;
}
