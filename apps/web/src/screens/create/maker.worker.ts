import { InputError } from "@wordtangle/core";
import {
  arrange,
  flawsOf,
  makeFromRows,
  openSource,
  readPastedRows,
} from "@wordtangle/io/internal/library";
import { readSource, type SavedList } from "@wordtangle/io/library";
import { type ClueContext, clueSenses } from "@wordtangle/io/make";
import { expose } from "../../platform/workers/remote.ts";
import { createMessage } from "./messages.ts";

/** A dynamic import that cannot be fetched fails with a TypeError. */
function explainOffline(error: unknown): never {
  throw error instanceof TypeError ? new InputError(createMessage("create.clues-offline")) : error;
}

const api = {
  arrange,
  flawsOf,
  openSource,
  readSource,
  readPastedRows,
  clueSenses: (word: string, context: ClueContext) =>
    clueSenses(word, context).catch(explainOffline),
  makeFromRows: (list: SavedList) =>
    makeFromRows(list, (done, total) => postMessage({ done, total })).catch(explainOffline),
};

/** What the maker's worker offers. While it makes games, it also posts its progress. */
export type MakerApi = typeof api;

expose(api);
