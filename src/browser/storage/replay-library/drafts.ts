// A match is saved as a draft while it is played: a head, and a record for each ten seconds. A save writes
// the head and the last record, so its cost does not depend on the length of the match.

import type { DBSchema } from "idb";
import type { Recorder, Replay } from "../../../../replays/index.ts";
import { PART_FRAMES } from "../../../../replays/replay.ts";
import { type Pair, pairOf, SIDES } from "../../../engine/index.ts";
import { databaseNamed } from "./database.ts";
import type { Metadata } from "./entry.ts";

interface Head extends Omit<Replay, "inputs" | "trace" | "checkpoints"> {
  readonly metadata: Metadata;
}

interface Part {
  readonly inputs: Pair<Uint16Array>;
  readonly trace: Uint8Array;
  readonly checkpoint: number;
}

interface Drafts extends DBSchema {
  heads: { key: string; value: Head };
  parts: { key: [string, number]; value: Part };
}

const STORES = ["heads", "parts"] as const;

const withDrafts = databaseNamed<Drafts>("maai.drafts", (fresh) => {
  for (const store of STORES) fresh.createObjectStore(store);
});

const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Adds what the draft lacks, which is everything if another tab has taken it. Rejects if storage refuses. */
export function extendDraft(id: string, recorder: Recorder, metadata: Metadata): Promise<unknown> {
  return withDrafts((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const write = async (): Promise<void> => {
      const saved = await transaction.objectStore("heads").get(id);
      const firstPart = Math.floor((saved?.frames ?? 0) / PART_FRAMES);
      const { inputs, trace, checkpoints, ...head } = recorder.since(firstPart);
      for (const [index, checkpoint] of checkpoints.entries()) {
        const span = [index * PART_FRAMES, (index + 1) * PART_FRAMES] as const;
        const part = { inputs: pairOf((side) => inputs[side].slice(...span)), trace: trace.slice(...span) };
        await transaction.objectStore("parts").put({ ...part, checkpoint }, [id, firstPart + index]);
      }
      await transaction.objectStore("heads").put({ ...head, metadata }, id);
    };
    return Promise.all([write(), transaction.done]);
  });
}

export function draftIds(): Promise<string[]> {
  return withDrafts((database) => database.getAllKeys("heads"));
}

export async function readDraft(id: string): Promise<{ replay: Replay; metadata: Metadata } | undefined> {
  const [saved, parts] = await withDrafts((database) => {
    const transaction = database.transaction(STORES);
    return Promise.all([
      transaction.objectStore("heads").get(id),
      transaction.objectStore("parts").getAll(partsOf(id)),
    ]);
  });
  if (!saved) return undefined;
  const { metadata, ...head } = saved;
  const inputs = pairOf(() => new Uint16Array(head.frames));
  const trace = new Uint8Array(head.frames);
  parts.forEach((part, index) => {
    for (const side of SIDES) inputs[side].set(part.inputs[side], index * PART_FRAMES);
    trace.set(part.trace, index * PART_FRAMES);
  });
  return { metadata, replay: { ...head, inputs, trace, checkpoints: parts.map((part) => part.checkpoint) } };
}

/** Deletes a draft, unless it has grown past the frames that the library now holds. */
export function discardDraft(id: string, savedFrames: number): Promise<unknown> {
  return withDrafts((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const discard = async (): Promise<void> => {
      const saved = await transaction.objectStore("heads").get(id);
      if (!saved || saved.frames > savedFrames) return;
      await transaction.objectStore("heads").delete(id);
      await transaction.objectStore("parts").delete(partsOf(id));
    };
    return Promise.all([discard(), transaction.done]);
  });
}
