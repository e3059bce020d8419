// One tick of a session. Start reading here.
import { judgeSilence, passTime, reportStatus } from "./connection.ts";
import { announceDesync } from "./desync.ts";
import { earnHints, spendHint } from "./hints.ts";
import { bookInput } from "./input-delay.ts";
import { confirmFrames } from "./ledger.ts";
import { hasStopped, type Peer, windowOf } from "./peer.ts";
import { receivePackets } from "./receive.ts";
import { sendHint, sendInputs } from "./send.ts";
import { countDueFrame, countRollback } from "./stats.ts";
import { levelClock } from "./time-sync.ts";
import { advance, leadFrames, rollBack } from "./timeline.ts";

export function update<Snapshot>(peer: Peer<Snapshot>, nowMs: number, input: number): void {
  const dueFrames = peer.clock.tick(nowMs);
  passTime(peer);
  if (dueFrames === 0) noteInput(peer, input);
  else peer.latch.see(input);
  receivePackets(peer);
  countRollback(peer.stats, rollBack(peer.timeline, peer.ledger.confirmedFrame));
  confirmFrames(peer.ledger, peer.timeline);
  if (mayRun(peer)) runFrames(peer, dueFrames);
  else peer.latch.take(); // A tap made before the match is no part of it.

  if (peer.ledger.hasMismatch) announceDesync(peer);
  if (!hasStopped(peer)) judgeSilence(peer);
  if (!hasStopped(peer) && dueFrames > 0) sendInputs(peer);
  reportStatus(peer);
}

/** Between frames: if this changes the input that we will book next, the opponent is told now. */
export function noteInput<Snapshot>(peer: Peer<Snapshot>, input: number): void {
  const { latch, timeline } = peer;
  const before = latch.peek();
  latch.see(input);
  if (latch.peek() === before || !mayRun(peer) || !spendHint(timeline.hints)) return;
  const nextSampledFrame = Math.max(timeline.frame, peer.sampledFrame + 1);
  sendHint(peer, Math.max(timeline.local.length, nextSampledFrame + peer.inputDelay), latch.peek());
}

function mayRun<Snapshot>(peer: Peer<Snapshot>): boolean {
  return (peer.status === "running" || peer.status === "interrupted") && !peer.ledger.hasMismatch;
}

/** Frames that find the window full are given up, not owed: a stall is never followed by a rush. */
function runFrames<Snapshot>(peer: Peer<Snapshot>, dueFrames: number): void {
  const { timeline, stats } = peer;
  for (let left = dueFrames; left > 0 && timeline.frame < peer.lastFrame; left--) {
    // Before the stall, or two peers with no window and no delay would wait for each other.
    sampleInput(peer);
    const isWindowFull = leadFrames(timeline) >= windowOf(peer);
    countDueFrame(stats, isWindowFull);
    if (isWindowFull) {
      peer.clock.speed = 1;
      continue;
    }
    advance(timeline);
    earnHints(timeline.hints);
    confirmFrames(peer.ledger, timeline);
    levelClock(peer.sync, peer.clock, leadFrames(timeline));
    stats.skewFrames = peer.sync.skewFrames;
  }
}

function sampleInput<Snapshot>(peer: Peer<Snapshot>): void {
  const { local, frame } = peer.timeline;
  if (frame <= peer.sampledFrame) return;
  peer.sampledFrame = frame;
  bookInput(local, frame, peer.inputDelay, peer.latch.take());
}
