// The baseline: the same rules on a state of plain objects, which a snapshot clones through JSON.

import { FIGHTER_FIELDS, FLOW_FIELDS, TALLY_FIELDS } from "../../src/engine/fields.ts";
import type { Match } from "../../src/engine/index.ts";

function copyOf<Fields extends object>(table: Fields, view: Fields): Fields {
  return Object.fromEntries(Object.keys(table).map((name) => [name, view[name as keyof Fields]])) as Fields;
}

/** The parts of a match that change, as objects. */
export function objectStateOf({ flow, fighters }: Match) {
  return {
    flow: copyOf(FLOW_FIELDS, flow),
    fighters: fighters.map((fighter) => ({
      ...copyOf(FIGHTER_FIELDS, fighter),
      tally: copyOf(TALLY_FIELDS, fighter.tally),
    })),
  };
}

export type ObjectState = ReturnType<typeof objectStateOf>;

/** A match that `step` can play within one round, whose fields are ordinary properties. */
export function matchOnObjects(fixed: Match, state: ObjectState): Match {
  const fighters = state.fighters.map((fields, side) => ({
    ...fields,
    side,
    config: fixed.fighters[side].config,
    opponent: {},
  }));
  fighters[0].opponent = fighters[1];
  fighters[1].opponent = fighters[0];
  return { ...fixed, flow: state.flow, fighters } as unknown as Match;
}

export function saveAsJson({ flow, fighters }: Match): string {
  return JSON.stringify({ flow, fighters: fighters.map(({ side, config, opponent, ...fields }) => fields) });
}
