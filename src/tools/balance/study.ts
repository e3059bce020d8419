import type { Rulebook } from "../../content/rulebook.ts";
import type { Contender } from "./bout.ts";
import { playInParts, type Runner } from "./jobs.ts";
import type { Tally } from "./tally.ts";

/** What a balance run is of, and who does the work. */
export interface Study {
  readonly rulebook: Rulebook;
  readonly stage: string;
  readonly seed: number;
  /** For each matchup. The other measures scale with it. */
  readonly matches: number;
  readonly run: Runner;
}

export const MAX_MATCHES = 100_000;
export const HARD = { level: "hard" } as const;

export function rosterOf({ rulebook }: Study): string[] {
  return [...rulebook.fighters.keys()];
}

/** `matches` is rounded up to an even number, so that both contenders stand on each side as often. */
export function play(
  { run, stage, seed }: Study,
  first: Contender,
  second: Contender,
  matches: number,
  firstMatch = 0,
): Promise<Tally> {
  return playInParts(run, {
    contenders: [first, second],
    stage,
    seed,
    firstMatch,
    matches: 2 * Math.ceil(matches / 2),
  });
}
