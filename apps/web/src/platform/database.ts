import type { SaveStore } from "@wordtangle/io";
import { createStore, del, promisifyRequest, type UseStore } from "idb-keyval";

/** A store that is opened late and inside a promise: where storage is blocked, opening throws. */
export function lazyStore(databaseName: string, storeName: string): UseStore {
  let opened: UseStore | undefined;
  return async (mode, action) => {
    opened ??= createStore(databaseName, storeName);
    return opened(mode, action);
  };
}

export const withStore: UseStore = lazyStore("wordtangle", "saves");

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Stores every text or none. */
export const writeAll: NonNullable<SaveStore["writeAll"]> = (entries) =>
  withStore("readwrite", (store) => {
    for (const [key, text] of entries) store.put(text, key);
    store.transaction.commit();
    return promisifyRequest<void>(store.transaction);
  });

/** Whether any key has this prefix. */
export const holdsAny = (prefix: string): Promise<boolean> =>
  withStore("readonly", async (store) => !!(await promisifyRequest(store.getKey(under(prefix)))));

/** Every key and text under a prefix, in any store. */
export const entriesIn = (from: UseStore, prefix: string): ReturnType<SaveStore["entries"]> =>
  from("readonly", async (store) => {
    const [keys, texts] = await Promise.all([
      promisifyRequest(store.getAllKeys(under(prefix))),
      promisifyRequest<string[]>(store.getAll(under(prefix))),
    ]);
    return keys.map((key, at) => [String(key), texts[at]!] as const);
  });

/** Text by key in IndexedDB. A prefix is read as a key range, so other keys cost nothing. */
export const database: SaveStore = {
  entries: (prefix) => entriesIn(withStore, prefix),
  list: (prefix) =>
    withStore("readonly", async (store) => {
      const keys = await promisifyRequest(store.getAllKeys(under(prefix)));
      return keys.map((key) => [String(key), ""] as const);
    }),
  write: (key, text) => writeAll([[key, text]]),
  writeAll,
  // What is removed has been replaced by a newer entry, so this can wait until the move is drawn.
  async remove(key) {
    setTimeout(() => del(key, withStore).catch(() => {}), 50);
  },
};
