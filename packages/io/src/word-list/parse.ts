import type { Source } from "../text/decode.ts";
import { decodeList } from "./bytes/decode-list.ts";
import { likelyEncodings } from "./bytes/detector.ts";
import { dictionaryOf, readText } from "./read.ts";
import type { WordList, WordListOptions } from "./word-list.ts";

// These are synchronous, so they import the large detector of encodings at once. The apps use read.ts.

/**
 * Reads a word list in whatever form its text comes: plain, typed, CSV, Markdown, Quizlet or Anki.
 * Throws an `AmbiguousColumnsError` when the columns must be chosen, and a `FileError` for a list
 * that has no usable entry or is past a limit. `readWordList` also reads office files, structured
 * formats such as JSON, and groups.
 */
export function parseWordList(source: Source, options: WordListOptions = {}): WordList {
  const settings = { ...options, file: options.file ?? "The word list" };
  const list = readText(decodeList(source, settings, likelyEncodings), settings);
  const { title, entries, columns, answerColumn, clueColumn } = list;
  const doubts = list.warnings.filter(({ line }) => line === undefined);
  return {
    ...(title ? { title } : {}),
    entries,
    skipped: list.skipped.map(({ detail: _, ...row }) => row),
    columns,
    answerColumn,
    clueColumn,
    notes: [...list.notes, ...doubts.map((doubt) => doubt.message)],
  };
}

/**
 * Reads the same lists as `parseWordList`, and returns their distinct answers in lower case. Where
 * several columns could be the answers, it takes the likeliest.
 */
export function parseDictionary(source: Source, options: WordListOptions = {}): string[] {
  const settings = { ...options, file: options.file ?? "The dictionary" };
  return dictionaryOf(decodeList(source, settings, likelyEncodings), settings);
}
