import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { NO_STORAGE } from "../stored.ts";
import type { Entry } from "./entry.ts";

interface Schema extends DBSchema {
  matches: { key: string; value: Entry; indexes: { setupKey: string } };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;

let opened: Promise<Database> | undefined;
let lastFailure: unknown;

function forget(connection: Promise<Database>): void {
  if (opened === connection) opened = undefined;
  connection.then(
    (database) => database.close(),
    () => {},
  );
}

function open(): Promise<Database> {
  const connection: Promise<Database> = openDB<Schema>("maai.library", VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("matches", { keyPath: "id" }).createIndex("setupKey", "setupKey");
    },
    // A newer Maai in another tab is waiting to upgrade it.
    blocking: () => forget(connection),
    // The browser has closed it, as it does when a site's data is cleared.
    terminated: () => forget(connection),
  });
  return connection;
}

/** After any failure the next use opens it afresh, since not every browser says when it has closed it. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  opened ??= open();
  const used = opened;
  try {
    return await work(await used);
  } catch (error) {
    lastFailure = error;
    forget(used);
    throw error;
  }
}

/** The cause of the last failure, as the start of a sentence. */
export function whyRefused(): string {
  const isNewer = lastFailure instanceof DOMException && lastFailure.name === "VersionError";
  return isNewer ? "Your replays are kept by a newer Maai, and this one needs updating" : NO_STORAGE;
}
