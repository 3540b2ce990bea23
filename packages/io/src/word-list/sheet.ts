import type { Message } from "@wordtangle/core";
import type { WordListOptions } from "./word-list.ts";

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
  /** Whether a bullet or a number stood before it. */
  readonly marked?: boolean;
  /** Whether it is underlined, bold, or merged across columns. */
  emphasised?: boolean;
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

/** What every format yields: rows of cells, and whatever the format itself says about them. */
export interface Sheet {
  /** Its name in a workbook. */
  readonly name?: string;
  /** They can be gone through once. */
  readonly rows: IterableIterator<Row>;
  readonly title?: string;
  /** The names of the columns, where they are declared and not written in a header. */
  readonly names?: readonly string[];
  /** Columns, from 0, that hold a program's bookkeeping, and what it calls them. */
  readonly reserved?: ReadonlyMap<number, string>;
  /** What parted the cells of a text table, so that a clue split by mistake can be joined again. */
  readonly delimiter?: string;
  /** Whether it is a typed list, where any line may add a clue to its word. */
  readonly isTyped?: boolean;
  /** Whether it is an Anki export, which has no header or title, and whose first field is the front. */
  readonly isAnki?: boolean;
  readonly guesses?: WordListOptions;
  readonly notes?: readonly Message[];
  /** Guesses that the author should check. */
  readonly doubts?: readonly Message[];
}

/** The level of a heading whose form gives it none. */
export const PLAIN_HEADING = 9;

/** Whether a cell shows nothing. */
export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || cell.trim() === "";
}

/** A row's cells that show something, trimmed. */
export function filled({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** The share of the items that pass a test; 0 when there are none. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Takes up to `count` rows, and leaves the rest to be read. */
export function take(rows: Iterator<Row>, count: number): Row[] {
  const taken: Row[] = [];
  for (let next = rows.next(); !next.done; next = rows.next()) {
    if (taken.push(next.value) === count) break;
  }
  return taken;
}

/** The rows of each part in turn. */
export function* chained(...parts: Iterable<Row>[]): Generator<Row, undefined> {
  for (const part of parts) yield* part;
}
