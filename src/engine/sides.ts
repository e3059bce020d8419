/** 0 is player 1, who always stands on the left. */
export type Side = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export const SIDES: Pair<Side> = [0, 1];
export const NOBODY = -1;
export type SideOrNobody = Side | typeof NOBODY;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** As people and JSON output count: 1 or 2, and 0 for nobody. */
export function playerNumber(side: SideOrNobody): number {
  return side + 1;
}

export function pairOf<Item>(make: (side: Side) => Item): Pair<Item> {
  return [make(0), make(1)];
}
