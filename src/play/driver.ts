import type { MatchSetup } from "../content/setup.ts";
import type { Buttons, Journal, Match } from "../engine/index.ts";
import { Button } from "../engine/index.ts";

/** All that picture and sound may know. They read it, and never write. */
export interface Scene {
  readonly setup: MatchSetup;
  readonly match: Match;
  /** In a replay it runs on past the present, so read only events before `match.flow.frame`. */
  readonly journal: Readonly<Journal>;
  /** Frames before this one can no longer be rolled back. Results wait for it. */
  readonly confirmedFrame: number;
  /** Set for a replay. No result screen follows it, so its last frame names the winner. */
  readonly replay?: object;
}

/** Local play, online play, watching, replays and training differ only in their driver. */
export interface MatchDriver extends Scene {
  /** Reads the devices and runs the frames now due. Called just before each picture is drawn. */
  update(nowMs: number): void;
}

/**
 * Whoever plays one side: a device, a CPU, a recording. It is asked once for each frame, before that
 * frame is stepped, and only reads the match.
 */
export type Controller = (match: Match) => Buttons;

export const idle: Controller = () => 0;
export const guarding: Controller = () => Button.guard;

/** Frames of input delay, or "auto" to follow the connection. */
export type Delay = number | "auto";
/** The most that a player can choose. The netcode itself allows far more. */
export const LONGEST_DELAY_CHOICE = 8;

/** A new match's seed. This is the only chance that enters a match, and the replay stores it. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
