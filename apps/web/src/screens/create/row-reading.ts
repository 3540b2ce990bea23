import type { Message } from "@wordtangle/core";
import { type EntryOptions, type EntryReading, readEntry } from "@wordtangle/io";
import type { ListRow, SavedList } from "@wordtangle/io/library";
import { languageOf } from "./list-edits.ts";
import { createMessage } from "./messages.ts";

/** The start of a web address. */
export const ADDRESS = /^[<("']*(?:(?:https?|file):\/\/|www\.)\S/i;

/** The table has marks of its own for these. */
const SHOWN_ELSEWHERE = ["clue-empty", "clue-suggested"];

/** How a list's answers are spelled on tiles. */
export function spellingOf(list: SavedList): EntryOptions {
  const { foldAccents, dropArticles } = list.layout;
  return { foldAccents, dropArticles, language: languageOf(list) };
}

/** A row as a grid would have it. */
export function readRow({ text, clue }: ListRow, spelling: EntryOptions): EntryReading {
  if (!ADDRESS.test(text.trim())) return readEntry({ text, clue }, spelling);
  return { word: "", fault: createMessage("create.word-is-link"), warnings: [] };
}

const known = new WeakMap<ListRow, { spelling: string; warnings: readonly Message[] }>();

/** What the author should look at in a row. Only a row that has changed is read again. */
export function warningsOf(row: ListRow, list: SavedList): readonly Message[] {
  const options = spellingOf(list);
  const spelling = Object.values(options).join();
  if (known.get(row)?.spelling !== spelling) {
    const { warnings } = readRow(row, options);
    known.set(row, {
      spelling,
      warnings: warnings.filter(({ code }) => !SHOWN_ELSEWHERE.includes(code)),
    });
  }
  return known.get(row)!.warnings;
}
