import type { Game } from "../../netcode/index.ts";
import {
  checksum,
  createSnapshot,
  forgetFrom,
  type Journal,
  load,
  type Match,
  type Snapshot,
  save,
  step,
  stepAndRecord,
} from "../engine/index.ts";

/** A match as the netcode sees it. A journal, if given, is kept true through every rollback. */
export function gameOf(match: Match, journal?: Journal): Game<Snapshot> {
  return {
    createSnapshot,
    checksum,
    step(input0, input1) {
      if (journal) stepAndRecord(match, journal, input0, input1);
      else step(match, input0, input1);
    },
    save: (into) => save(match, into),
    load(from) {
      load(match, from);
      if (journal) forgetFrom(journal, match.flow.frame);
    },
  };
}
