import type { Message } from "@wordtangle/core";
import { printable } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";

/** Overrides for what the reader would work out by itself. */
export interface WordListOptions {
  /** The list's name in messages. */
  readonly file?: string;
  /** The text between columns, or its name: `tab` (also `\t`), `comma`, `space`, `none` and so on. */
  readonly separator?: string;
  /** A header name, a number from 1, or `all` when every cell is an answer. */
  readonly answerColumn?: string | number;
  /** A header name, a number from 1, or `none` to read no clues. */
  readonly clueColumn?: string | number;
  /** Whether the first row names the columns. */
  readonly header?: boolean;
  /** Whether É becomes E in the grid. */
  readonly foldAccents?: boolean;
  /** Whether "el perro" becomes PERRO in the grid, and "to swim" SWIM. */
  readonly dropArticles?: boolean;
  /** How the bytes of a text file are read: a WHATWG label, such as `windows-1250`. */
  readonly encoding?: string;
  /** The answers' language as a BCP 47 tag, or `und` for none in particular. */
  readonly language?: string;
  /** The one sheet of a workbook to read, by name or by number from 1. */
  readonly sheet?: string;
  /** What parts several entries on one line, or `none`. */
  readonly entrySeparator?: string;
  /** Whether the first row is a title. */
  readonly titleLine?: boolean;
  /** Whether every second line is the clue to the line above it. */
  readonly alternateLines?: boolean;
  /** With `false`, no line is taken for the heading of a group. */
  readonly headings?: boolean;
  /** The column of weeks or units: a header name, a number from 1, or `none`. */
  readonly groupColumn?: string | number;
  /** The column that says "noun" or "verb": a header name, a number from 1, or `none`. */
  readonly partOfSpeechColumn?: string | number;
  /**
   * Accepts a list in which no answer fits a grid, such as one of H2O and CO2. It has no `entries`,
   * and `spellWordsOf` finds its words among the `skipped`.
   */
  readonly forSpelling?: boolean;
}

/** A word's class, as far as it bears on the word's sense. */
export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb" | "other";

/** An answer and its clue. */
export interface ListEntry {
  /** The line on which the entry starts, from 1. */
  readonly line: number;
  /** The answer as it was written. */
  readonly text: string;
  /** The answer in the grid: upper-case letters only. */
  readonly word: string;
  /** How a word of one character sounds, where the list says. Grids take this in its place. */
  readonly reading?: string;
  /** Empty when the list gives none. */
  readonly clue: string;
  /** True when the clue is a suggestion, and not the author's. */
  readonly suggested?: boolean;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** What games show for the answer, where `word` loses a sign, a bracket, a capital or an accent. */
  readonly written?: string;
  /** Where the list gives it: in a column, in brackets, or with "to". */
  readonly partOfSpeech?: PartOfSpeech;
  /** The sheet that `line` is on, in a workbook of several. */
  readonly sheet?: string;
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

/** A column of a list, numbered from 1, with its first value. */
export type ListColumn = WordList["columns"][number];

/** A row with no usable answer, and the reason as data. */
export type SkippedRow = WordList["skipped"][number] & { detail: Message; sheet?: string };

/** Something for the author to look at. Without a line, it concerns the whole list. */
export type ListWarning = Message & { readonly line?: number; readonly sheet?: string };

/** The entries under one heading, on one sheet, or with one value of the group column. */
export interface ListGroup {
  /** Empty for entries that stand above the first heading of an untitled list. */
  readonly title: string;
  readonly entries: ListEntry[];
}

/** An encoding that a file could be in, and some of its words as they would then read. */
export interface EncodingCandidate {
  readonly encoding: string;
  readonly sample: string;
}

/** A list, with all that was decided in reading it. In a workbook, columns are the first sheet's. */
export interface ReadList extends WordList {
  /** JSON and the like are `text`, and .xls is `xlsx`. */
  readonly format: "text" | "xlsx" | "ods" | "docx" | "odt";
  readonly skipped: SkippedRow[];
  /**
   * What was decided, as options: given again they read the same list. A choice on which the
   * sheets of a workbook differ is left out.
   */
  readonly guesses: WordListOptions;
  /** The likeliest first. Empty when the file is Unicode, and so leaves no doubt. */
  readonly encodings: EncodingCandidate[];
  /** The names of a workbook's sheets that have anything on them. */
  readonly sheets: string[];
  /** The answers' language, where it was given or is plain from the list. */
  readonly language?: string;
  /** Empty unless there are at least two. Together they hold every entry. */
  readonly groups: ListGroup[];
  /** Each of `notes`, with its code and values. */
  readonly noteDetails: Message[];
  readonly warnings: ListWarning[];
}

/** A list whose answers could be in any of several columns. Read it again with `answerColumn`. */
export class AmbiguousColumnsError extends FileError {
  override name = "AmbiguousColumnsError";
  /** The columns to choose from. */
  readonly columns: WordList["columns"];
  /** The doubt as a sentence, without the message's file name. */
  readonly reason: string;

  /** `why` is a sentence that says what makes the choice unclear. */
  constructor(file: string, why: string, columns: WordList["columns"]);
  /** The same, with the sentence's code and values. */
  constructor(file: string, why: Message, columns: WordList["columns"]);
  constructor(file: string, why: string | Message, columns: WordList["columns"]) {
    super(file, why);
    this.columns = columns;
    this.reason = printable(typeof why === "string" ? why : why.message);
  }
}
