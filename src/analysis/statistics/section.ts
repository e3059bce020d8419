import type { MatchSetup } from "../../content/setup.ts";
import type { Match, Side } from "../../engine/index.ts";

/** One thing that a player did, for one line. */
export interface Occurrence {
  readonly side: Side;
  readonly line: string;
  /** A whole number, in the section's `scale`. 1 unless given. */
  readonly amount?: number;
  /** The first frame that shows it: the present one unless given. A side's occurrences come in this order. */
  readonly frame?: number;
  /** True for more of an occurrence already noted, which is then no new moment. */
  readonly isContinued?: boolean;
}

export interface LineSpec {
  readonly label: string;
  /** The lines whose occurrences it adds up, if not its own. */
  readonly gathers?: readonly string[];
  /** Makes it a percentage of the occurrences of these lines. */
  readonly percentOf?: readonly string[];
}

/** One table of the statistics. Its id and the ids of its lines are JSON fields, so they never change. */
export interface Section {
  readonly id: string;
  readonly title: string;
  readonly lines: Readonly<Record<string, LineSpec>>;
  /** Steps in one unit of an amount. 1 unless given. */
  readonly scale?: number;
  /** Gives a function that is shown the match after every step, and notes the occurrences that it sees. */
  watch(note: (occurrence: Occurrence) => void, setup: MatchSetup): (match: Match) => void;
}
