import { type Message, message } from "@wordtangle/core";
import { checkWritten } from "@wordtangle/core/internal";
import { type EntryOptions, type EntryReading, readEntry } from "../word-list/entry.ts";
import { languageOf } from "./list-edits.ts";
import type { ListRow, SavedList } from "./saved-list.ts";

/** The start of a web address. */
export const ADDRESS: RegExp = /^[<("']*(?:(?:https?|file):\/\/|www\.)\S/i;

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
  const fault = message("create.word-is-link", {}, "This is a link, and not a word.");
  return { word: "", fault, warnings: [] };
}

type Reading = Pick<EntryReading, "word" | "written" | "warnings">;

const known = new WeakMap<ListRow, Reading & { readonly spelling: string }>();

/** Only a row that has changed is read again. */
function latestReading(row: ListRow, options: EntryOptions): Reading {
  const spelling = Object.values(options).join();
  if (known.get(row)?.spelling !== spelling) {
    const { word, written, warnings } = readRow(row, options);
    const shown = warnings.filter(({ code }) => !SHOWN_ELSEWHERE.includes(code));
    known.set(row, { spelling, word, written, warnings: shown });
  }
  return known.get(row)!;
}

/** What the author should look at in a row. */
export function warningsOf(row: ListRow, list: SavedList): readonly Message[] {
  return latestReading(row, spellingOf(list)).warnings;
}

/** A row's written form, unless the row has become another word since these tiles were laid. */
export function writtenIn(
  row: ListRow,
  tiles: readonly string[],
  options: EntryOptions,
): string | undefined {
  const { word, written } = latestReading(row, options);
  return word === tiles.join("") || !checkWritten(tiles, written) ? written : undefined;
}

/** Each row's answer with its tiles, and then the hidden words. */
export function givenWords(list: SavedList): { text: string; word?: string }[] {
  const spelling = spellingOf(list);
  return [
    ...list.rows.map((row) => ({ text: row.text, word: latestReading(row, spelling).word })),
    ...list.layout.threads.map(({ word }) => ({ text: word })),
  ];
}
