// Somebody else's match: its confirmed inputs, played a moment late.
import { createSpectator, FRAME_MS } from "../../../netcode/index.ts";
import { createRecorder, type Recorder } from "../../../replays/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { isOver, isPicking, type Journal } from "../../engine/index.ts";
import { gameOf } from "../../play/rollback-game.ts";
import { turnMsOf } from "../../play/turns.ts";
import type { MatchHeader } from "./result.ts";
import type { Runner } from "./runner.ts";
import { headerOf, sessionIdOf, setupOf, type Ticket } from "./ticket.ts";

/** Batches are buffered, so a gap this much longer than usual is still no outage. */
const USUAL_GAP_MS = 1500;
/** How late a batch may come without the picture stopping. */
const JITTER_MS = 200;

export interface WatchedMatch {
  readonly ticket: Ticket;
  readonly header: MatchHeader;
  readonly runner: Runner;
  readonly recorder: Recorder;
  /** When it was last seen to be under way. */
  shownAtMs: number;
}

/** `batchMs` is the time between two batches. */
export function watchMatch(ticket: Ticket, batchMs: number, shownAtMs: number): WatchedMatch {
  const setup = setupOf(ticket);
  const match = matchFrom(setup);
  const journal: Journal = [];
  const recorder = createRecorder(setup);
  const spectator = createSpectator({
    game: gameOf(match, journal),
    matchId: sessionIdOf(ticket),
    delayFrames: Math.ceil((batchMs + JITTER_MS) / FRAME_MS),
  });
  let movedAtMs: number | undefined;
  let stillMs = 0;
  const runner: Runner = {
    setup,
    match,
    journal,
    confirmed: spectator.confirmed,
    receive: spectator.receive,
    update(nowMs) {
      const { frame } = spectator;
      spectator.update(nowMs);
      recorder.pull(spectator.confirmed);
      if (movedAtMs === undefined || spectator.frame > frame) movedAtMs = nowMs;
      stillMs = nowMs - movedAtMs;
    },
    get status() {
      if (spectator.status === "desynced" || spectator.status === "broken") return spectator.status;
      return isOver(match) ? "finished" : "playing";
    },
    get confirmedFrame() {
      return spectator.frame;
    },
    get agreedFrame() {
      return spectator.frame;
    },
    get silentMs() {
      return Math.max(
        0,
        stillMs - batchMs - USUAL_GAP_MS - (isPicking(match) ? turnMsOf(setup) + USUAL_GAP_MS : 0),
      );
    },
  };
  return { ticket, header: headerOf(ticket, setup), runner, recorder, shownAtMs };
}
