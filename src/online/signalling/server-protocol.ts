// What a page and `maai serve` say to each other, beside PeerJS's own signals.
import * as v from "valibot";
import { RoomCodeSchema } from "./room-code.ts";

/** How many failed pairings a seeker may name, so as not to meet those players again. */
export const MAX_DECLINED = 16;

/** How quick match ends: which room to meet in, and who opens it. */
export const PairingSchema = v.object({
  role: v.picklist(["host", "guest"]),
  code: RoomCodeSchema,
});

export type Pairing = v.InferOutput<typeof PairingSchema>;

/** Quick match sends this before it pairs a seeker, whose page says it back. */
export const STILL_THERE = "there?";

/** WebSocket close codes. */
export const Close = {
  done: 1000,
  goingAway: 1001,
  brokeARule: 1008,
  tryAgainLater: 1013,
  idTaken: 4000,
  noSuchId: 4001,
} as const;

/**
 * The relay's kinds of frame. A listener opens `/relay?id=ID&token=TOKEN`, and a caller `/relay?id=ID`.
 * A "line" is one connection on a socket: the server numbers a listener's, and a caller has only line 0.
 */
export const Frame = {
  /** Passed on at once, or dropped. */
  packet: 0,
  /** From the server, and sent back by the page, which a frozen one cannot do. */
  ping: 1,
  /** The sender has taken in another `CREDIT_BYTES`: see relay-outbox.ts. */
  credit: 2,
  /** To a listener: the id is yours. */
  listed: 3,
  /** From a listener: free the id, while my last messages still go out. */
  unlist: 4,
  // The rest are reliable, and keep their order on each line.
  /** To a listener, with the caller's greeting as JSON. */
  call: 5,
  /** From a listener, who takes the call. */
  answer: 6,
  /** A piece of a message. */
  piece: 7,
  /** Ends a line. Its one byte is an index into `HANG_UP_REASONS`. */
  hangUp: 8,
} as const;

export const HANG_UP_REASONS = ["left", "lost", "broken"] as const;
export type HangUpReason = (typeof HANG_UP_REASONS)[number];

/** A frame is its kind, a count of lines, that many 32-bit line numbers, and a body. */
export function encodeFrame(
  kind: number,
  lines: readonly number[] = [],
  body: ArrayLike<number> = [],
): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(2 + 4 * lines.length + body.length);
  frame[0] = kind;
  frame[1] = lines.length;
  for (let at = 0; at < 4 * lines.length; at++) frame[2 + at] = lines[at >> 2] >>> (8 * (at & 3));
  frame.set(body, 2 + 4 * lines.length);
  return frame;
}

/** Undefined if the frame is cut short. The body is a view into it. */
export function decodeFrame(
  frame: Uint8Array,
): { kind: number; lines: number[]; body: Uint8Array } | undefined {
  const bodyAt = 2 + 4 * frame[1];
  if (!(bodyAt <= frame.length)) return undefined;
  const lines: number[] = [];
  for (let at = 2; at < bodyAt; at += 4) {
    lines.push(frame[at] | (frame[at + 1] << 8) | (frame[at + 2] << 16) | (frame[at + 3] << 24));
  }
  return { kind: frame[0], lines, body: frame.subarray(bodyAt) };
}
