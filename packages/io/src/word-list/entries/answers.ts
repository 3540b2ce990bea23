import { LIMITS, type Message, message } from "@wordtangle/core";
import { excerpt, printable, quoted } from "../../text/printable.ts";
import { FileError } from "../../text/problem.ts";
import type { Spelt } from "../answer.ts";
import { spellAnswer } from "../entry.ts";
import { tooManyEntries } from "../errors.ts";
import { oneLine, readCloze } from "../tables/markup.ts";
import type { Row, Settings } from "../tables/table.ts";

/** A row with no usable answer. `label` quotes it, where its answer alone would not identify it. */
type Unusable = { row: Row; text: string; fault: Message; label?: string; cloze?: string };
type Answer = { row: Row; text: string; spelling: Spelt; cloze?: string };

const HEADING = message("list.row-heading", {}, "The line reads as a heading.");
const EMPTY = message("list.row-empty", {}, "The row has no answer.");
const TOTAL = message("list.row-total", {}, "The row reads as a spreadsheet's total.");

/** Each row's answer, or why it has none. Throws past the limit, and when no row has one. */
export function* readAnswers(
  rows: Iterable<Row>,
  column: number,
  settings: Settings,
): Generator<Answer | Unusable, undefined> {
  let count = 0;
  let usable = false;
  let first: Unusable | undefined;
  for (const row of rows) {
    requireEntries(settings.file, ++count);
    const found = readAnswer(row, column, settings);
    if (!("fault" in found) || canBeSpelt(found, settings)) usable = true;
    else if (!row.heading?.isComment) first ??= found;
    yield found;
  }
  if (!usable) throw new FileError(settings.file, noWords(first));
}

/** Bare numbers are answers only in a column that was asked for. */
function canBeSpelt({ fault: { code } }: Unusable, settings: Settings): boolean {
  const isAskedNumber = code === "list.answer-no-letters" && settings.answerColumn !== undefined;
  return !!settings.forSpelling && (code === "list.answer-has-sign" || isAskedNumber);
}

/** Throws when a list of this many rows is past the limit. */
export function requireEntries(file: string, count: number): void {
  if (count > LIMITS.listEntries) throw tooManyEntries(file, LIMITS.listEntries);
}

/** Says that a list has nothing to use, with its first row as an example. */
export function noWords(example?: Unusable): Message {
  if (!example) return message("list.no-words", {}, "The list has no usable words.");
  const { row, text, label = text, fault } = example;
  const first = { line: row.line, text: excerpt(label), cause: fault };
  const english = `The list has no usable words. Line ${row.line} has ${quoted(label)}: ${fault.message}`;
  return message("list.no-words", { first }, english);
}

function readAnswer(row: Row, column: number, settings: Settings): Answer | Unusable {
  const cell = row.cells[column] ?? "";
  const cloze = readCloze(cell);
  const text = oneLine(cloze?.answer ?? cell);
  if (row.heading || row.fault || text === "") {
    const fault = row.heading ? HEADING : (row.fault ?? EMPTY);
    return { row, text, label: printable(row.text.slice(0, 200)).trim(), fault };
  }
  if (/^(?:grand )?total$|:$/i.test(text) && isSum(row.cells.toSpliced(column, 1))) {
    return { row, text, fault: TOTAL };
  }
  const spelling = spellAnswer(text, settings);
  if ("fault" in spelling) return { row, text, fault: spelling.fault, cloze: cloze?.clue };
  return { row, text, spelling, cloze: cloze?.clue };
}

function isSum(cells: readonly string[]): boolean {
  const rest = cells.join("");
  return /\d/.test(rest) && !/\p{L}/u.test(rest);
}
