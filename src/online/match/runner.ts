// What runs a match's frames online. A duel, Reads, a spectator's view and a match that is over each fill it in.
import type { ConfirmedFrames, Link, SessionStats } from "../../../netcode/index.ts";
import type { Replay } from "../../../replays/index.ts";
import { createPlayer } from "../../../replays/player.ts";
import type { MatchSetup } from "../../content/setup.ts";
import { type Buttons, isOver, type Side } from "../../engine/index.ts";
import type { Delay, Scene } from "../../play/driver.ts";
import type { Turns } from "../../play/turns.ts";
import type { DesyncReport } from "./desync-report.ts";

export interface RunnerStart {
  readonly setup: MatchSetup;
  readonly sessionId: number;
  readonly side: Side;
  /** It outlives any one connection, and drops what is sent without one. */
  readonly opponent: {
    readonly link: Link;
    send(message: Uint8Array): void;
    readonly silentMs: number;
    readonly pingMs: number | undefined;
  };
  /** The player may change it at any time. */
  readonly delay: () => Delay;
  /** After a reload: what the opponent's `admitRejoin` gave. Nothing vouches for it. */
  readonly rejoin?: Uint8Array;
}

/** All but "playing" are final. "broken" says that the other side broke the protocol. */
export type RunnerStatus = "playing" | "finished" | "desynced" | "broken";

export interface Runner extends Scene {
  /** Called about 60 times a second, in a hidden tab too, and on through the result screen. */
  update(nowMs: number, buttons: Buttons): void;
  /** Takes the buttons the moment that they change, where the opponent can use them early. */
  noteInput?(buttons: Buttons): void;
  /** Takes what the other side's runner sent, which may come twice. It may throw `BadInput`. */
  receive(message: Uint8Array): void;
  /** For an opponent who reloaded: all that their new runner needs. */
  admitRejoin?(): Uint8Array;
  readonly status: RunnerStatus;
  /** What the replay records. It stops at the match's last frame. */
  readonly confirmed: ConfirmedFrames;
  /** Frames that the opponent has confirmed too. Spectators get these. */
  readonly agreedFrame: number;
  /** How long the other side has held the match up. */
  readonly silentMs: number;
  /** Figures for the readout, where there is a rollback session. */
  readonly readout?: { readonly stats: Readonly<SessionStats>; readonly inputDelay: number };
  /** For a player of Reads. */
  readonly turns?: Turns;
  readonly desync?: DesyncReport;
}

/** A match that ended before a reload, stopped at its last frame for the result screen. */
export function runnerFromReplay(replay: Replay): Runner {
  const { setup, frames, inputs, checksum } = replay;
  const { match, journal, seek } = createPlayer(replay);
  seek(frames);
  return {
    setup,
    match,
    journal,
    status: isOver(match) ? "finished" : "playing",
    confirmed: { length: frames, input: (side, frame) => inputs[side][frame], checksum: () => checksum },
    confirmedFrame: frames,
    agreedFrame: frames,
    silentMs: Number.POSITIVE_INFINITY,
    update() {},
    receive() {},
  };
}
