import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { fixture, golden } from "../../replays/samples.ts";
import { newBrowser } from "./browser-storage.ts";

afterEach(() => vi.unstubAllGlobals());

async function tabWhere(persist) {
  vi.stubGlobal("navigator", { storage: persist && { persisted: async () => false, persist } });
  const tab = await newBrowser().openTab();
  return {
    ...tab,
    ...(await import("../../../src/browser/storage/stored.ts")),
    ...(await import("../../../src/browser/storage/replay-library/library.ts")),
  };
}

test.each([
  ["a match", (tab) => tab.saveReplay(golden("timeout"), tab.metadataNow("offline"))],
  ["a lesson", (tab) => tab.completeLesson("guard")],
  ["a backup", (tab) => tab.readBackup(fixture("backup-v1.json"), "b.json").restore()],
])("the browser is asked to keep its storage once there is %s to lose, and only once", async (_, gain) => {
  const persist = vi.fn(async () => true);
  const tab = await tabWhere(persist);
  tab.changeSettings({ blood: false });
  await tab.listEntries();
  expect(persist).not.toHaveBeenCalled();
  await gain(tab);
  await gain(tab);
  await vi.waitFor(() => expect(tab.isPersistent.value).toBe(true));
  expect(persist).toHaveBeenCalledTimes(1);
});

test.each([
  ["refuses", async () => false],
  ["fails", () => Promise.reject(new TypeError("No storage"))],
  ["cannot be asked", undefined],
])("a browser that %s has not agreed", async (_, persist) => {
  const tab = await tabWhere(persist);
  await tab.askToPersist();
  expect(tab.isPersistent.value).toBe(false);
});

test("restoring a backup names the parts that storage had no room for", async () => {
  const tab = await tabWhere();
  const { setItem } = localStorage;
  localStorage.setItem = (key, text) => {
    if (key === "maai.fighters") throw new DOMException("Full", "QuotaExceededError");
    setItem(key, text);
  };
  const backup = tab.readBackup(fixture("backup-v1.json"), "b.json");
  expect(backup.restore()).toEqual(["fighters"]);
  localStorage.setItem = setItem;
  expect(backup.restore()).toEqual([]);
});
