// Whether the opponent is still there. Transports are slow to say, so silence decides.
import { hasStopped, isFinished, type Peer } from "./peer.ts";
import { sendGoodbye, sendInputs } from "./send.ts";
import type { DisconnectReason } from "./session-types.ts";

/** A peer that sends only nonsense is not worth the full wait. */
const MAX_UNREADABLE_IN_A_ROW = 60;
const MAX_UNREADABLE_MS = 2000;
/** Nothing acknowledges last words, so they are repeated. */
const LAST_WORDS_COPIES = 4;

export function passTime<Snapshot>({ clock, meter, stats }: Peer<Snapshot>): void {
  meter.nowMs += clock.elapsedMs;
  meter.tickMs = Math.min(clock.elapsedMs, clock.frameMs);
  stats.silentMs += clock.elapsedMs;
}

export function judgeSilence<Snapshot>(peer: Peer<Snapshot>): void {
  const { stats } = peer;
  if (isFinished(peer) && peer.status !== "syncing") {
    stats.silentMs = 0;
    peer.status = "running";
  } else if (peer.unreadableInARow >= MAX_UNREADABLE_IN_A_ROW && stats.silentMs >= MAX_UNREADABLE_MS) {
    disconnect(peer, "unreadable");
  } else if (stats.silentMs > peer.disconnectAfterMs) {
    disconnect(peer, "timeout");
  } else if (stats.silentMs >= peer.interruptedAfterMs && peer.status === "running") {
    peer.status = "interrupted";
  }
}

/** Called last, so that the listener finds the session whole, and may call it. */
export function reportStatus<Snapshot>(peer: Peer<Snapshot>): void {
  const { status, reportedStatus, onStatusChange } = peer;
  peer.reportedStatus = status;
  if (status !== reportedStatus) onStatusChange?.(status, reportedStatus);
}

export function disconnect<Snapshot>(peer: Peer<Snapshot>, reason: DisconnectReason): void {
  if (hasStopped(peer)) return;
  peer.status = "disconnected";
  peer.disconnectReason = reason;
  // After a timeout the opponent finds out the same way, and must not think that we walked out.
  if (reason === "timeout" || reason === "opponent-left") return;
  for (let copy = 0; copy < LAST_WORDS_COPIES; copy++) {
    if (reason === "we-left") sendInputs(peer);
    sendGoodbye(peer);
  }
}
