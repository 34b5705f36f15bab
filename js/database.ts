// IndexedDB as object stores of values under text keys (docs/stored-data.md).

import { type IDBPDatabase, openDB, unwrap, wrap } from "idb";

const VERSION = 2;
/** Version 1 lacks the last. */
const STORES = ["pictures", "results", "tables", "deleted"] as const;
/** Safari has been known never to answer a request to open. */
const PATIENCE_MS = 4000;

export type Store = (typeof STORES)[number];
type Entry = [key: string, value: unknown];

let opened: Promise<IDBPDatabase> | undefined;

/** Reads a key's value. */
export function get(store: Store, key: string): Promise<unknown> {
  return run([store], "readonly", (open) => wrap(open(store).get(key)));
}

/** Reads up to so many of the keys with a prefix, after a key. */
export function keys(
  store: Store,
  prefix: string,
  after: string | undefined,
  most: number,
): Promise<IDBValidKey[]> {
  const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, !!after);
  return run([store], "readonly", (open) =>
    wrap(open(store).getAllKeys(range, most)),
  );
}

/** Reads the values of some keys. */
export function getMany(store: Store, keys: string[]): Promise<unknown[]> {
  return run([store], "readonly", (open) =>
    Promise.all(keys.map((key) => wrap(open(store).get(key)))),
  );
}

/** Counts the keys with a prefix, off the page's thread. */
export function count(store: Store, prefix: string): Promise<number> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return run([store], "readonly", (open) => wrap(open(store).count(range)));
}

/** Lists the different first words of a store's keys, in order. */
export function firstWords(store: Store): Promise<string[]> {
  return run([store], "readonly", async (open) => {
    const words: string[] = [];
    for (let from = ""; ; from = `${words.at(-1)} \uffff`) {
      const range = IDBKeyRange.lowerBound(from, true);
      const key = await wrap(open(store).getKey(range));
      if (typeof key !== "string") return words;
      words.push(key.replace(/ .*/s, ""));
    }
  });
}

/** Writes all of some entries, or none. */
export function put(store: Store, entries: Entry[]): Promise<void> {
  return run([store], "readwrite", async (open) => {
    for (const [key, value] of entries) open(store).put(value, key);
  });
}

/** Removes a key. */
export function remove(store: Store, key: string): Promise<void> {
  return run([store], "readwrite", (open) => wrap(open(store).delete(key)));
}

/** Moves values from their old keys in one store to new keys in another: all, or none. */
export function rename(
  from: Store,
  to: Store,
  keys: [old: string, new: string][],
): Promise<void> {
  return run([from, to], "readwrite", async (open) => {
    for (const [old, key] of keys) {
      const value = await wrap(open(from).get(old));
      if (value === undefined) continue;
      open(from).delete(old);
      open(to).put(value, key);
    }
  });
}

/** Writes each batch that a function gives, and keeps none if it throws. */
export function putBatches(
  store: Store,
  next: () => Entry[] | undefined,
): Promise<void> {
  return run([store], "readwrite", async (open) => {
    for (let batch = next(); batch; batch = next()) {
      for (const [key, value] of batch) open(store).put(value, key);
      // Only the wait for a request lets the page draw and yet keeps a transaction.
      await wrap(open(store).getKey(""));
    }
  });
}

/**
 * Asks the browser to keep the site's data. It may well say no. Firefox would put the
 * question to the player with no explanation, so there only the home screen's button asks.
 */
export function persist(): void {
  if (navigator.userAgent.includes("Firefox/")) return;
  isPersistent(true).catch(() => {});
}

/** Says whether the browser has promised to keep the site's data, perhaps asking it to. */
export async function isPersistent(asks: boolean): Promise<boolean> {
  return asks ? navigator.storage.persist() : navigator.storage.persisted();
}

/** Runs one transaction, and gives its work's result once that is safe. */
async function run<T>(
  stores: Store[],
  mode: IDBTransactionMode,
  work: (open: (store: Store) => IDBObjectStore) => Promise<T>,
): Promise<T> {
  opened ??= connect();
  const connection = opened;
  try {
    const transaction = (await connection).transaction(stores, mode);
    // Plain stores spare each write a promise of its own.
    const plain = unwrap(transaction);
    const result = work((store) => plain.objectStore(store)).catch((error) => {
      if (!plain.error) plain.abort();
      throw error;
    });
    return (await Promise.all([result, transaction.done]))[0];
  } catch (error) {
    // The next call tries a new connection.
    disconnect(connection);
    throw error;
  }
}

/** Opens the database, and gives way whenever a newer release wants it. */
function connect(): Promise<IDBPDatabase> {
  const connection = new Promise<IDBPDatabase>((resolve, reject) => {
    const opening = openDB("rearrange", VERSION, {
      upgrade(database) {
        for (const store of STORES) {
          if (database.objectStoreNames.contains(store)) continue;
          database.createObjectStore(store);
        }
      },
      blocking: () => disconnect(connection),
      terminated: () => disconnect(connection),
    });
    const timer = setTimeout(() => {
      reject(new Error("The database did not open."));
      disconnect(opening);
    }, PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  return connection;
}

/** Closes a connection once its transactions have ended. */
function disconnect(connection: Promise<IDBPDatabase>): void {
  if (opened === connection) opened = undefined;
  connection.then((database) => database.close()).catch(() => {});
}
