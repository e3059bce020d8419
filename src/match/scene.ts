import type { MatchSetup } from "../content/setup.ts";
import type { Match } from "../core/state.ts";
import type { Journal } from "./journal.ts";

/** All that picture and sound may know. They read it, and never write. */
export interface Scene {
  readonly setup: MatchSetup;
  readonly match: Match;
  /** In a replay it runs on past the present, so read only events before `match.flow.frame`. */
  readonly journal: Readonly<Journal>;
  /** Frames before this one can no longer be rolled back. Results wait for it. */
  readonly confirmedFrame: number;
}

/** Local play, online play, watching, replays and training differ only in their driver. */
export interface MatchDriver extends Scene {
  /** Reads the devices and runs the frames now due. Called just before each picture is drawn. */
  update(nowMs: number): void;
}
