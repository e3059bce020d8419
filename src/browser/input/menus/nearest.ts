export type Direction = "left" | "right" | "up" | "down";

export const isSideways = (direction: Direction): boolean => direction === "left" || direction === "right";

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

type Span = readonly [start: number, end: number];

/** Turns a box so that `direction` is toward greater figures. */
function spansOf({ left, right, top, bottom }: Box, direction: Direction): { along: Span; across: Span } {
  if (direction === "right") return { along: [left, right], across: [top, bottom] };
  if (direction === "left") return { along: [-right, -left], across: [top, bottom] };
  return { along: direction === "down" ? [top, bottom] : [-bottom, -top], across: [left, right] };
}

const middleOf = ([start, end]: Span): number => (start + end) / 2;

/** Sideways, the eye keeps to its row. Up and down it takes the next row, even if that is off to one side. */
const COST_OF_DRIFT = { left: 6, right: 6, up: 0.35, down: 0.35 };

function costOf(from: Box, to: Box, direction: Direction): number {
  const here = spansOf(from, direction);
  const there = spansOf(to, direction);
  const isAhead = there.along[0] >= middleOf(here.along) && middleOf(there.along) >= here.along[1];
  if (!isAhead) return Number.POSITIVE_INFINITY;
  const gap = Math.max(0, there.along[0] - here.along[1]);
  const drift = Math.max(0, there.across[0] - here.across[1], here.across[0] - there.across[1]);
  const misalignment = Math.abs(there.across[0] - here.across[0]);
  return gap + drift * COST_OF_DRIFT[direction] + misalignment / 50;
}

/** More than any distance on a screen. */
const COST_OF_LEAVING_COLUMN = 100_000;

/**
 * The index of the box that someone pressing `direction` means, or -1 if nothing lies that way.
 * Up and down keep to the `column` that the focus is in, for as long as it has somewhere to go.
 */
export function nearestInDirection(
  from: Box,
  boxes: readonly Box[],
  direction: Direction,
  column?: Box,
): number {
  const strays = ({ left, right }: Box): boolean =>
    column !== undefined && !isSideways(direction) && (right <= column.left || left >= column.right);
  const costs = boxes.map((box) => costOf(from, box, direction) + (strays(box) ? COST_OF_LEAVING_COLUMN : 0));
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}
