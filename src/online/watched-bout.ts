// A spectator's view of a match: confirmed inputs from the host, played a moment late.
import { createSpectator } from "../../netcode/index.ts";
import { matchFrom } from "../content/compile/match.ts";
import type { MatchSetup } from "../content/setup.ts";
import { isOver, isPicking, type Journal } from "../engine/index.ts";
import { gameOf } from "../play/rollback-game.ts";
import { turnMsOf } from "../play/turns.ts";
import type { Bout } from "./bout.ts";

/** Batches come ten times a second and are buffered, so a short gap is no outage. */
const USUAL_GAP_MS = 1000;

export function watchBout(setup: MatchSetup, matchId: number): Bout {
  const match = matchFrom(setup);
  const journal: Journal = [];
  const spectator = createSpectator({ game: gameOf(match, journal), matchId });
  let movedAtMs: number | undefined;
  let stillMs = 0;
  return {
    setup,
    match,
    journal,
    confirmed: spectator.confirmed,
    receive: spectator.receive,
    admitRejoin: () => new Uint8Array(),
    update(nowMs) {
      const { frame } = spectator;
      spectator.update(nowMs);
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
      return Math.max(0, stillMs - USUAL_GAP_MS - (isPicking(match) ? turnMsOf(setup) + USUAL_GAP_MS : 0));
    },
  };
}
