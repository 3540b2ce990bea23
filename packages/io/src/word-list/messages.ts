import type { Message, NoValues } from "@wordtangle/core";
import type { ListColumn } from "./word-list.ts";

/** Why a column was picked. */
export type ColumnReason =
  | "asked"
  | "name"
  | "single-words"
  | "first-words"
  | "fewer-numerals"
  | "reads-as-clues"
  | "nearest";

/** The messages of reading word lists. Text from a list is printable, and cut short if long. */
export interface ListMessages {
  // The list cannot be read.
  "list.other-format": { format: "json" | "markup" | "game" };
  "list.too-many-entries": { limit: number };
  "list.no-words": { first?: { line: number; text: string; cause: Message } };
  "list.bad-separator": { separator: string };
  "list.no-such-column": { wanted: string; columns: readonly ListColumn[] };
  "list.column-used-twice": { column: ListColumn };
  "list.ambiguous-columns": {
    hold: "words" | "phrases";
    columns: readonly ListColumn[];
    rows?: readonly string[];
  };
  "list.unknown-encoding": { encoding: string };
  "list.wrong-encoding": { encoding: string };
  "list.no-such-sheet": { wanted: string; sheets: readonly string[] };
  "list.office-damaged": NoValues;
  "list.office-unknown": NoValues;
  "list.office-locked": NoValues;
  "list.office-too-large": { megabytes: number };
  "list.too-intricate": NoValues;
  "list.file-locked": NoValues;
  "list.anki-package": NoValues;
  // A row is skipped.
  "list.row-empty": NoValues;
  "list.row-comment": NoValues;
  "list.row-too-long": { limit: number };
  "list.row-heading": NoValues;
  "list.row-remark": NoValues;
  "list.row-above-header": NoValues;
  "list.row-repeats-header": NoValues;
  "list.row-total": NoValues;
  "list.row-outside-table": NoValues;
  "list.answer-no-letters": NoValues;
  "list.answer-has-sign": { sign: string };
  "list.answer-garbled": NoValues;
  // Notes on how it was read.
  /** Never said now, since a guess gives `encoding-unsure`. Programs may still name it. */
  "list.encoding": { encoding: string; sample: string };
  "list.language": { language: string };
  "list.separator-missing": { separator: string };
  "list.entries-split": { separator: string };
  "list.title": { line: number; text: string };
  "list.header": { line: number; text: string };
  "list.alternate-lines": NoValues;
  "list.side-by-side": NoValues;
  "list.answer-column": { column: ListColumn; why: ColumnReason; over?: number };
  "list.clue-column": { column: ListColumn; why: ColumnReason };
  "list.no-clue-column": NoValues;
  "list.on-sheet": { sheet: string; cause: Message };
  "list.some-folded": { line: number; text: string; word: string };
  "list.some-shortened": { line: number; text: string; word: string; more: number };
  // Warnings. Their codes are also those of the command's JSON.
  "clue-gives-answer": { word: string };
  "clue-empty": { word: string };
  "clue-suggested": { word: string; clue: string };
  "answer-shortened": { text: string; word: string };
  "enye-folded": { text: string; word: string };
  "encoding-unsure": { candidates: readonly { encoding: string; sample: string }[] };
  "language-unsure": { language: string };
  "separator-unsure": { split: boolean };
  "separator-rival": { separator: string; sample: string };
  /** `rows` are the first few, with tabs between their cells. */
  "columns-unsure": {
    of: "answers" | "clues";
    column: ListColumn;
    other: ListColumn;
    rows: readonly string[];
  };
  "row-unsure": { line: number; text: string; as: "entry" | "title" | "header" };
  "row-uneven": { line: number; text: string };
  "cells-hidden": { rows: number; columns: number };
  "letters-lost": { column: ListColumn };
  "numbers-unused": { column: ListColumn };
  "sheet-left-out": { sheet: string; cause?: Message };
}

declare module "@wordtangle/core" {
  interface Messages extends ListMessages {}
}
