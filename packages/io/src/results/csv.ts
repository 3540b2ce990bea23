import { requireArgument, type WordOutcome } from "@wordtangle/core";
import Papa from "papaparse";
import { columnTitles, type Markbook } from "./markbook.ts";
import { tableRows } from "./rows.ts";
import { type ResultTable, requireTable } from "./table.ts";

/** The words of a results file: its headings, and each outcome. */
export type CsvLabels = Readonly<Record<"name" | "score" | "of" | WordOutcome, string>> & {
  readonly withHints?: string;
  readonly marksFrom?: string;
  /** What the column of that name says. */
  readonly source?: string;
};

const SOURCES = { test: "test", games: "games", both: "test and games" };

const ENGLISH: Required<Omit<CsvLabels, "source">> = {
  name: "Name",
  score: "Found",
  marksFrom: "Marks from",
  withHints: "With hints",
  of: "Of",
  found: "found",
  hinted: "hinted",
  missed: "missed",
  "not-reached": "not-reached",
};

// What a spreadsheet would take for a formula, a number, a date, a time or a truth value.
const NOT_TEXT =
  /^[=+\-@＝＋－＠]|^[^\p{L}]*\d[^\p{L}]*(e[+-]?\d+|[ap]m?)?$|^(true|false)$|^[\d\s-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s-]*\d[\d\s,-]*$/iu;

/**
 * The table as CSV: a row for each pupil and a column for each word, as in "missed: baj". A name's
 * other attempts follow its row, as "Sam (2)". Text that a spreadsheet would run or convert gets an
 * apostrophe before it. It begins with a byte-order mark, without which Excel misreads accents.
 */
export function resultsCsv(table: ResultTable, labels: Partial<CsvLabels> = {}): string {
  requireTable(table);
  const said = { ...ENGLISH, source: SOURCES[table.marksFrom ?? "games"], ...labels };
  const rows = [
    [
      said.name,
      said.score,
      said.of,
      ...table.words.map(({ text }) => inOneCell(text)),
      // Scripts read the earlier columns by their places, so new ones go last.
      said.withHints,
      said.marksFrom,
    ],
    ...tableRows(table).map(({ name, unaided, of, hinted, words }) => [
      inOneCell(name),
      unaided,
      of,
      ...words.map(({ outcome, wrote }) => said[outcome] + (wrote ? `: ${inOneCell(wrote)}` : "")),
      hinted,
      said.source,
    ]),
  ];
  return csvOf(rows);
}

/**
 * A markbook as CSV: a row for each pupil, and for each assignment the number of words that were
 * right unaided, or nothing. Text is guarded as in `resultsCsv`.
 */
export function markbookCsv(book: Pick<Markbook, "assignments" | "pupils">): string {
  requireArgument(book?.assignments, "book", "await tabulateMarkbook(register, sets, text)");
  // A spreadsheet would take 6/10 for a date, so the most points are in the heading.
  const headings = columnTitles(book).map(
    (title, at) => `${title} (out of ${book.assignments[at]!.of})`,
  );
  return csvOf([
    [ENGLISH.name, ...headings.map(inOneCell)],
    ...book.pupils.map(({ name, sets }) => [inOneCell(name), ...sets.map((mark) => mark?.unaided)]),
  ]);
}

export function csvOf(rows: readonly unknown[][]): string {
  return `\ufeff${Papa.unparse([...rows], { escapeFormulae: NOT_TEXT })}\r\n`;
}

/** A spreadsheet may be set to split at semicolons, and what follows one must not be a formula. */
export function inOneCell(text: string): string {
  return text.replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
}
