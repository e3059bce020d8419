// All that a room knows of a running match. A duel, a turn-based match and a spectator's view each
// fill in this one interface.
import type { ConfirmedFrames, Link, SessionStats } from "../../netcode/index.ts";
import type { MatchSetup } from "../content/setup.ts";
import type { Buttons, Side } from "../engine/index.ts";
import type { Scene } from "../play/driver.ts";
import type { Turns } from "../play/turns.ts";
import type { DesyncReport } from "./desync-report.ts";
import type { Delay } from "./lobby.ts";

/** The way to the opponent's bout. It outlives any one connection, and drops what is sent without one. */
export interface Line {
  /** Unordered and lossy. */
  readonly link: Link;
  /** Reliable and ordered, for as long as one connection lasts. */
  send(message: Uint8Array): void;
  /** Time since anything came. A healthy line is never silent for much over half a second. */
  readonly silentMs: number;
  /** 0 until it is measured. */
  readonly pingMs: number;
}

export interface BoutStart {
  readonly setup: MatchSetup;
  readonly matchId: number;
  readonly side: Side;
  readonly line: Line;
  /** The player may change it at any time. */
  readonly delay: () => Delay;
  /** After a reload: what the opponent's `admitRejoin` gave. Nothing vouches for it. */
  readonly rejoin?: Uint8Array;
}

/** All but "playing" are final. "broken" says that the other side broke the protocol, and forfeits. */
export type BoutStatus = "playing" | "finished" | "desynced" | "broken";

export interface Bout extends Scene {
  /** Called about 60 times a second, in a hidden tab too, and on through the result screen. */
  update(nowMs: number, buttons: Buttons): void;
  /** Takes what the other side gave to `line.send`. It may throw `BadInput`, which drops them. */
  receive(message: Uint8Array): void;
  /** A new connection has replaced the last, so the latest messages may never have arrived. */
  reconnected?(): void;
  /** For an opponent who reloaded: all that their new bout needs. */
  admitRejoin(): Uint8Array;
  readonly status: BoutStatus;
  /** What the replay records. It stops at the match's last frame. */
  readonly confirmed: ConfirmedFrames;
  /** Frames that the opponent has confirmed too. Spectators get these. */
  readonly agreedFrame: number;
  /** How long the opponent has held the match up. From 500 ms the room counts down to a claim. */
  readonly silentMs: number;
  /** Figures for the readout, where there is a rollback session. */
  readonly readout?: { readonly stats: Readonly<SessionStats>; readonly inputDelay: number };
  /** For a player of Reads. */
  readonly turns?: Turns;
  /** The opponent may have seen our pick, and has not shown theirs. */
  readonly isOwedReveal?: boolean;
  readonly desync?: DesyncReport;
}
