import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { NO_STORAGE } from "../stored.ts";
import type { Entry } from "./entry.ts";

const VERSION = 1;

let lastFailure: unknown;

/**
 * Gives a function that does some work on the database named. After any failure the next use opens it
 * afresh, since not every browser says when it has closed it.
 */
export function databaseNamed<Schema extends DBSchema>(
  name: string,
  createStores: (fresh: IDBPDatabase<Schema>) => void,
): <Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>) => Promise<Result> {
  type Connection = Promise<IDBPDatabase<Schema>>;
  let opened: Connection | undefined;

  function forget(connection: Connection): void {
    if (opened === connection) opened = undefined;
    connection.then(
      (database) => database.close(),
      () => {},
    );
  }

  function open(): Connection {
    const connection: Connection = openDB<Schema>(name, VERSION, {
      upgrade: createStores,
      // A newer Maai in another tab is waiting to upgrade it.
      blocking: () => forget(connection),
      // The browser has closed it, as it does when a site's data is cleared.
      terminated: () => forget(connection),
    });
    return connection;
  }

  return async (work) => {
    opened ??= open();
    const used = opened;
    try {
      return await work(await used);
    } catch (error) {
      lastFailure = error;
      forget(used);
      throw error;
    }
  };
}

interface Library extends DBSchema {
  matches: { key: string; value: Entry; indexes: { setupKey: string } };
}

export const withDatabase = databaseNamed<Library>("maai.library", (fresh) => {
  fresh.createObjectStore("matches", { keyPath: "id" }).createIndex("setupKey", "setupKey");
});

/** The cause of the last failure, as the start of a sentence. */
export function whyRefused(): string {
  const isNewer = lastFailure instanceof DOMException && lastFailure.name === "VersionError";
  return isNewer ? "Your replays are kept by a newer Maai, and this one needs updating" : NO_STORAGE;
}
