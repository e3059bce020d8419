import { checkPlayback } from "./check.ts";
import { type FaultKind, ReplayFault } from "./fault.ts";
import { readReplay } from "./format/read.ts";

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
      readonly fault: FaultKind;
      readonly message: string;
      readonly firstDifferingFrame?: number;
      readonly intactFrames?: number;
    }
);

/** Reads a file and plays it through. */
export function verdictOn(bytes: Uint8Array, file: string): Verdict {
  try {
    const replay = readReplay(bytes, file);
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
