import { refuse } from "@wordtangle/core";
import { END_OF_TIME } from "../formats/fields.ts";
import type { KeyedText } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { ListStore } from "./list-store.ts";
import { LIBRARY_LIMITS } from "./saved-list.ts";

/** A set that was handed out from a list, and what pupils have handed in. */
export interface HandedOut {
  readonly listId: string;
  /** The set's code. It holds the games as they were then, whatever has become of the list. */
  readonly code: string;
  /** When it was last handed out, in milliseconds since 1970. */
  readonly at: number;
  /** Result codes, the earliest first, each once. */
  readonly results: readonly string[];
}

/** A stored set or result: its time and its code. */
const NOTED = /^\[(\d+),"(.+)"\]$/;

/** Whether text could be the code of a set or a result. The library does not look inside one. */
export function isCode(text: string): boolean {
  return text.length <= LIBRARY_LIMITS.codeCharacters && /^[\w.~-]+$/.test(text);
}

function noted(key: string, at: number, code: string): KeyedText {
  if (!isCode(code)) refuse("library.not-a-code", {}, "That is not the code of a set or a result.");
  return [key, JSON.stringify([at, code])];
}

/** The entry that records a set. */
export function setEntry(listId: string, code: string, at: number): KeyedText {
  return noted(`sets/${listId}/${fingerprint(code)}`, at, code);
}

/** The entry that records a result. Each has a key of its own, so two tabs cannot lose one. */
export function resultEntry(listId: string, setCode: string, code: string, at: number): KeyedText {
  return noted(`results/${listId}/${fingerprint(setCode)}/${fingerprint(code)}`, at, code);
}

/** The sets of one list or of all, the latest first. */
export async function readSets(store: ListStore, listId?: string): Promise<HandedOut[]> {
  const read = async (folder: string) => {
    const entries = await store.entries(listId ? `${folder}/${listId}/` : `${folder}/`);
    return entries
      .flatMap(([key, text]) => {
        const [, list = "", set] = key.split("/");
        const [, at, code = ""] = NOTED.exec(text) ?? [];
        // A damaged entry that went into a backup would keep its whole list from being restored.
        const isSound = isCode(code) && Number(at) <= END_OF_TIME;
        return isSound ? { list, set: `${list}/${set}`, at: Number(at), code } : [];
      })
      .sort((a, b) => a.at - b.at);
  };
  const [sets, results] = await Promise.all([read("sets"), read("results")]);
  const codes = new Map(sets.map(({ set }) => [set, [] as string[]]));
  for (const { set, code } of results) codes.get(set)?.push(code);
  return sets
    .reverse()
    .map(({ list, set, at, code }) => ({ listId: list, code, at, results: codes.get(set)! }));
}

/** The entries that would add a set and its results to those that a list has already. */
export function missingEntries(
  { listId, code, at, results }: HandedOut,
  known: readonly HandedOut[],
  now: number,
): KeyedText[] {
  const set = known.find((each) => each.code === code);
  const kept = new Set(set?.results);
  const fresh = [...new Set(results)].filter((result) => !kept.has(result));
  // The times keep results that arrive together in their order.
  const entries = fresh.map((result, order) => resultEntry(listId, code, result, now + order));
  return set ? entries : [setEntry(listId, code, at), ...entries];
}
