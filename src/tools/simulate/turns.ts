// A script of Reads gives picks, one a turn, in place of presses.

import {
  isPicking,
  type Journal,
  leaderOf,
  type Match,
  MOVES_IN,
  nameOf,
  type Pair,
  Phase,
  PICK_BUTTONS,
  pairOf,
  ReadsMove,
  readsRulesOf,
  roleOf,
  type Side,
  stageScene,
  stepAndRecord,
} from "../../engine/index.ts";
import { faultAt, type Place, within } from "../../parsing/bad-input.ts";
import { findName, quote } from "../../parsing/names.ts";
import type { SideScript } from "../../play/script/script.ts";

export function setTurnScene(match: Match, sides: Pair<SideScript>, position: number, place: Place): void {
  const { ground, meter } = readsRulesOf(match);
  if (Math.abs(position) > ground) {
    throw faultAt(
      within(place, "position"),
      `must be a whole number from ${-ground} to ${ground} here, not ${position}.`,
    );
  }
  if (sides[0].combo && sides[1].combo)
    throw faultAt(within(place, "p2", "combo"), "must be 0 while p1 has a combo.");
  const fighters = sides.map((side) => ({ meter: Math.min(side.meter ?? 0, meter.full) }));
  stageScene(match, { position, fighters });
}

function scriptedMove(match: Match, side: Side, typed: string | null | undefined, place: Place): ReadsMove {
  if (typed === null || typed === undefined) return ReadsMove.none;
  const role = roleOf(leaderOf(match), side);
  const names = MOVES_IN[role].map((move) => nameOf(ReadsMove, move));
  const name = findName(typed, names);
  if (name !== undefined) return ReadsMove[name];
  throw faultAt(place, `must be one of ${names.join(", ")} or null in ${role}, not ${quote(typed)}.`);
}

/** Stops when the last turn has played out, so that a round which it ended is not yet reset. Counts them. */
export function playTurns(
  match: Match,
  sides: Pair<SideScript>,
  journal: Journal,
  place: Place,
  afterTurn: () => void,
): number {
  const play = (buttons0 = 0, buttons1 = 0): void => {
    stepAndRecord(match, journal, buttons0, buttons1);
  };
  const turns = Math.max(...sides.map(({ picks = [] }) => picks.length));
  let turn = 0;
  for (; turn < turns && !match.flow.decided; turn++) {
    while (!isPicking(match)) play();
    const moves = pairOf((side) =>
      scriptedMove(match, side, sides[side].picks?.[turn], within(place, `p${side + 1}`, "picks", turn)),
    );
    play(PICK_BUTTONS[moves[0]], PICK_BUTTONS[moves[1]]);
    while (!isPicking(match) && match.flow.phase === Phase.fight) play();
    afterTurn();
  }
  return turn;
}
