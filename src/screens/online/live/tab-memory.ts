import type { Vault } from "../../../online/match/reads-picks.ts";
import { type Memory, readMemory } from "../../../online/memory.ts";

const ROOM = "maai.room";
const PICKS = "maai.room.picks";
/** Set while a page has the room open. A duplicated tab inherits it, and so knows to leave the seat alone. */
const IN_USE = "maai.room.inUse";

/** Without storage the room still works, but does not outlast a reload. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function remember(memory: Memory, isInUse: boolean): void {
  withStorage((storage) => {
    storage.setItem(ROOM, JSON.stringify(memory));
    storage.setItem(IN_USE, String(isInUse));
  });
}

export const tabVault: Vault = {
  read: () => withStorage((storage) => storage.getItem(PICKS)),
  write: (text) => withStorage((storage) => storage.setItem(PICKS, text)),
};

export function forget(): void {
  withStorage((storage) => storage.removeItem(ROOM));
}

export function recall(): Memory | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return withStorage((storage) => {
    // A page that crashed never let go, but is reloaded.
    const isCopy = storage.getItem(IN_USE) === "true" && load?.type !== "reload";
    return isCopy ? undefined : readMemory(storage.getItem(ROOM));
  });
}
