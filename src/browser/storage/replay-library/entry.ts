import { bytesToHex } from "@noble/hashes/utils.js";
import { DIGEST_BYTES, digestOf } from "../../../../replays/format/digest.ts";
import { pack } from "../../../../replays/format/msgpack.ts";
import { type Replay, readReplay, writeReplay } from "../../../../replays/index.ts";
import { type Summary, summaryOf } from "../../../../replays/summary.ts";
import { SIDES, type Side } from "../../../engine/index.ts";
import { orUndefined } from "../../../parsing/bad-input.ts";

export const REPLAY_KINDS = ["offline", "online", "watched", "imported"] as const;
export type ReplayKind = (typeof REPLAY_KINDS)[number];

/** What the library knows of a match that its file does not. */
export interface Metadata {
  readonly kind: ReplayKind;
  /** When it was played or imported, in milliseconds since 1970. */
  readonly keptAt: number;
  readonly isFavourite: boolean;
  /** The side that the player took online. The first release did not keep it. */
  readonly side?: Side;
}

/** One record of the database, whose version is this shape's too. */
export interface Entry extends Metadata {
  readonly id: string;
  /** Shared by all matches with one setup and seed, so that a match's earlier saves are quickly found. */
  readonly setupKey: string;
  readonly summary: Summary;
  /** The `.maai` file. */
  readonly bytes: Uint8Array;
}

export function setupKeyOf(setup: Replay["setup"]): string {
  return bytesToHex(digestOf(pack(setup)));
}

export function entryOf(replay: Replay, metadata: Metadata): Entry {
  const bytes = writeReplay(replay);
  const id = bytesToHex(bytes.subarray(-DIGEST_BYTES));
  return {
    ...metadata,
    id,
    setupKey: setupKeyOf(replay.setup),
    summary: summaryOf(replay),
    bytes,
  };
}

export function replayIn({ bytes }: Entry): Replay {
  return readReplay(bytes, "This replay");
}

/** Nothing for an entry that cannot be read. Opening it says why. */
export function setupIn(entry: Entry): Replay["setup"] | undefined {
  return orUndefined(() => replayIn(entry).setup);
}

function beginAlike(first: Uint16Array, second: Uint16Array): boolean {
  const frames = Math.min(first.length, second.length);
  for (let frame = 0; frame < frames; frame++) if (first[frame] !== second[frame]) return false;
  return true;
}

/** An entry that cannot be read matches nothing, and so is never written over. */
function isSameMatch(entry: Entry, replay: Replay): boolean {
  const inputs = orUndefined(() => replayIn(entry).inputs);
  return inputs !== undefined && SIDES.every((side) => beginAlike(inputs[side], replay.inputs[side]));
}

/**
 * The entry to store for `fresh`, given those with its setup. A match is known by its inputs, so a
 * reload, a second tab and a second import all lead to one entry, and the longest recording wins.
 */
export function merged(fresh: Entry, siblings: readonly Entry[]): Entry {
  const replay = replayIn(fresh);
  const known = siblings.find((entry) => isSameMatch(entry, replay));
  if (!known) {
    const isTaken = siblings.some(({ id }) => id === fresh.id);
    return isTaken ? { ...fresh, id: `${fresh.id}-${siblings.length}` } : fresh;
  }
  const starred = fresh.isFavourite && !known.isFavourite ? { ...known, isFavourite: true } : known;
  return known.summary.frames >= replay.frames
    ? starred
    : { ...starred, summary: fresh.summary, bytes: fresh.bytes };
}

export function newestFirst(a: Entry, b: Entry): number {
  return b.keptAt - a.keptAt || (a.id < b.id ? -1 : 1);
}
