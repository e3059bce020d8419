// All that one side of a match knows. The other files are functions over this state.
import { type Link, MAX_INPUT_DELAY, MAX_ROLLBACK, type Player, wholeNumber } from "./contract.ts";
import { createFrameClock, type FrameClock } from "./frame-clock.ts";
import { createInputLatch, type InputLatch } from "./input-latch.ts";
import { createLedger, type Ledger } from "./ledger.ts";
import { createLinkMeter, type LinkMeter } from "./link-meter.ts";
import type { Desync, DisconnectReason, SessionOptions, SessionStatus } from "./session-types.ts";
import { createStats, type SessionStats } from "./stats.ts";
import { createTimeSync, type TimeSync } from "./time-sync.ts";
import { createTimeline, type Timeline } from "./timeline.ts";
import { matchKey } from "./wire/envelope.ts";

export interface Peer<Snapshot> {
  readonly matchId: number;
  readonly maxRollback: number;
  readonly interruptedAfterMs: number;
  readonly disconnectAfterMs: number;
  readonly timeline: Timeline<Snapshot>;
  readonly ledger: Ledger;
  readonly clock: FrameClock;
  readonly latch: InputLatch;
  readonly sync: TimeSync;
  readonly stats: SessionStats;
  meter: LinkMeter;
  link: Link;
  inputDelay: number;
  status: SessionStatus;
  /** Marks the packets of this match since its latest rejoin. */
  key: number;
  rejoins: number;
  /** The latest frame on which our input was sampled. */
  sampledFrame: number;
  /** How many of our inputs the opponent has. */
  ackedInputs: number;
  lastFrame: number;
  unreadableInARow: number;
  desyncSentAtMs: number;
  disconnectReason: DisconnectReason | undefined;
  desync: Desync<Snapshot> | undefined;
}

/** Half a year of play, and still a small integer to every engine. */
export const MAX_FRAME = 2 ** 30 - 1;

export function createPeer<Snapshot>(options: SessionOptions<Snapshot>): Peer<Snapshot> {
  const player = wholeNumber("player", options.player, 0, 1) as Player;
  const matchId = wholeNumber("matchId", options.matchId ?? 0, 0, 0xffff_ffff);
  const inputDelay = wholeNumber("inputDelay", options.inputDelay ?? 2, 0, MAX_INPUT_DELAY);
  const maxRollback = wholeNumber("maxRollback", options.maxRollback ?? 8, 0, MAX_ROLLBACK);
  const timeline = createTimeline(options.game, player, snapshotsToKeep(maxRollback));
  return {
    matchId,
    maxRollback,
    interruptedAfterMs: duration("interruptedAfterMs", options.interruptedAfterMs ?? 500),
    disconnectAfterMs: duration("disconnectAfterMs", options.disconnectAfterMs ?? 30_000),
    timeline,
    ledger: createLedger(timeline),
    clock: createFrameClock(),
    latch: createInputLatch(),
    sync: createTimeSync(),
    stats: createStats(),
    meter: createLinkMeter(),
    link: options.link,
    inputDelay,
    status: "syncing",
    key: matchKey(matchId, 0),
    rejoins: 0,
    sampledFrame: -1,
    ackedInputs: 0,
    lastFrame: MAX_FRAME,
    unreadableInARow: 0,
    desyncSentAtMs: Number.NEGATIVE_INFINITY,
    disconnectReason: undefined,
    desync: undefined,
  };
}

export function hasStopped<Snapshot>(peer: Peer<Snapshot>): boolean {
  return peer.status === "disconnected" || peer.status === "desynced";
}

export function isFinished<Snapshot>(peer: Peer<Snapshot>): boolean {
  return peer.ledger.agreedFrame >= peer.lastFrame;
}

/**
 * A rollback needs one window of snapshots. A desync report needs the frame that differed, and by
 * the time we hear of it we can be both windows and the opponent's delay past it.
 */
function snapshotsToKeep(maxRollback: number): number {
  return 2 * maxRollback + MAX_INPUT_DELAY + 4;
}

function duration(name: string, valueMs: number): number {
  if (valueMs > 0) return valueMs;
  throw new RangeError(`${name} must be above 0, not ${valueMs}.`);
}
