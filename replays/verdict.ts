import { checkPlayback } from "./check.ts";
import { type FaultKind, ReplayFault } from "./fault.ts";
import { readReplay } from "./format/read.ts";
import { readLinkCode } from "./link/link.ts";
import type { Replay } from "./replay.ts";

export type Verdict = { readonly file: string } & (
  | {
      readonly ok: true;
      readonly winner: number;
      readonly frames: number;
      readonly checksum: number;
      readonly finished: boolean;
    }
  | {
      readonly ok: false;
      readonly fault: FaultKind | "unreadable";
      readonly message: string;
      readonly firstDifferingFrame?: number;
      readonly intactFrames?: number;
    }
);

/** A file's bytes, or a link's code. */
export type Packed = Uint8Array | string;

export function unpackReplay(packed: Packed, source: string): Replay {
  return typeof packed === "string" ? readLinkCode(packed).replay : readReplay(packed, source);
}

/** Reads a replay and plays it through. */
export function verdictOn(packed: Packed, file: string): Verdict {
  try {
    const replay = unpackReplay(packed, file);
    checkPlayback(replay, file);
    const { frames, checksum, result } = replay;
    return { file, ok: true, winner: result.winner, frames, checksum, finished: result.finished };
  } catch (error) {
    if (!(error instanceof ReplayFault)) throw error;
    const { kind, message, details } = error;
    return {
      file,
      ok: false,
      fault: kind,
      message,
      firstDifferingFrame: details.frame,
      intactFrames: details.intact?.frames,
    };
  }
}
