import type { SaveStore } from "@wordtangle/io";
import { createStore, del, promisifyRequest, type UseStore } from "idb-keyval";

let opened: UseStore | undefined;

// Opened late and inside a promise: where storage is blocked, merely asking for it throws.
const withStore: UseStore = async (mode, action) => {
  opened ??= createStore("wordtangle", "saves");
  return opened(mode, action);
};

/** Text by key in IndexedDB. A prefix is read as a key range, so other keys cost nothing. */
export const database: SaveStore = {
  entries: (prefix) =>
    withStore("readonly", async (store) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, texts] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range)),
      ]);
      return keys.map((key, at) => [String(key), texts[at]] as const);
    }),
  write: (key, text) =>
    withStore("readwrite", (store) => {
      store.put(text, key);
      store.transaction.commit();
      return promisifyRequest<void>(store.transaction);
    }),
  // A spare copy is harmless, so it is cleared away after the move has been drawn.
  async remove(key) {
    setTimeout(() => del(key, withStore).catch(() => {}), 50);
  },
};
