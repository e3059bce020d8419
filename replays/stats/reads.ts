import { readsMoveTitle, STANCES } from "../../src/content/reads-moves.ts";
import { MOVES_IN, ReadsMove } from "../../src/core/reads/picks.ts";
import { SIDES, type Side } from "../../src/core/sides.ts";
import type { Match } from "../../src/core/state.ts";
import { HEALTH_SCALE } from "../../src/core/units.ts";
import { nameOf } from "../../src/core/vocabulary.ts";
import { eventOf, type Section } from "./section.ts";

const MOVES = [...STANCES.flatMap((stance) => MOVES_IN[stance]), ReadsMove.none];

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
