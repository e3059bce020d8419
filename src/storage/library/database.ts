import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry } from "./entry.ts";

interface Schema extends DBSchema {
  matches: { key: string; value: Entry; indexes: { setupKey: string } };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database = await openDB<Schema>("maai.library", VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("matches", { keyPath: "id" }).createIndex("setupKey", "setupKey");
    },
    // A newer Maai in another tab is waiting to upgrade it.
    blocking() {
      database.close();
      opened = undefined;
    },
  });
  return database;
}

/** After any failure the next use opens it afresh, since the browser may have closed it. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  opened ??= open();
  const used = opened;
  try {
    return await work(await used);
  } catch (error) {
    if (opened === used) opened = undefined;
    used.then(
      (database) => database.close(),
      () => {},
    );
    throw error;
  }
}
