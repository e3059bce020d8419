import { FIGHTER_FIELDS, FLOW_FIELDS, TALLY_FIELDS } from "./fields.ts";
import { SIDES, type Side } from "./sides.ts";

type View<Fields> = new (cells: Int32Array, start: number) => Fields;

/** A class whose properties are the table's fields, each one cell of a shared array. */
function viewOf<Fields extends object>(table: Fields): View<Fields> {
  class Cells {
    readonly cells: Int32Array;
    readonly start: number;

    constructor(cells: Int32Array, start: number) {
      this.cells = cells;
      this.start = start;
    }
  }
  Object.keys(table).forEach((name, offset) => {
    Object.defineProperty(Cells.prototype, name, {
      get(this: Cells): number {
        return this.cells[this.start + offset];
      },
      set(this: Cells, value: number): void {
        this.cells[this.start + offset] = value;
      },
    });
  });
  return Cells as unknown as View<Fields>;
}

export const FlowView = viewOf(FLOW_FIELDS);
export const FighterView = viewOf(FIGHTER_FIELDS);
export const TallyView = viewOf(TALLY_FIELDS);

const FLOW_CELLS = Object.keys(FLOW_FIELDS).length;
const FIGHTER_CELLS = Object.keys(FIGHTER_FIELDS).length;
/** A side is its fighter, then its tally. */
export const SIDE_CELLS = FIGHTER_CELLS + Object.keys(TALLY_FIELDS).length;

export function sideStart(side: Side): number {
  return FLOW_CELLS + side * SIDE_CELLS;
}

export function tallyStart(side: Side): number {
  return sideStart(side) + FIGHTER_CELLS;
}

/** The name of each cell, in order: "frame", "p1.health", "p2.tally.parry". */
export const FIELD_NAMES: readonly string[] = [
  ...Object.keys(FLOW_FIELDS),
  ...SIDES.flatMap((side) => [
    ...Object.keys(FIGHTER_FIELDS).map((name) => `p${side + 1}.${name}`),
    ...Object.keys(TALLY_FIELDS).map((name) => `p${side + 1}.tally.${name}`),
  ]),
];
