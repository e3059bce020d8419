// What happens when an attack reaches the opponent: which of hit, block, parry and the rest it is.

import type { Move } from "../config.ts";
import { type Fighter, type Match, moveOf } from "../state.ts";
import { Action, AttackKind } from "../vocabulary.ts";
import { inActiveFrames, isGuarding } from "./actions.ts";
import { absorbHit, landHit, tradeHits, weighHit } from "./damage.ts";
import { answer, block, dodge, parry } from "./defences.ts";
import { takeHold, tech } from "./grabs.ts";
import { hasArmour, hasHitbox, isDown, isInvulnerable, reachesOpponent } from "./hitboxes.ts";

type Outcome = (match: Match, attacker: Fighter, move: Move) => void;

/** Whether an attack of this kind passes the fighter by, whatever else they are doing. */
export function isSafeFrom(defender: Fighter, { base }: Move): boolean {
  const isReeling = defender.action === Action.hitstun || defender.action === Action.blockstun;
  return isDown(defender) || (base === AttackKind.grab && isReeling);
}

/** What an attack that has reached the opponent does. It changes nothing in the match. */
export function outcomeOf(match: Match, attacker: Fighter, move: Move): Outcome | undefined {
  const defender = attacker.opponent;
  if (isSafeFrom(defender, move)) return undefined;
  if (isInvulnerable(defender)) return dodge;
  if (move.base === AttackKind.grab) return takeHold;
  if (isGuarding(defender)) return block;
  if (defender.action === Action.parry && inActiveFrames(defender)) return parry;
  if (defender.action === Action.stance && inActiveFrames(defender)) return answer;
  const endsRound = weighHit(match, attacker, move);
  return hasArmour(defender) && !endsRound ? absorbHit : landHit;
}

function limbOutcomeOf(match: Match, attacker: Fighter): Outcome | undefined {
  const isTouching = hasHitbox(attacker) && reachesOpponent(match, attacker);
  return isTouching ? outcomeOf(match, attacker, moveOf(attacker)) : undefined;
}

/** Grabs that meet cancel out, unless only one of them can be teched. */
function clashGrabs(match: Match, first: Fighter, second: Fighter): void {
  if (moveOf(first).techable === moveOf(second).techable) {
    tech(match, first);
    tech(match, second);
  } else {
    const winner = moveOf(first).techable ? second : first;
    takeHold(match, winner, moveOf(winner));
  }
}

const stopsVictim = (outcome: Outcome | undefined): boolean => outcome === landHit || outcome === takeHold;

/** Both attacks are judged before either takes effect, so neither side is favoured. */
export function resolveContacts(match: Match): void {
  const first = match.fighters[0];
  const second = match.fighters[1];
  const firstOutcome = limbOutcomeOf(match, first);
  const secondOutcome = limbOutcomeOf(match, second);

  if (!stopsVictim(firstOutcome)) {
    firstOutcome?.(match, first, moveOf(first));
    secondOutcome?.(match, second, moveOf(second));
  } else if (!stopsVictim(secondOutcome)) {
    secondOutcome?.(match, second, moveOf(second));
    firstOutcome?.(match, first, moveOf(first));
  } else if (firstOutcome !== secondOutcome) {
    const striker = firstOutcome === landHit ? first : second;
    landHit(match, striker, moveOf(striker));
  } else if (firstOutcome === landHit) {
    tradeHits(match, moveOf(first), moveOf(second));
  } else {
    clashGrabs(match, first, second);
  }
}
