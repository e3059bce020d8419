import { BadInput } from "../src/parsing/bad-input.ts";
import type { Replay } from "./replay.ts";

/** These names appear in `maai replay verify --json`, so they never change. */
export type FaultKind = "not-a-replay" | "newer" | "past-limits" | "cut" | "damaged" | "differs";

interface FaultDetails {
  /** For a cut file: the match up to the cut, if any of it is left. */
  readonly intact?: Replay;
  /** The first frame that does not match its checksum. */
  readonly frame?: number;
}

/** Why a file or a link cannot be taken as it is. */
export class ReplayFault extends BadInput {
  readonly kind: FaultKind;
  readonly details: FaultDetails;

  constructor(kind: FaultKind, message: string, details: FaultDetails = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
}
