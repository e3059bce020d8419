// Ping, jitter and loss, read from the sequence numbers that packets carry anyway.
import type { SessionStats } from "./stats.ts";
import type { InputsPacket } from "./wire/packets.ts";

export interface LinkMeter {
  /** Time since the first update. */
  nowMs: number;
  /** Since the update before, and one frame at most. */
  tickMs: number;
  nextSequence: number;
  /** By the low byte of the sequence number. */
  readonly sentAtMs: Float64Array;
  readonly heardSequences: Int32Array;
  newestSequence: number;
  /** The packet that came last, late or not. Timing only those that overtook the rest would read low. */
  lastSequence: number;
  lastHeardAtMs: number;
  /** From the last packet of this update, which lay unread for the shortest time. */
  pingSampleMs: number;
  hasPingSample: boolean;
  pingSamples: number;
  lossSamples: number;
}

const NONE = -1;
/** Says that the echo is missing, or too old to time. */
const HELD_TOO_LONG_MS = 255;
/** A packet counts as lost once this many later ones have been sent. */
const REORDER_ALLOWANCE = 16;
const OLDEST_LATE_PACKET = 4096;
/** The rings no longer speak for a packet that is later than this. */
const OLDEST_TIMED_PACKET = 64;
const MAX_PING_JUMP_MS = 50;
const PING_SAMPLES = 32;
const LOSS_SAMPLES = 180;

export function createLinkMeter(): LinkMeter {
  return {
    nowMs: 0,
    tickMs: 0,
    nextSequence: 0,
    sentAtMs: new Float64Array(256),
    heardSequences: new Int32Array(256).fill(NONE),
    newestSequence: NONE,
    lastSequence: NONE,
    lastHeardAtMs: Number.NEGATIVE_INFINITY,
    pingSampleMs: 0,
    hasPingSample: false,
    pingSamples: 0,
    lossSamples: 0,
  };
}

export function stampPacket(meter: LinkMeter, packet: InputsPacket): void {
  packet.sequence = meter.nextSequence;
  packet.echo = meter.lastSequence & 0xff;
  packet.heldMs = Math.min(meter.nowMs - meter.lastHeardAtMs + 0.5, HELD_TOO_LONG_MS) | 0;
  meter.sentAtMs[packet.sequence & 0xff] = meter.nowMs;
  meter.nextSequence = (packet.sequence + 1) & 0xffff;
}

/** Returns whether the packet is the newest so far, and not a late one or a repeat. */
export function measurePacket(meter: LinkMeter, stats: SessionStats, packet: InputsPacket): boolean {
  const { sequence } = packet;
  if (meter.newestSequence === NONE) startCounting(meter, sequence);
  const lateBy = (meter.newestSequence - sequence) & 0xffff;
  const isLate = lateBy < OLDEST_LATE_PACKET;
  const isRepeat = meter.heardSequences[sequence & 0xff] === sequence;
  if (!isRepeat && (!isLate || lateBy < OLDEST_TIMED_PACKET)) timePacket(meter, packet);
  meter.heardSequences[sequence & 0xff] = sequence;
  if (isLate) return false;
  measureLoss(meter, stats, sequence);
  meter.newestSequence = sequence;
  return true;
}

/** What was sent before we listened was not lost. */
function startCounting(meter: LinkMeter, firstSequence: number): void {
  meter.newestSequence = (firstSequence - 1) & 0xffff;
  for (let back = 1; back <= REORDER_ALLOWANCE; back++) {
    meter.heardSequences[(firstSequence - back) & 0xff] = (firstSequence - back) & 0xffff;
  }
}

function measureLoss(meter: LinkMeter, stats: SessionStats, sequence: number): void {
  const newlyOverdue = Math.min((sequence - meter.newestSequence) & 0xffff, LOSS_SAMPLES);
  for (let back = newlyOverdue - 1; back >= 0; back--) {
    const overdue = (sequence - REORDER_ALLOWANCE - back) & 0xffff;
    const sample = meter.heardSequences[overdue & 0xff] === overdue ? 0 : 100;
    if (meter.lossSamples < LOSS_SAMPLES) meter.lossSamples++;
    stats.lossPercent += (sample - stats.lossPercent) / meter.lossSamples;
  }
}

function timePacket(meter: LinkMeter, packet: InputsPacket): void {
  // A packet lies unread for half a tick on average, which is no part of the ping.
  const heardAtMs = meter.nowMs - meter.tickMs / 2;
  meter.pingSampleMs = Math.max(0, heardAtMs - meter.sentAtMs[packet.echo] - packet.heldMs);
  meter.hasPingSample = packet.heldMs < HELD_TOO_LONG_MS;
  meter.lastSequence = packet.sequence;
  meter.lastHeardAtMs = heardAtMs;
}

/** Call it once an update, after the packets are read. */
export function settlePing(meter: LinkMeter, stats: SessionStats): void {
  if (!meter.hasPingSample) return;
  if (meter.pingSamples < PING_SAMPLES) meter.pingSamples++;
  // One late packet, after a hitch or an outage, says little about the link as it is now.
  const limitMs = meter.pingSamples === 1 ? meter.pingSampleMs : 2 * stats.pingMs + MAX_PING_JUMP_MS;
  const errorMs = Math.min(meter.pingSampleMs, limitMs) - stats.pingMs;
  stats.pingMs += errorMs / meter.pingSamples;
  if (meter.pingSamples > 1) stats.jitterMs += (Math.abs(errorMs) - stats.jitterMs) / meter.pingSamples;
  meter.hasPingSample = false;
}
