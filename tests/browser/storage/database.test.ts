import "fake-indexeddb/auto";
import { forceCloseDatabase } from "fake-indexeddb";
import { deleteDB, openDB, unwrap } from "idb";
import { afterEach, expect, test } from "vitest";
import { whyRefused, withDatabase } from "../../../src/browser/storage/replay-library/database.ts";

const count = () => withDatabase((database) => database.count("matches"));
afterEach(() => deleteDB("maai.library"));

test("after the browser closes the database, the very next use succeeds", async () => {
  const connection = await withDatabase(async (database) => unwrap(database));
  const closed = new Promise((resolve) => connection.addEventListener("close", resolve));
  forceCloseDatabase(connection);
  await closed;
  expect(await count()).toBe(0);
});

test("a newer Maai may upgrade the database, and this one then leaves it alone and says why", async () => {
  await withDatabase((database) => database.put("matches", { id: "old" }));
  const newer = await openDB("maai.library", 2);
  await expect(withDatabase((database) => database.clear("matches"))).rejects.toThrow();
  expect(whyRefused()).toMatch(/newer Maai/);
  expect(await newer.getAll("matches")).toEqual([{ id: "old" }]);
  newer.close();
});
