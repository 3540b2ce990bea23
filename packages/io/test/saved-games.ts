import { formatOf, GameSaver, SavedGames, type SaveStore } from "../src/index.ts";
import { openSave, readSave } from "../src/progress/save-codec.ts";
import { memoryStore } from "./stores.ts";

/** Reads a save of any game, without replaying it. */
export function parseSave(text: string) {
  const opened = openSave(text);
  return readSave(opened, formatOf(opened.kind));
}

/** A store in memory with the optional methods too, which notes each prefix that is read. */
export function listingStore() {
  const store = memoryStore();
  const read: string[] = [];
  return {
    ...store,
    read,
    entries(prefix: string) {
      read.push(prefix);
      return store.entries(prefix);
    },
    list: async (prefix: string) =>
      (await store.entries(prefix)).map(([key, text]) => [key, String(text.length)] as const),
    async writeAll(entries: readonly (readonly [string, string])[]) {
      for (const [key, text] of entries) store.files.set(key, text);
    },
  };
}

let clock = Date.parse("2026-12-25T12:00");

/** Saved games over a store, with a clock that always moves on and a list of the warnings. */
export function keeper<Store extends SaveStore>(
  store: Store = listingStore() as never,
  now = () => clock++,
) {
  const warnings: string[] = [];
  const games = new SavedGames(new GameSaver(store, { warn: (text) => warnings.push(text), now }));
  return { games, warnings, store };
}

export const refuse = (): Promise<never> => Promise.reject(new Error("The disk is broken."));
