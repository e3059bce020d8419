import type { Rulebook } from "../../content/rulebook.ts";
import { DEFAULT_PICK, type FighterPick, type MatchOptions } from "../../content/setup.ts";

function isPlayable({ fighters, specials }: Rulebook, { style, special }: FighterPick): boolean {
  return fighters.has(style) && (special === undefined || specials.has(special));
}

/** Every fighter that this player can choose under a rulebook. */
export function rosterOf(rulebook: Rulebook): FighterPick[] {
  return [...rulebook.fighters.keys()].map((style) => ({ style }));
}

/** A pick may name a fighter from a rule file that is no longer the one in use. */
export function playablePick(rulebook: Rulebook, pick: FighterPick): FighterPick {
  return isPlayable(rulebook, pick) ? pick : DEFAULT_PICK;
}

export function playableOptions({ stages }: Rulebook, { stage, ...others }: MatchOptions): MatchOptions {
  return stage !== undefined && stages.has(stage) ? { stage, ...others } : others;
}

export function isSamePick(first: FighterPick, second: FighterPick): boolean {
  const describe = ({ style, special, name, look }: FighterPick): string =>
    JSON.stringify([style, special, name, look]);
  return describe(first) === describe(second);
}
