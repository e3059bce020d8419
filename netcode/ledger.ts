// Confirmed frames and their checksums. Only these are compared, since guessed frames rightly differ.
import { checksumOf } from "./contract.ts";
import { append, createLog, type Log, lastOf } from "./log.ts";
import { snapshotOf, type Timeline } from "./timeline.ts";

export interface Ledger {
  readonly checksums: Log;
  /**
   * A ring of running hashes, each over every checksum up to its frame. Comparing one compares the
   * whole past, so a lost packet hides nothing, not even a difference that healed.
   */
  readonly digests: Int32Array;
  /** A ring of the opponent's digests for frames that we have yet to confirm, and of those frames. */
  readonly claims: Uint16Array;
  readonly claimFrames: Int32Array;
  confirmedFrame: number;
  /** The latest frame that both have confirmed, with equal digests. */
  agreedFrame: number;
  hasMismatch: boolean;
}

/** More frames than two peers can be apart. */
const RING_SIZE = 512;
const RING_MASK = RING_SIZE - 1;

export function createLedger<Snapshot>(timeline: Timeline<Snapshot>): Ledger {
  const ledger: Ledger = {
    checksums: createLog(),
    digests: new Int32Array(RING_SIZE),
    claims: new Uint16Array(RING_SIZE),
    claimFrames: new Int32Array(RING_SIZE).fill(-1),
    confirmedFrame: -1,
    agreedFrame: 0,
    hasMismatch: false,
  };
  confirmFrames(ledger, timeline);
  return ledger;
}

/** Enters every frame that has run on both players' real inputs. Roll back first. */
export function confirmFrames<Snapshot>(ledger: Ledger, timeline: Timeline<Snapshot>): void {
  const lastKnownFrame = Math.min(timeline.frame, timeline.remote.length);
  while (ledger.confirmedFrame < lastKnownFrame) {
    const frame = ++ledger.confirmedFrame;
    const slot = frame & RING_MASK;
    const isSaved = frame % timeline.saveEvery === 0;
    const checksum = isSaved
      ? checksumOf(timeline.game, snapshotOf(timeline, frame))
      : lastOf(ledger.checksums) | 0;
    append(ledger.checksums, checksum);
    ledger.digests[slot] = mix(ledger.digests[(frame - 1) & RING_MASK], checksum);
    if (ledger.claimFrames[slot] === frame) compare(ledger, frame, ledger.claims[slot]);
  }
}

/** The 16 bits that are sent. Should two differing pasts share them, the next frame's will not. */
export function digestOf(ledger: Ledger, frame: number): number {
  return ledger.digests[frame & RING_MASK] >>> 16;
}

/** Compares the opponent's digest with ours, now or once we have confirmed its frame. */
export function hearClaim(ledger: Ledger, frame: number, digest: number): void {
  if (frame > ledger.confirmedFrame) {
    ledger.claims[frame & RING_MASK] = digest;
    ledger.claimFrames[frame & RING_MASK] = frame;
  } else if (frame > ledger.confirmedFrame - RING_SIZE) {
    compare(ledger, frame, digest);
  }
}

function compare(ledger: Ledger, frame: number, digest: number): void {
  if (digest !== digestOf(ledger, frame)) ledger.hasMismatch = true;
  else if (frame > ledger.agreedFrame && !ledger.hasMismatch) ledger.agreedFrame = frame;
}

function mix(digest: number, checksum: number): number {
  const product = Math.imul(digest ^ checksum, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
