import { vi } from "vitest";

/** A browser with empty storage. Each `openTab()` loads the modules afresh, as a new tab does. */
export function newBrowser() {
  const items = new Map();
  const listeners = [];
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  vi.stubGlobal("addEventListener", (_type, listener) => listeners.push(listener));
  return {
    items,
    async announce(key) {
      for (const listener of listeners) listener({ key });
      await Promise.resolve();
    },
    async openTab() {
      vi.resetModules();
      return {
        ...(await import("../../../src/browser/storage/backup.ts")),
        ...(await import("../../../src/browser/storage/player-data/profile.ts")),
        ...(await import("../../../src/browser/storage/own-fighters.ts")),
        ...(await import("../../../src/browser/storage/player-data/progress.ts")),
        ...(await import("../../../src/browser/storage/player-data/fighters.ts")),
        ...(await import("../../../src/browser/storage/player-data/choices.ts")),
        ...(await import("../../../src/browser/storage/player-data/rules.ts")),
        ...(await import("../../../src/browser/storage/player-data/settings.ts")),
        ...(await import("../../../src/browser/notices.ts")),
      };
    },
  };
}
