// A digest says that the pasts differ, but not where. So both sides stop, and trade their latest
// checksums to find the first frame that does.
import type { Peer } from "./peer.ts";
import { sendDesync } from "./send.ts";
import { hasSnapshot, snapshotOf } from "./timeline.ts";
import { type DesyncPacket, MAX_FRAMES_PER_PACKET } from "./wire/packets.ts";

const RESEND_MS = 50;

export function announceDesync<Snapshot>(peer: Peer<Snapshot>): void {
  peer.status = "desynced";
  if (peer.meter.nowMs - peer.desyncSentAtMs < RESEND_MS) return;
  peer.desyncSentAtMs = peer.meter.nowMs;
  const { values, length } = peer.ledger.checksums;
  const firstFrame = Math.max(0, length - MAX_FRAMES_PER_PACKET);
  sendDesync(peer, { firstFrame, checksums: values.subarray(firstFrame, length) });
}

export function hearDesync<Snapshot>(peer: Peer<Snapshot>, { firstFrame, checksums }: DesyncPacket): void {
  const { ledger, timeline } = peer;
  ledger.hasMismatch = true;
  peer.status = "desynced";
  const lastShared = Math.min(ledger.confirmedFrame, firstFrame + checksums.length - 1);
  for (let frame = firstFrame; frame <= lastShared && !peer.desync; frame++) {
    const localChecksum = ledger.checksums.values[frame];
    const remoteChecksum = checksums[frame - firstFrame];
    if (localChecksum === remoteChecksum) continue;
    const snapshot = hasSnapshot(timeline, frame) ? snapshotOf(timeline, frame) : undefined;
    peer.desync = { frame, localChecksum, remoteChecksum, snapshot };
  }
}
