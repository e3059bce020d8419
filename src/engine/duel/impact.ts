// What every meeting of attack and defender has in common, whether it hits or is stopped.

import type { EventType, MatchEvent } from "../events.ts";
import type { Side } from "../sides.ts";
import { distanceOf, emit, type Fighter, type Match, moveOf, stageX } from "../state.ts";
import { PERCENT, percentOf } from "../units.ts";
import { limbFront } from "./boxes.ts";
import { healthRulesOf } from "./health.ts";

/** Reports an event at the point where the attacker's limb meets the defender. */
export function emitImpact(match: Match, type: EventType, doer: Side, attacker: Fighter): MatchEvent {
  const front = Math.min(limbFront(match, attacker), distanceOf(match) - match.rules.space.halfBody);
  const event = emit(match, type, doer);
  event.move = attacker.move;
  event.x = stageX(attacker.side, attacker.advance + front);
  return event;
}

export function freezeFor({ flow }: Match, frames: number): void {
  flow.hitstop = Math.max(flow.hitstop, frames);
}

/** The stun that leaves the attacker `advantage` frames ahead, after contact on the first active frame. */
export function stunFor(match: Match, attacker: Fighter, advantage: number): number {
  const { active, recovery } = moveOf(attacker);
  return Math.max(1, active + recovery + advantage + healthRulesOf(match, attacker).advantage);
}

/** Whether the midpoint between the two is on this fighter's side of the centre. */
export function isOnOwnHalf(fighter: Fighter): boolean {
  return fighter.advance < fighter.opponent.advance;
}

export function knockbackOf({ rules }: Match, attacker: Fighter): number {
  return percentOf(moveOf(attacker).knockback, isOnOwnHalf(attacker) ? rules.space.ownHalfPercent : PERCENT);
}
