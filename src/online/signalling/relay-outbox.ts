// Flow control for the relay's reliable frames, the same at both ends of a socket. A socket is one queue, so
// a large message is fed into it only as fast as the other end takes it in, and packets pass between its pieces.
import { encodeFrame, Frame, HANG_UP_REASONS, type HangUpReason } from "./server-protocol.ts";

/** Nothing more is sent while this much awaits credit. */
export const WINDOW_BYTES = 64 * 1024;
export const CREDIT_BYTES = 16 * 1024;
/** Counted for each frame, so that a limit on bytes is also one on frames. */
const OVERHEAD_BYTES = 512;

export const costOf = (body: Uint8Array): number => body.length + OVERHEAD_BYTES;

/** A reliable frame that waits, perhaps on many lines. */
export interface Queued {
  readonly kind: number;
  readonly body: Uint8Array;
  /** Among lines the lowest goes first, so that one line's bulk does not hold up another's talk. */
  readonly rank: number;
  /** On how many lines it waits. */
  copies: number;
}

export function queued(kind: number, body: Uint8Array = new Uint8Array(), rank = 0): Queued {
  return { kind, body, rank, copies: 0 };
}

export const hangUpFrame = (reason: HangUpReason): Queued =>
  queued(Frame.hangUp, Uint8Array.of(HANG_UP_REASONS.indexOf(reason)));

export interface Outbox {
  /** Sent, and not yet credited. */
  readonly inFlightBytes: number;
  /** The lines on which something waits. */
  readonly backlogs: ReadonlyMap<number, { readonly bytes: number }>;
  add(lines: readonly number[], frame: Queued): void;
  credit(): void;
  /** Forgets what waits on a line. */
  drop(line: number): void;
}

interface Backlog {
  readonly entries: { readonly frame: Queued; readonly order: number }[];
  bytes: number;
}

/** `held` counts what waits, each frame once however many lines or outboxes share it. */
export function createOutbox(send: (frame: Uint8Array<ArrayBuffer>) => void, held = { bytes: 0 }): Outbox {
  const backlogs = new Map<number, Backlog>();
  let added = 0;

  function flush(): void {
    while (outbox.inFlightBytes < WINDOW_BYTES && backlogs.size > 0) {
      const next = [...backlogs.values()]
        .map(({ entries }) => entries[0])
        .reduce((a, b) => ((a.frame.rank - b.frame.rank || a.order - b.order) <= 0 ? a : b));
      // Lines that wait for the same frame share one copy.
      const sharing = [...backlogs].filter(([, { entries }]) => entries[0] === next);
      for (const [line, backlog] of sharing) removeFirst(line, backlog);
      outbox.inFlightBytes += costOf(next.frame.body);
      send(
        encodeFrame(
          next.frame.kind,
          sharing.map(([line]) => line),
          next.frame.body,
        ),
      );
    }
  }

  function removeFirst(line: number, backlog: Backlog): void {
    const { frame } = backlog.entries[0];
    backlog.entries.shift();
    backlog.bytes -= costOf(frame.body);
    if (--frame.copies === 0) held.bytes -= costOf(frame.body);
    if (backlog.entries.length === 0) backlogs.delete(line);
  }

  const outbox = {
    inFlightBytes: 0,
    backlogs,
    add(lines: readonly number[], frame: Queued) {
      const entry = { frame, order: added++ };
      for (const line of lines) {
        const backlog = backlogs.get(line) ?? { entries: [], bytes: 0 };
        backlogs.set(line, backlog);
        backlog.entries.push(entry);
        backlog.bytes += costOf(frame.body);
        if (frame.copies++ === 0) held.bytes += costOf(frame.body);
      }
      flush();
    },
    credit() {
      outbox.inFlightBytes = Math.max(0, outbox.inFlightBytes - CREDIT_BYTES);
      flush();
    },
    drop(line: number) {
      const backlog = backlogs.get(line);
      while (backlog?.entries.length) removeFirst(line, backlog);
    },
  };
  return outbox;
}
