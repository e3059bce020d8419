import { signal } from "@preact/signals";
import type { Replay } from "../../../replays/index.ts";
import { withDatabase } from "./database.ts";
import { type Entry, entryOf, type Kind, type Marks, merged, newestFirst } from "./entry.ts";

/** Matches that storage refused. They stay in the library until the page is closed. */
const unsaved = new Map<string, Entry>();

/** Rises with every change, in this tab or another. */
export const revision = signal(0);

const otherTabs = typeof window === "undefined" ? undefined : new BroadcastChannel("maai.library");
otherTabs?.addEventListener("message", () => revision.value++);

function announce(): void {
  revision.value++;
  otherTabs?.postMessage(null);
}

export function isUnsaved({ id }: Entry): boolean {
  return unsaved.has(id);
}

export function keptNow(kind: Kind): Marks {
  return { kind, keptAt: Date.now(), isFavourite: false };
}

export interface Kept {
  readonly entry: Entry;
  /** False if the library already had this match, or a beginning of it. */
  readonly isNew: boolean;
}

/** Never fails: ask `isUnsaved` whether the entry reached storage. */
export async function keep(replay: Replay, marks: Marks): Promise<Kept> {
  const fresh = entryOf(replay, marks);
  let siblings = [...unsaved.values()].filter(({ setupKey }) => setupKey === fresh.setupKey);
  let entry: Entry | undefined;
  try {
    await withDatabase(async (database) => {
      // One transaction, so that two tabs saving one match cannot both find it missing.
      const { store, done } = database.transaction("matches", "readwrite");
      const write = async (): Promise<void> => {
        const stored = await store.index("setupKey").getAll(fresh.setupKey);
        siblings = [...siblings, ...stored];
        entry = merged(fresh, replay, siblings);
        if (!stored.includes(entry)) await store.put(entry);
        unsaved.delete(entry.id);
      };
      await Promise.all([write(), done]);
    });
  } catch {
    entry ??= merged(fresh, replay, siblings);
    unsaved.set(entry.id, entry);
  }
  announce();
  const kept = entry ?? fresh;
  return { entry: kept, isNew: siblings.every(({ id }) => id !== kept.id) };
}

export interface Listing {
  /** Newest first. */
  readonly entries: readonly Entry[];
  readonly isBlocked: boolean;
}

export async function listEntries(): Promise<Listing> {
  const stored = await withDatabase((database) => database.getAll("matches")).catch(() => undefined);
  const entries = [...unsaved.values(), ...(stored ?? []).filter((entry) => !isUnsaved(entry))];
  return { entries: entries.sort(newestFirst), isBlocked: stored === undefined };
}

export async function findEntry(id: string): Promise<Entry | undefined> {
  return unsaved.get(id) ?? withDatabase((database) => database.get("matches", id)).catch(() => undefined);
}

/** Rejects if storage refuses. */
export async function setFavourite(id: string, isFavourite: boolean): Promise<void> {
  // Browsers clear storage that they were not asked to keep. Some ask the player, so it waits for a star.
  if (isFavourite) globalThis.navigator?.storage?.persist?.().catch(() => {});
  const held = unsaved.get(id);
  if (held) {
    unsaved.set(id, { ...held, isFavourite });
  } else {
    await withDatabase(async (database) => {
      const { store, done } = database.transaction("matches", "readwrite");
      await Promise.all([store.get(id).then((entry) => entry && store.put({ ...entry, isFavourite })), done]);
    });
  }
  announce();
}

/** Rejects if storage refuses. `restore` undoes it. */
export async function remove(id: string): Promise<void> {
  const removal = withDatabase((database) => database.delete("matches", id));
  await (unsaved.delete(id) ? removal.catch(() => {}) : removal);
  announce();
}

export async function restore(entry: Entry): Promise<void> {
  await withDatabase((database) => database.put("matches", entry)).catch(() => unsaved.set(entry.id, entry));
  announce();
}
