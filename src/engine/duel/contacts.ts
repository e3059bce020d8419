import { type Fighter, type Match, moveOf } from "../state.ts";
import { Action, MoveId } from "../vocabulary.ts";
import { inActiveFrames, isGuarding } from "./actions.ts";
import { landHit, tradeHits } from "./damage.ts";
import { answer, block, dodge, parry } from "./defences.ts";
import { takeHold, tech } from "./grabs.ts";
import { hasHitbox, isInvulnerable, reachesOpponent } from "./hitboxes.ts";

type Outcome = (match: Match, attacker: Fighter) => void;

function isReeling({ action }: Fighter): boolean {
  return action === Action.hitstun || action === Action.blockstun;
}

/** What this fighter's attack does on this frame. It changes nothing. */
function outcomeOf(match: Match, attacker: Fighter): Outcome | undefined {
  const defender = attacker.opponent;
  if (!hasHitbox(attacker) || defender.action === Action.knockdown) return undefined;
  if (!reachesOpponent(match, attacker)) return undefined;
  if (isInvulnerable(defender)) return dodge;
  if (moveOf(attacker).base === MoveId.grab) return isReeling(defender) ? undefined : takeHold;
  if (isGuarding(defender)) return block;
  if (defender.action === Action.parry && inActiveFrames(defender)) return parry;
  if (defender.action === Action.stance && inActiveFrames(defender)) return answer;
  return landHit;
}

/** Grabs that meet cancel out, unless only one of them can be teched. */
function clashGrabs(match: Match, first: Fighter, second: Fighter): void {
  if (moveOf(first).techable === moveOf(second).techable) {
    tech(match, first);
    tech(match, second);
  } else {
    takeHold(match, moveOf(first).techable ? second : first);
  }
}

/** Both attacks are judged before either takes effect, so neither side is favoured. */
export function resolveContacts(match: Match): void {
  const first = match.fighters[0];
  const second = match.fighters[1];
  const firstOutcome = outcomeOf(match, first);
  const secondOutcome = outcomeOf(match, second);

  // Where both connect, both are attacking and neither defends: each outcome is a hit or a hold.
  if (firstOutcome === undefined) secondOutcome?.(match, second);
  else if (secondOutcome === undefined) firstOutcome(match, first);
  else if (firstOutcome !== secondOutcome) landHit(match, firstOutcome === landHit ? first : second);
  else if (firstOutcome === landHit) tradeHits(match);
  else clashGrabs(match, first, second);
}
