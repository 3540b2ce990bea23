import { LIMITS, lowerLetters } from "@wordtangle/core";
import type { Source } from "../text/decode.ts";
import { printable, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { spell, upperWord } from "./answer.ts";
import { describe, listColumns, type Pick, pickColumns } from "./columns.ts";
import { readCloze } from "./markup.ts";
import type { Row } from "./rows.ts";
import { readTable, type Settings } from "./table.ts";
import type { ListEntry, WordList, WordListOptions } from "./word-list.ts";

type Skipped = WordList["skipped"][number];
type Answer = { row: Row; text: string; letters: string; shortened: boolean; cloze?: string };

const LONG_ANSWERS =
  'Most answers are long phrases. If the lines hold clues too, name the separator, which may be "space".';

/**
 * Reads a word list in whatever form it comes: plain, typed, CSV, Markdown, Quizlet or Anki.
 * Throws an `AmbiguousColumnsError` when the columns must be chosen, and a `FileError` for a list
 * that has no usable entry or is past a limit.
 */
export function parseWordList(source: Source, options: WordListOptions = {}): WordList {
  const settings = { ...options, file: options.file ?? "The word list" };
  const table = readTable(source, settings);
  const { answer, clue } = pickColumns(table.columns, settings, table.isAnki);
  // A typed list's first clue may come after the rows that were sampled.
  const mayAddClues =
    table.isTyped && table.columns.length === 1 && options.clueColumn === undefined;
  const clueIndex = clue?.column.index ?? (mayAddClues ? 1 : -1);

  const entries: ListEntry[] = [];
  const skipped: Skipped[] = [];
  const shortened: ListEntry[] = [];
  for (const found of readAnswers(table.rows, answer.column.index, settings)) {
    if ("reason" in found) {
      skipped.push(found);
      continue;
    }
    const cell = found.row.cells[clueIndex] ?? "";
    const entry = {
      line: found.row.line,
      text: found.text,
      word: upperWord(found.letters),
      clue: oneLine(found.cloze || (readCloze(cell)?.clue ?? cell)),
    };
    entries.push(entry);
    if (found.shortened) shortened.push(entry);
  }

  const notes = [...table.notes];
  if (table.columns.length > 1) notes.push(pickNote("Answers", answer), pickNote("Clues", clue));
  if (!clue && answer.column.likeness < 0.2) notes.push(LONG_ANSWERS);
  if (shortened.length > 0) notes.push(shortenedNote(shortened));
  const hasClues = clue !== null || (mayAddClues && entries.some((entry) => entry.clue !== ""));
  const columns = listColumns(table.columns);
  if (hasClues && !clue) columns.push({ number: 2, name: null, sample: "" });
  const title = oneLine(table.title?.slice(0, LIMITS.hintCharacters) ?? "");
  return {
    ...(title ? { title } : {}),
    entries,
    skipped,
    columns,
    answerColumn: answer.column.index + 1,
    clueColumn: hasClues ? clueIndex + 1 : null,
    notes,
  };
}

/**
 * Reads the same lists as `parseWordList`, and returns their distinct answers in lower case. Where
 * several columns could be the answers, it takes the likeliest.
 */
export function parseDictionary(source: Source, options: WordListOptions = {}): string[] {
  const settings = { ...options, file: options.file ?? "The dictionary" };
  const table = readTable(source, settings);
  const { answer } = pickColumns(table.columns, settings, true);
  const words = new Set<string>();
  for (const found of readAnswers(table.rows, answer.column.index, settings)) {
    if ("reason" in found) continue;
    // Lowering a whole word at once is much quicker, but would turn a last Σ into ς.
    const { letters } = found;
    words.add(
      letters.endsWith("Σ")
        ? lowerLetters(letters).join("")
        : letters.toLowerCase().normalize("NFC"),
    );
  }
  return [...words];
}

/** Each row's answer, or why it has none. Throws past the limit, and when no row has one. */
function* readAnswers(
  rows: Iterable<Row>,
  column: number,
  { file, foldAccents }: Settings,
): Generator<Answer | Skipped, undefined> {
  let count = 0;
  let usable = false;
  let first: Skipped | undefined;
  for (const row of rows) {
    if (++count > LIMITS.listEntries) {
      const limit = LIMITS.listEntries.toLocaleString("en");
      throw new FileError(file, `The list has more than the limit of ${limit} entries.`);
    }
    const found = readAnswer(row, column, foldAccents);
    if ("reason" in found) first ??= found;
    else usable = true;
    yield found;
  }
  if (usable) return;
  const example = first ? ` Line ${first.line} has ${quoted(first.text)}: ${first.reason}` : "";
  throw new FileError(file, `The list has no usable words.${example}`);
}

function readAnswer(row: Row, column: number, foldAccents?: boolean): Answer | Skipped {
  const cell = row.cells[column] ?? "";
  const cloze = readCloze(cell);
  const text = oneLine(cloze?.answer ?? cell);
  if (row.fault || text === "") {
    const reason = row.fault ?? "The row has no answer.";
    return { line: row.line, text: printable(row.text.slice(0, 200)).trim(), reason };
  }
  if (/^(?:grand )?total$/i.test(text) && isSum(row.cells.toSpliced(column, 1))) {
    return { line: row.line, text, reason: "The row reads as a spreadsheet's total." };
  }
  const spelling = spell(text, foldAccents);
  if ("reason" in spelling) return { line: row.line, text, reason: spelling.reason };
  return {
    row,
    text,
    letters: spelling.letters,
    shortened: spelling.shortened,
    cloze: cloze?.clue,
  };
}

function isSum(cells: readonly string[]): boolean {
  const rest = cells.join("");
  return /\d/.test(rest) && !/\p{L}/u.test(rest);
}

/** Printable text with single spaces. The lines of a cell are parted by semicolons. */
function oneLine(cell: string): string {
  if (!/[^ -~]| {2}/.test(cell)) return cell.trim();
  const lines = cell
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const joined = lines
    .map((line, at) => (at === lines.length - 1 || /[.,;:!?]$/.test(line) ? line : `${line};`))
    .join(" ");
  return printable(joined).replace(/\s+/g, " ").trim();
}

function pickNote(what: string, pick: Pick | null): string {
  return pick
    ? `${what} are from column ${describe(pick.column)}, ${pick.why}.`
    : "No column was used for clues.";
}

function shortenedNote([first, ...more]: readonly ListEntry[]): string {
  const others = more.length > 0 ? `, and likewise ${more.length} more` : "";
  return `Brackets and alternatives stay out of the grid: ${quoted(first!.text)} on line ${first!.line} is ${quoted(first!.word)}${others}.`;
}
