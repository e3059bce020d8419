import type { Buttons } from "../buttons.ts";
import { endRound } from "../rounds.ts";
import type { SideOrNobody } from "../sides.ts";
import { emit, type Fighter, forBoth, type Match } from "../state.ts";
import { Loss } from "../vocabulary.ts";
import { actBoth, IMPACT_FRAME, isBackOnMark, SETTLED_FRAME, showDefence, showHit } from "./acting.ts";
import { movePicked, ReadsMove } from "./picks.ts";
import { createStanding, leaderOf, roleOf, standingOf } from "./standing.ts";
import { isOutOfRing, playTurn } from "./turn.ts";

/** Scratch space, written afresh for each turn. */
const standing = createStanding();

function reveal(match: Match, fighter: Fighter, buttons: Buttons): void {
  fighter.pick = movePicked(roleOf(leaderOf(match), fighter.side), buttons);
  emit(match, "pick", fighter.side).reason = fighter.pick;
}

function takeConsequences(match: Match, fighter: Fighter, winner: SideOrNobody): void {
  const { side, opponent } = fighter;
  const damage = fighter.health - standing.health[side];
  if (damage > 0) showHit(match, opponent, damage);
  if (winner === side && fighter.pick >= ReadsMove.guard) showDefence(match, fighter);
  fighter.health = standing.health[side];
  fighter.meter = standing.meter[side];
  fighter.combo = standing.leader === side ? standing.combo : 0;
  if (fighter.health === 0) fighter.loss = Loss.ko;
  else if (match.flow.suddenDeath && winner === opponent.side) fighter.loss = Loss.suddenDeath;
}

function settleTurn(match: Match): void {
  const { flow, fighters } = match;
  const winner = playTurn(match, standingOf(match, standing), fighters[0].pick, fighters[1].pick);
  takeConsequences(match, fighters[0], winner);
  takeConsequences(match, fighters[1], winner);
  flow.position = standing.position;
  emit(match, "turn", winner);
}

/** The fall waits until the slide has reached the edge, for the picture's sake. */
function fallIfOut(match: Match, fighter: Fighter): void {
  const isOut = isOutOfRing(match, match.flow.position, fighter.side);
  if (isOut && fighter.loss === Loss.none && fighter.advance < -match.stage.edge) fighter.loss = Loss.ringOut;
}

/** One frame of Reads: waiting for the picks, which are that frame's inputs, or acting them out. */
export function stepReads(match: Match, buttons0: Buttons, buttons1: Buttons): void {
  const { flow, fighters } = match;
  if (flow.hitstop > 0) {
    flow.hitstop--;
    return;
  }
  if (flow.turnFrame === 0) {
    if ((buttons0 | buttons1) === 0) return;
    reveal(match, fighters[0], buttons0);
    reveal(match, fighters[1], buttons1);
    flow.turn++;
  }
  flow.turnFrame++;
  actBoth(match);
  if (flow.turnFrame === IMPACT_FRAME) settleTurn(match);
  forBoth(match, fallIfOut);

  if (fighters[0].loss !== Loss.none || fighters[1].loss !== Loss.none) endRound(match);
  else if (
    flow.turnFrame >= SETTLED_FRAME &&
    isBackOnMark(match, fighters[0]) &&
    isBackOnMark(match, fighters[1])
  ) {
    flow.turnFrame = 0;
  }
}
