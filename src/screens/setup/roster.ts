import { ownPicks } from "../../browser/storage/own-fighters.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, isPlayable, type MatchOptions } from "../../content/setup.ts";

/** Every fighter that this player can choose under a rulebook. */
export function rosterOf(rulebook: Rulebook): FighterPick[] {
  const builtIn = [...rulebook.fighters.keys()].map((style) => ({ style }));
  return [...builtIn, ...ownPicks().filter((pick) => isPlayable(rulebook, pick))];
}

export function playableOptions({ stages }: Rulebook, { stage, ...others }: MatchOptions): MatchOptions {
  return stage !== undefined && stages.has(stage) ? { stage, ...others } : others;
}
