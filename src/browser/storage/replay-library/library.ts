import { signal } from "@preact/signals";
import type { Replay } from "../../../../replays/index.ts";
import { inBackground } from "../../background/background.ts";
import { askToPersist } from "../stored.ts";
import { withDatabase } from "./database.ts";
import { discardDraft, draftIds, readDraft } from "./drafts.ts";
import { type Entry, type Metadata, newestFirst, type ReplayKind } from "./entry.ts";

/** The page stands still while a batch is unpacked. */
const BATCH_ENTRIES = 50;
/** An import changes the library many times a second. It is listed again once that has settled. */
const SETTLE_MS = 40;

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

export function metadataNow(kind: ReplayKind): Metadata {
  return { kind, keptAt: Date.now(), isFavourite: false };
}

export interface Saved {
  readonly entry: Entry;
  /** What the library gained: a match, more of one whose beginning it had, or nothing. */
  readonly change: "added" | "lengthened" | "none";
}

const stateOf = (entries: readonly Entry[]): string =>
  entries.map(({ id, summary, isFavourite }) => `${id} ${summary.frames} ${isFavourite}`).join();

/** Stores the entry and gives true, unless the matches with its setup are no longer those `seen`. */
function putUnlessChanged(entry: Entry, seen: readonly Entry[]): Promise<boolean> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("matches", "readwrite");
    const write = async (): Promise<boolean> => {
      if (stateOf(await store.index("setupKey").getAll(entry.setupKey)) !== stateOf(seen)) return false;
      if (!seen.some((each) => stateOf([each]) === stateOf([entry]))) await store.put(entry);
      return true;
    };
    return (await Promise.all([write(), done]))[0];
  });
}

/** Never fails: ask `isUnsaved` whether the entry reached storage. */
export async function saveEntry(fresh: Entry): Promise<Saved> {
  const stored = await withDatabase((database) =>
    database.getAllFromIndex("matches", "setupKey", fresh.setupKey),
  ).catch(() => []);
  const siblings = [
    ...[...unsaved.values()].filter(({ setupKey }) => setupKey === fresh.setupKey),
    ...stored,
  ];
  const entry = siblings.length > 0 ? await inBackground("merged", fresh, siblings) : fresh;
  try {
    // Another tab may have saved this same match while it was being compared.
    if (!(await putUnlessChanged(entry, stored))) return saveEntry(fresh);
    unsaved.delete(entry.id);
  } catch {
    unsaved.set(entry.id, entry);
  }
  void askToPersist();
  announce();
  const before = siblings.find(({ id }) => id === entry.id);
  if (!before) return { entry, change: "added" };
  return { entry, change: before.summary.frames < entry.summary.frames ? "lengthened" : "none" };
}

export async function saveReplay(replay: Replay, metadata: Metadata): Promise<Saved> {
  return saveEntry(await inBackground("entryOf", replay, metadata));
}

/** Drafts that are in `unsaved`. Taking one again would announce it again, without end. */
const refusedDrafts = new Set<string>();
let recovery = Promise.resolve();

async function recoverEachDraft(): Promise<void> {
  for (const id of await draftIds()) {
    const draft = refusedDrafts.has(id) ? undefined : await readDraft(id);
    if (!draft) continue;
    const { entry } = await saveReplay(draft.replay, draft.metadata);
    if (isUnsaved(entry)) refusedDrafts.add(id);
    else await discardDraft(id, draft.replay.frames);
  }
}

/** Takes in the matches that closed tabs left, and those still being played as far as they have got. */
export function recoverDrafts(): Promise<void> {
  recovery = recovery.then(recoverEachDraft).catch(() => {});
  return recovery;
}

function readAll(): Promise<Entry[]> {
  return withDatabase(async (database) => {
    const entries: Entry[] = [];
    for (let after: IDBKeyRange | undefined; ; ) {
      const batch = await database.getAll("matches", after, BATCH_ENTRIES);
      entries.push(...batch);
      if (batch.length < BATCH_ENTRIES) return entries;
      after = IDBKeyRange.lowerBound(batch[BATCH_ENTRIES - 1].id, true);
    }
  });
}

export interface Listing {
  /** Newest first. */
  readonly entries: readonly Entry[];
  readonly isBlocked: boolean;
}

export async function listEntries(): Promise<Listing> {
  await recoverDrafts();
  const stored = await readAll().catch(() => undefined);
  const entries = [...unsaved.values(), ...(stored ?? []).filter((entry) => !isUnsaved(entry))];
  return { entries: entries.sort(newestFirst), isBlocked: stored === undefined };
}

/** Lists the library now, and again after each change. Returns the function that stops it. */
export function followLibrary(onListing: (listing: Listing) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = revision.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(() => listEntries().then(onListing), timer ? SETTLE_MS : 0);
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

export async function findEntry(id: string): Promise<Entry | undefined> {
  return unsaved.get(id) ?? withDatabase((database) => database.get("matches", id)).catch(() => undefined);
}

/** Rejects if storage refuses. */
export async function setFavourite(id: string, isFavourite: boolean): Promise<void> {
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
