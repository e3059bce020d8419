import { ROLES, readsMoveTitle } from "../../content/reads-moves.ts";
import {
  eventOf,
  HEALTH_SCALE,
  type Match,
  MOVES_IN,
  nameOf,
  ReadsMove,
  SIDES,
  type Side,
} from "../../engine/index.ts";
import type { Section } from "./section.ts";

const MOVES = [...ROLES.flatMap((role) => MOVES_IN[role]), ReadsMove.none];

/** A line for each move. `amountOf` says what a side's pick adds to its line on this frame. */
function byPick(id: string, title: string, amountOf: (match: Match, side: Side) => number): Section {
  const lines = Object.fromEntries(
    MOVES.map((move) => [nameOf(ReadsMove, move), { label: readsMoveTitle(move) }]),
  );
  return {
    id,
    title,
    lines: { ...lines, total: { label: "Total", gathers: Object.keys(lines) } },
    watch: (note) => (match) => {
      for (const side of SIDES) {
        const amount = amountOf(match, side);
        if (amount > 0) note({ side, line: nameOf(ReadsMove, match.fighters[side].pick), amount });
      }
    },
  };
}

export const READS: readonly Section[] = [
  byPick("picks", "Picks", (match, side) => (eventOf(match, "pick", side) ? 1 : 0)),
  byPick("turnsWon", "Turns won", (match, side) => (eventOf(match, "turn", side) ? 1 : 0)),
  {
    ...byPick("damage", "Damage dealt", (match, side) => eventOf(match, "hit", side)?.amount ?? 0),
    scale: HEALTH_SCALE,
  },
];
