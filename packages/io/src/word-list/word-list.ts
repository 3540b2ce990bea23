import { printable } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";

/** Overrides for what the reader would work out by itself. */
export interface WordListOptions {
  /** The list's name in messages. */
  readonly file?: string;
  /** The text between columns, or its name: `tab` (also `\t`), `comma`, `space` and so on. */
  readonly separator?: string;
  /** A header name, or a number from 1. */
  readonly answerColumn?: string | number;
  /** A header name, a number from 1, or `none` to read no clues. */
  readonly clueColumn?: string | number;
  /** Whether the first row names the columns. */
  readonly header?: boolean;
  /** Whether É becomes E in the grid. */
  readonly foldAccents?: boolean;
  /** Whether "el perro" becomes PERRO in the grid. */
  readonly dropArticles?: boolean;
}

/** An answer and its clue. */
export interface ListEntry {
  /** The line on which the entry starts, from 1. */
  readonly line: number;
  /** The answer as it was written. */
  readonly text: string;
  /** The answer in the grid: upper-case letters only. */
  readonly word: string;
  /** Empty when the list gives none. */
  readonly clue: string;
  /** True when the clue is a suggestion, and not the author's. */
  readonly suggested?: boolean;
}

/** A list as it was read. Every row of data is in `entries` or in `skipped`. */
export interface WordList {
  readonly title?: string;
  readonly entries: ListEntry[];
  /**
   * Rows that hold no usable answer. `text` identifies the row, and `reason` is a sentence.
   * `answer` and `clue` are its cells as written, to be put right; either may be empty.
   */
  readonly skipped: { line: number; text: string; reason: string; answer: string; clue: string }[];
  /** The columns to choose from, numbered from 1, each with its first value. */
  readonly columns: { number: number; name: string | null; sample: string }[];
  readonly answerColumn: number;
  readonly clueColumn: number | null;
  /** Sentences for the author: what was picked and why, and anything worth checking. */
  readonly notes: string[];
}

/** A list whose answers could be in any of several columns. Read it again with `answerColumn`. */
export class AmbiguousColumnsError extends FileError {
  override name = "AmbiguousColumnsError";
  /** The columns to choose from. */
  readonly columns: WordList["columns"];
  /** The doubt as a sentence, without the message's file name and command-line flags. */
  readonly reason: string;

  /** `why` is a sentence; the advice on what to do is added to it. */
  constructor(file: string, why: string, columns: WordList["columns"]) {
    super(file, `${why} Choose with --answer-column and --clue-column, by name or number.`);
    this.columns = columns;
    this.reason = printable(why);
  }
}
