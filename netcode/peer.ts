// All that one side of a match knows. The other files are functions over this state.
import {
  checkFunctions,
  checkInput,
  checkOptionNames,
  type Link,
  MATCH_OPTIONS,
  MAX_INPUT_DELAY,
  MAX_ROLLBACK,
  type Player,
  readMatchOptions,
  wholeNumber,
} from "./contract.ts";
import { createFrameClock, type FrameClock } from "./frame-clock.ts";
import { createInputLatch, type InputLatch } from "./input-latch.ts";
import { createLedger, type Ledger } from "./ledger.ts";
import { createLinkMeter, type LinkMeter } from "./link-meter.ts";
import type { Desync, DisconnectReason, SessionOptions, SessionStatus } from "./session-types.ts";
import { createStats, type SessionStats } from "./stats.ts";
import { createTimeSync, type TimeSync } from "./time-sync.ts";
import { createTimeline, type Timeline } from "./timeline.ts";
import { matchKey, termsOf } from "./wire/envelope.ts";

export interface Peer<Snapshot> {
  readonly matchId: number;
  readonly inputBits: number;
  /** The options that the two sides must share, as they go into each packet's seal. */
  readonly terms: number;
  readonly widestWindow: number;
  readonly picksWindow: boolean;
  readonly onStatusChange: SessionOptions<Snapshot>["onStatusChange"];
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
  reportedStatus: SessionStatus;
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

/** A window that the session picks covers the trip, and a spike or a burst of loss this long. */
const SPIKE_MS = 300;
const WIDEST_PICKED_WINDOW_MS = 500;

const OPTIONS = MATCH_OPTIONS.concat(
  ["link", "player", "inputDelay", "maxRollback", "buttonMask", "tapMask", "predict", "onStatusChange"],
  ["interruptedAfterMs", "disconnectAfterMs", "rejoin"],
);

export function createPeer<Snapshot>(options: SessionOptions<Snapshot>): Peer<Snapshot> {
  checkOptionNames(options, OPTIONS);
  checkFunctions("link", options.link, ["send", "receive"]);
  checkFunctions(
    "options",
    options,
    (["predict", "onStatusChange"] as const).filter((name) => options[name] !== undefined),
  );
  const { game, matchId, framesPerSecond, inputBits, saveEvery } = readMatchOptions(options);
  const { buttonMask, tapMask = 0, predict: ownPredict, onStatusChange } = options;
  const player = wholeNumber("player", options.player, 0, 1) as Player;
  const inputDelay = wholeNumber("inputDelay", options.inputDelay ?? 2, 0, MAX_INPUT_DELAY);
  const widestPick = Math.ceil((WIDEST_PICKED_WINDOW_MS * framesPerSecond) / 1000);
  const widestWindow = wholeNumber("maxRollback", options.maxRollback ?? widestPick, 0, MAX_ROLLBACK);
  // Players mostly hold what they held.
  const predict = (previous: number): number =>
    ownPredict ? checkInput("A prediction", ownPredict(previous), inputBits) : (previous & ~tapMask) >>> 0;
  const timeline = createTimeline({ game, player, saveEvery, predict }, framesToKeep(widestWindow));
  return {
    matchId,
    inputBits,
    terms: termsOf(framesPerSecond, inputBits, saveEvery),
    widestWindow,
    picksWindow: options.maxRollback === undefined,
    onStatusChange,
    interruptedAfterMs: duration("interruptedAfterMs", options.interruptedAfterMs ?? 500),
    disconnectAfterMs: duration("disconnectAfterMs", options.disconnectAfterMs ?? 30_000),
    timeline,
    ledger: createLedger(timeline),
    clock: createFrameClock({ framesPerSecond }),
    latch: createInputLatch({ inputBits, buttonMask, tapMask }),
    sync: createTimeSync(),
    stats: createStats(),
    meter: createLinkMeter(),
    link: options.link,
    inputDelay,
    status: "syncing",
    reportedStatus: "syncing",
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

/** How many frames may run on guesses now. */
export function windowOf<Snapshot>({ picksWindow, widestWindow, stats, clock }: Peer<Snapshot>): number {
  if (!picksWindow) return widestWindow;
  return Math.min(Math.ceil((stats.pingMs / 2 + SPIKE_MS) / clock.frameMs), widestWindow) | 0;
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
function framesToKeep(maxRollback: number): number {
  return 2 * maxRollback + MAX_INPUT_DELAY + 3;
}

function duration(name: string, valueMs: number): number {
  if (valueMs > 0) return valueMs;
  throw new RangeError(`${name} must be above 0, not ${valueMs}.`);
}
