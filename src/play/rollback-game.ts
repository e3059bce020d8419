import type { Game } from "../../netcode/index.ts";
import {
  checksum,
  createSnapshot,
  forgetFrom,
  type Journal,
  load,
  type Match,
  type Pair,
  pairOf,
  type Snapshot,
  save,
  step,
  stepAndRecord,
  xOf,
} from "../engine/index.ts";

/** How far rollbacks have moved the fighters on the stage since the last picture. */
interface Corrections {
  readonly moved: [number, number];
  /** The frame that the rollback under way set out from, and the fighters' places on it then. */
  frame: number;
  readonly places: [number, number];
}

const NO_ROLLBACK = -1;
/** By match, because that is all that every driver and its picture have in common. */
const correctionsByMatch = new WeakMap<Match, Corrections>();

/**
 * A match as the netcode sees it. A journal, if given, is kept true through every rollback, at the cost of
 * one small object for each event.
 */
export function gameOf(match: Match, journal?: Journal): Game<Snapshot> {
  const corrections: Corrections = { moved: [0, 0], frame: NO_ROLLBACK, places: [0, 0] };
  const { moved, places } = corrections;
  correctionsByMatch.set(match, corrections);
  return {
    createSnapshot,
    checksum,
    step(input0, input1) {
      if (journal) stepAndRecord(match, journal, input0, input1);
      else step(match, input0, input1);
      if (match.flow.frame !== corrections.frame) return;
      corrections.frame = NO_ROLLBACK;
      for (let side = 0; side < 2; side++) moved[side] += xOf(match.fighters[side]) - places[side];
    },
    save: (into) => save(match, into),
    load(from) {
      corrections.frame = match.flow.frame;
      for (let side = 0; side < 2; side++) places[side] = xOf(match.fighters[side]);
      load(match, from);
      if (journal) forgetFrom(journal, match.flow.frame);
    },
  };
}

/** How far rollbacks have moved each fighter since the last call. */
export function takeCorrections(match: Match): Pair<number> {
  const corrections = correctionsByMatch.get(match);
  const moved = pairOf((side) => corrections?.moved[side] ?? 0);
  if (corrections) {
    corrections.moved.fill(0);
    // A rollback ends within its update. A load that has not caught up by now was a rewind.
    corrections.frame = NO_ROLLBACK;
  }
  return moved;
}
