import { type Fighter, framesUntilFree, type Match } from "../../engine/index.ts";
import type { Reactions } from "./levels.ts";
import { settledDistance } from "./spacing.ts";
import { type Weapon, weaponsOf } from "./stakes.ts";

/** The imagined present, sized up for one choice. Frames count from the one about to be played. */
export interface Outlook {
  readonly match: Match;
  readonly me: Fighter;
  readonly distance: number;
  readonly mine: readonly Weapon[];
  readonly theirs: readonly Weapon[];
  /** Until this frame the opponent can do nothing new. */
  readonly theyAreFreeAt: number;
  /** How long it takes to see something and act on it. It credits the opponent with the same. */
  readonly reactionFrames: number;
}

export function outlookOf(match: Match, me: Fighter, { quickestFrames, slowestFrames }: Reactions): Outlook {
  return {
    match,
    me,
    distance: settledDistance(match),
    mine: weaponsOf(match, me),
    theirs: weaponsOf(match, me.opponent),
    theyAreFreeAt: framesUntilFree(me.opponent),
    reactionFrames: ((quickestFrames + slowestFrames) >> 1) + 1,
  };
}
