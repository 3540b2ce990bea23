import { expose } from "../../platform/workers/remote.ts";
import type { Draft } from "./draft.ts";
import { makeFromRows } from "./make-from-rows.ts";
import { readSource } from "./read-source.ts";

const NO_DEFINITIONS =
  "Suggested clues are not on this device yet. Go online, or give every word a clue.";

const api = {
  readSource,
  makeFromRows: (table: Pick<Draft, "rows" | "title" | "layout">) =>
    makeFromRows(table, (done, total) => postMessage({ done, total })).catch((error) => {
      // A dynamic import that cannot be fetched fails with a TypeError.
      throw error instanceof TypeError ? new Error(NO_DEFINITIONS) : error;
    }),
};

/** What the maker's worker offers. While it makes games, it also posts its progress. */
export type MakerApi = typeof api;

expose(api);
