import seedrandom from "seedrandom";

/** Whole numbers only, so that a seed plays the same on every engine. */
export interface Dice {
  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number;
  between(least: number, most: number): number;
  chance(percent: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

export function createDice(seed: string): Dice {
  const random = seedrandom(seed);
  const below = (bound: number): number => (random.int32() >>> 2) % bound;
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    chance: (percent) => below(100) < percent,
    pick: (items) => items[below(items.length)],
  };
}
