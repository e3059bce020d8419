// The coach: each player's chances through a replay, and the few moments that cost them most.

import type { Replay } from "../../../replays/replay.ts";
import type { Pair, Side } from "../../engine/index.ts";
import type { Hold } from "./advice.ts";
import type { ChanceSource } from "./chances.ts";
import type { DrillPlan } from "./drill.ts";
import { reviewDuel } from "./duel.ts";
import { reviewReads } from "./reads.ts";

export interface Words {
  readonly title: string;
  /** What happened, and what to do about it. */
  readonly text: string;
  readonly lesson: string;
}

export interface Moment extends Words {
  readonly side: Side;
  /** Where the advice begins. */
  readonly frame: number;
  /** Where it has been played out, and so has what really happened. */
  readonly until: number;
  readonly kind: "certain" | "reactable" | "guess";
  /** The chance of the round that was lost, from 0 to 1. Null when the review has no chances. */
  readonly cost: number | null;
  /** Empty for a guess that no simple press would have saved. */
  readonly advice: readonly Hold[];
  /** The frames of each time that it happened, this one among them, and their cost together. */
  readonly repeats: readonly number[];
  readonly totalCost: number | null;
  readonly drill: DrillPlan;
}

export interface BestMoment {
  readonly frame: number;
  readonly gain: number | null;
  readonly text: string;
}

/** One answer to one situation, such as "After blocking" and "pressed Light". */
export interface Tendency {
  readonly situation: string;
  readonly deed: string;
  readonly frames: readonly number[];
  /** How often the situation came up. 0 for open play, where choices cannot be counted. */
  readonly outOf: number;
  /** The times that it lost, and the chance that they cost, less what the other times gained. */
  readonly lost: readonly number[];
  readonly cost: number;
}

export interface PlayerReview {
  /** The costliest first. */
  readonly moments: readonly Moment[];
  readonly best: readonly BestMoment[];
  /** Of the openings that a person had time to use. */
  readonly punishes: { readonly taken: readonly number[]; readonly missed: readonly number[] };
  readonly tendencies: readonly Tendency[];
}

/** Plain data, so that a worker can post it. */
export interface Review {
  readonly source: ChanceSource;
  /** Player 1's chance of the round under way, while there is fighting. */
  readonly chances: readonly { readonly frame: number; readonly p1: number }[];
  readonly players: Pair<PlayerReview>;
}

/** `onProgress` hears the share of the work that is done. */
export function reviewOf(replay: Replay, onProgress: (share: number) => void = () => {}): Review {
  return (replay.setup.rules.reads ? reviewReads : reviewDuel)(replay, onProgress);
}
