import type { Message } from "@wordtangle/core";
import type { Signs } from "../score.ts";
import type { WordListOptions } from "../word-list.ts";

/** The options, with a name for the list. */
export type Settings = WordListOptions & { readonly file: string };

/** A row of a list that has something in it. */
export interface Row {
  /** The line on which it starts, from 1. In a document, each paragraph or table row is a line. */
  readonly line: number;
  /** That line, as it was written. */
  readonly text: string;
  /** Untrimmed, and without markup. */
  readonly cells: readonly string[];
  /** Why the row cannot be an entry. */
  readonly fault?: Message;
  /** What stood before it. */
  readonly marker?: "number" | "bullet";
  /** Whether it is underlined or bold. */
  readonly emphasised?: boolean;
  /** Whether a blank line or a rule stands above it. */
  readonly afterGap?: boolean;
  /** Whether the format itself says that it names the columns. */
  readonly isHeader?: boolean;
  readonly heading?: Heading;
}

/** Words that stand above a group of rows. */
export interface Heading {
  readonly text: string;
  /** From 1 for the outermost. */
  readonly level: number;
  /** Whether it is written as a comment, and so could never have been meant as an entry. */
  readonly isComment?: boolean;
}

/** One way to see a list as rows of cells, with whatever its format says about them. */
export interface Table {
  /** Each call starts from the top. Rows come one at a time, so a long list is never held twice. */
  rows(): Iterable<Row>;
  readonly title?: string;
  /** The names of the columns, where they are declared and not written in a header. */
  readonly names?: readonly string[];
  /** Columns, from 0, that hold a program's bookkeeping, and what it calls them. */
  readonly reserved?: ReadonlyMap<number, string>;
  /** The column, from 0, that the format says has the answers. */
  readonly answers?: number;
  /** What parted the cells of a text table, so that a clue split by mistake can be joined again. */
  readonly delimiter?: string;
  /** Whether it is a typed list, where any line may add a clue to its word. */
  readonly isTyped?: boolean;
  /** Whether its lines were cut into several entries each: "cat, dog, emu". */
  readonly isRunOn?: boolean;
  /** Whether it is an Anki export, which has no header or title, and whose first field is the front. */
  readonly isAnki?: boolean;
  /** What speaks for seeing the list this way. */
  readonly signs?: Signs;
  readonly guesses?: WordListOptions;
  readonly notes?: readonly Message[];
  /** Guesses that the author should check. */
  readonly doubts?: readonly Message[];
}

/** A text, a sheet of a workbook or a part of a document, as each of the tables that it could be. */
export interface Sheet {
  readonly name?: string;
  readonly tables: readonly Table[];
}

/** The level of a heading whose form gives it none. */
export const PLAIN_HEADING = 9;
/** Columns beyond this many are not read. */
export const MOST_COLUMNS = 200;
const SAMPLE_ROWS = 1_000;

/** Whether a cell shows nothing. */
export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || cell.trim() === "";
}

/** A row's cells that show something, trimmed. */
export function filled({ cells }: Pick<Row, "cells">): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** A row's first cell that shows something. */
export function firstCell(row: Row): string {
  return filled(row)[0] ?? "";
}

/** Whether a row has more than one cell that shows something, as a word and its clue have. */
export function isParted(row: Pick<Row, "cells">): boolean {
  return filled(row).length > 1;
}

/** Whether a row is still in the running as an entry: it is no heading, and has no fault. */
export function mayBeEntry(row: Row): boolean {
  return !row.heading && !row.fault;
}

/** The first rows, from which everything is decided. */
export function sampleOf(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (sample.push(row) === SAMPLE_ROWS) break;
  return sample;
}
