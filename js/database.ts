// IndexedDB as shelves of values under text keys.

const SHELVES = ["pictures", "results", "tables"] as const;
export type Shelf = (typeof SHELVES)[number];

let opened: Promise<IDBDatabase> | undefined;

/** Lists a shelf's keys that start with some text. */
export function keys(shelf: Shelf, prefix: string): Promise<IDBValidKey[]> {
  return run(shelf, "readonly", (store) => store.getAllKeys(starting(prefix)));
}

/** Reads the values of those keys. */
export function values(shelf: Shelf, prefix: string): Promise<unknown[]> {
  return run(shelf, "readonly", (store) => store.getAll(starting(prefix)));
}

/** Writes all of some entries, or none. */
export async function put(
  shelf: Shelf,
  entries: [string, unknown][],
): Promise<void> {
  await run(
    shelf,
    "readwrite",
    (store) =>
      entries.map(([key, value]) => store.put(value, key)).at(-1) ??
      store.count(),
  );
}

/** Deletes the keys that start with some text. */
export function remove(shelf: Shelf, prefix: string): Promise<undefined> {
  return run(shelf, "readwrite", (store) => store.delete(starting(prefix)));
}

/** Runs one transaction, and gives its last request's result once it is safe. */
async function run<T>(
  shelf: Shelf,
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => { result: T },
): Promise<T> {
  opened ??= open();
  const transaction = (await opened).transaction(shelf, mode);
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const request = work(transaction.objectStore(shelf));
      transaction.oncomplete = () => resolve(request.result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/** Opens the database, and gives way whenever a newer release wants it. */
function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("rearrange", 1);
    request.onerror = request.onblocked = () => reject(request.error);
    request.onupgradeneeded = () => {
      for (const shelf of SHELVES) request.result.createObjectStore(shelf);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        opened = undefined;
      };
      resolve(database);
    };
  });
}

/** Makes the range of the keys that start with some text. */
function starting(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}
