// Bad networks that repeat exactly, for tests, benchmarks and practice.
import seedrandom from "seedrandom";
import { checkOptionNames, type Link } from "../contract.ts";

export interface Outage {
  /** Counted from when the link was made. */
  readonly startMs: number;
  readonly durationMs: number;
}

export interface LinkConditions {
  /** The same seed gives the same losses and delays. */
  readonly seed?: number | string;
  /** Each direction takes half. */
  readonly roundTripMs?: number;
  /** Each packet is up to this much early or late, so packets can overtake each other. */
  readonly jitterMs?: number;
  /** In each direction. */
  readonly lossPercent?: number;
  /** Losses come in bursts of this length, and still add up to `lossPercent`. */
  readonly burstMs?: number;
  readonly duplicatePercent?: number;
  /** Packets held back for up to 100 ms more. */
  readonly reorderPercent?: number;
  /** As on busy Wi-Fi: for this long everything is held, and then it all goes at once. */
  readonly spikeMs?: number;
  /** From one spike to the next: 5,000 unless given. */
  readonly spikeEveryMs?: number;
  /** As through a relay over TCP: a lost packet is sent again, and holds up all behind it. None comes twice. */
  readonly ordered?: boolean;
  /** Everything sent during one is lost. */
  readonly outages?: readonly Outage[];
}

/** Gives the time in milliseconds, real or simulated. */
export type Now = () => number;

/** A session cannot place a packet that is nine minutes old, so a delay stays well under that. */
const MOST = {
  roundTripMs: 120_000,
  jitterMs: 60_000,
  lossPercent: 100,
  duplicatePercent: 100,
  reorderPercent: 100,
  burstMs: 60_000,
  spikeMs: 60_000,
  spikeEveryMs: 3_600_000,
};
const MAX_HELD_BACK_MS = 100;
const SPIKE_EVERY_MS = 5000;
/** A loss is noticed after a round trip and this much more. */
const RESEND_MARGIN_MS = 50;
const MAX_RESENDS = 1000;
/** Like a router's buffer, this bounds the memory when nobody reads. */
const MAX_IN_FLIGHT = 4096;
/** Rounding must not make a packet miss the tick on which it is due. */
const ROUNDING_MS = 1e-3;

/** The two ends of a simulated connection. */
export function createSimulatedLinks(now: Now, conditions: LinkConditions = {}): [Link, Link] {
  checkConditions(conditions);
  const forth = createPath(now, conditions, "forth");
  const back = createPath(now, conditions, "back");
  return [
    { send: forth.send, receive: back.receive },
    { send: back.send, receive: forth.receive },
  ];
}

/** Worsens a real link in both directions, so wrap one end only. Packets move when it is used. */
export function impairLink(link: Link, now: Now, conditions: LinkConditions): Link {
  const [near, far] = createSimulatedLinks(now, conditions);
  const flush = (): void => {
    for (let packet = far.receive(); packet; packet = far.receive()) link.send(packet);
  };
  return {
    send(packet) {
      near.send(packet);
      flush();
    },
    receive() {
      flush();
      for (let count = 0; count < MAX_IN_FLIGHT; count++) {
        const packet = link.receive();
        if (!packet) break;
        far.send(packet);
      }
      return near.receive();
    },
  };
}

function checkConditions(conditions: LinkConditions): void {
  checkOptionNames(conditions, ["seed", ...Object.keys(MOST), "ordered", "outages"]);
  for (const [name, most] of Object.entries(MOST)) {
    const value = conditions[name as keyof typeof MOST] ?? 0;
    if (!(value >= 0 && value <= most))
      throw new RangeError(`${name} must be from 0 to ${most}, not ${value}.`);
  }
  const { spikeMs = 0, spikeEveryMs = SPIKE_EVERY_MS } = conditions;
  if (spikeMs >= spikeEveryMs)
    throw new RangeError(`spikeEveryMs must be more than spikeMs, which is ${spikeMs}.`);
}

/** One direction: what is sent into it comes out of it. */
function createPath(now: Now, conditions: LinkConditions, name: string): Link {
  const { seed = 0, roundTripMs = 0, jitterMs = 0, outages = [] } = conditions;
  const { lossPercent = 0, duplicatePercent = 0, reorderPercent = 0 } = conditions;
  const { burstMs = 0, spikeMs = 0, spikeEveryMs = SPIKE_EVERY_MS, ordered = false } = conditions;
  const random = seedrandom.alea(`${seed} ${name}`);
  const happens = (percent: number): boolean => random() * 100 < percent;
  const originMs = now();
  const inFlight: { readonly dueMs: number; readonly packet: Uint8Array }[] = [];
  /** Whether each stretch of `burstMs` is lost, decided when it is first asked about. */
  const bursts: boolean[] = [];

  function isLost(atMs: number): boolean {
    if (outages.some(({ startMs, durationMs }) => atMs >= startMs && atMs < startMs + durationMs))
      return true;
    if (burstMs === 0) return happens(lossPercent);
    const stretch = Math.floor(atMs / burstMs);
    bursts[stretch] ??= happens(lossPercent);
    return bursts[stretch];
  }

  function launch(packet: Uint8Array, sentMs: number): void {
    // A spike ends each period.
    const periodLeftMs = spikeEveryMs - (sentMs % spikeEveryMs);
    const leavesMs = periodLeftMs <= spikeMs ? sentMs + periodLeftMs : sentMs;
    const heldBackMs = happens(reorderPercent) ? random() * MAX_HELD_BACK_MS : 0;
    const dueMs = leavesMs + Math.max(0, roundTripMs / 2 + (2 * random() - 1) * jitterMs) + heldBackMs;
    const place = ordered ? inFlight.length : inFlight.findLastIndex((other) => other.dueMs <= dueMs) + 1;
    if (inFlight.length < MAX_IN_FLIGHT) inFlight.splice(place, 0, { dueMs, packet: new Uint8Array(packet) });
  }

  return {
    send(packet) {
      let sentMs = now() - originMs;
      for (let resends = 0; isLost(sentMs); resends++) {
        if (!ordered || resends === MAX_RESENDS) return;
        sentMs += roundTripMs + RESEND_MARGIN_MS;
      }
      launch(packet, sentMs);
      if (!ordered && happens(duplicatePercent)) launch(packet, sentMs);
    },
    receive() {
      const isDue = inFlight.length > 0 && inFlight[0].dueMs <= now() - originMs + ROUNDING_MS;
      return isDue ? inFlight.shift()?.packet : undefined;
    },
  };
}
