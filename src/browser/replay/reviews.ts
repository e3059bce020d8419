// Has the coach review a match, off the page's thread, and keeps the reviews of the library's matches.

import type { DBSchema } from "idb";
import type { Replay } from "../../../replays/replay.ts";
import type { PlayerReview, Review } from "../../analysis/coach/review.ts";
import type { Pair } from "../../engine/index.ts";
import { inBackground } from "../background/background.ts";
import { databaseNamed } from "../storage/replay-library/database.ts";
import type { Entry } from "../storage/replay-library/entry.ts";

/** A worker with nothing to do. Its code is warm, and Reads stays solved in it. */
let idle: Worker | undefined;

/** Rejects if `signal` aborts it, or if the worker cannot be loaded. */
export function requestReview(
  replay: Replay,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Review> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle ?? new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
    idle = undefined;
    const fail = (): void => {
      worker.terminate();
      reject(signal.reason ?? new Error("The coach could not be loaded."));
    };
    signal.addEventListener("abort", fail);
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<number | Review>) => {
      if (typeof data === "number") return onProgress?.(data);
      signal.removeEventListener("abort", fail);
      idle?.terminate();
      idle = worker;
      resolve(data);
    };
    worker.postMessage(replay);
  });
}

interface Reviews extends DBSchema {
  reviews: { key: string; value: Pair<PlayerReview> };
}

/** Apart from the library, which it never changes. All that is in it can be worked out again. */
const withReviews = databaseNamed<Reviews>("maai.reviews", (fresh) => fresh.createObjectStore("reviews"));

/** This file's address changes with the worker's code, so a review by another version of the coach is not used. */
const keyOf = ({ id, summary }: Entry): string => `${id} ${summary.frames} ${import.meta.url}`;

export async function reviewOfEntry(entry: Entry, signal: AbortSignal): Promise<Pair<PlayerReview>> {
  const kept = await withReviews((database) => database.get("reviews", keyOf(entry))).catch(() => undefined);
  if (kept) return kept;
  const { players } = await requestReview(
    await inBackground("readReplay", entry.bytes, "This replay"),
    signal,
  );
  await withReviews((database) => database.put("reviews", players, keyOf(entry))).catch(() => {});
  return players;
}

export async function keepOnlyReviewsOf(entries: readonly Entry[]): Promise<void> {
  const wanted = new Set(entries.map(keyOf));
  await withReviews(async (database) => {
    for (const key of await database.getAllKeys("reviews"))
      if (!wanted.has(key)) await database.delete("reviews", key);
  }).catch(() => {});
}
