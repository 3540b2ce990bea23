import type { WordOutcome } from "@wordtangle/core";
import Papa from "papaparse";
import { tableRows } from "./rows.ts";
import { type ResultTable, requireTable } from "./table.ts";

/** The words of a results file: its first three headings, and each outcome. */
export type CsvLabels = Readonly<Record<"name" | "score" | "of" | WordOutcome, string>>;

const ENGLISH: CsvLabels = {
  name: "Name",
  score: "Found",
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
 * The table as CSV: a row for each pupil and a column for each word. A name's other attempts follow
 * its row, as "Sam (2)". A name or answer that a spreadsheet would run or convert gets an apostrophe
 * before it. It begins with a byte-order mark, without which Excel misreads accents.
 */
export function resultsCsv(table: ResultTable, labels: Partial<CsvLabels> = {}): string {
  requireTable(table);
  const said = { ...ENGLISH, ...labels };
  const rows = [
    [said.name, said.score, said.of, ...table.words.map(({ text }) => text)],
    ...tableRows(table).map(({ name, found, of, words }) => [
      // Where cells are split at semicolons, one in a name would begin a cell of its own.
      name.replace(/;(?=[\s"]*[=+\-@])/g, ";'"),
      ...[found, of, ...words.map(({ outcome }) => said[outcome])],
    ]),
  ];
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: NOT_TEXT })}\r\n`;
}
