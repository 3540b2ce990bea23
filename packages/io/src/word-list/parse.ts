import { LIMITS, lowerLetters } from "@wordtangle/core";
import type { Source } from "../text/decode.ts";
import { printable, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { spell, upperWord, withoutArticle } from "./answer.ts";
import { describe, listColumns, type Pick, pickColumns } from "./columns.ts";
import { readCloze } from "./markup.ts";
import type { Row } from "./rows.ts";
import { readTable, type Settings } from "./table.ts";
import type { ListEntry, WordList, WordListOptions } from "./word-list.ts";

/** A row with no usable answer. `label` quotes it, where its answer alone would not identify it. */
type Unusable = { row: Row; text: string; reason: string; label?: string; cloze?: string };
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
  const skipped: WordList["skipped"] = [];
  const shortened: ListEntry[] = [];
  for (const found of readAnswers(table.rows, answer.column.index, settings)) {
    const { row, text } = found;
    const cell = row.cells[clueIndex] ?? "";
    const clue = oneLine(found.cloze || (readCloze(cell)?.clue ?? cell));
    if ("reason" in found) {
      const { label = text, reason } = found;
      skipped.push({ line: row.line, text: label, reason, answer: text, clue });
      continue;
    }
    const entry = { line: row.line, text, word: upperWord(found.letters), clue };
    entries.push(entry);
    if (found.shortened) shortened.push(entry);
  }

  const notes = [...table.notes];
  if (table.columns.length > 1) notes.push(pickNote("Answers", answer), pickNote("Clues", clue));
  if (!clue && answer.column.likeness < 0.2) notes.push(LONG_ANSWERS);
  if (options.foldAccents) notes.push(...foldedEnyeNote(entries));
  if (shortened.length > 0) notes.push(shortenedNote(shortened));
  const hasClues = clue !== null || (mayAddClues && entries.some((entry) => entry.clue !== ""));
  const columns = listColumns(table.columns);
  if (hasClues && !clue) columns.push({ number: 2, name: null, sample: "" });
  const title = oneLine(table.title ?? "");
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
  settings: Settings,
): Generator<Answer | Unusable, undefined> {
  const { file } = settings;
  let count = 0;
  let usable = false;
  let first: Unusable | undefined;
  for (const row of rows) {
    if (++count > LIMITS.listEntries) {
      const limit = LIMITS.listEntries.toLocaleString("en");
      throw new FileError(file, `The list has more than the limit of ${limit} entries.`);
    }
    const found = readAnswer(row, column, settings);
    if ("reason" in found) first ??= found;
    else usable = true;
    yield found;
  }
  if (usable) return;
  const example = first
    ? ` Line ${first.row.line} has ${quoted(first.label ?? first.text)}: ${first.reason}`
    : "";
  throw new FileError(file, `The list has no usable words.${example}`);
}

function readAnswer(row: Row, column: number, settings: Settings): Answer | Unusable {
  const cell = row.cells[column] ?? "";
  const cloze = readCloze(cell);
  const text = oneLine(cloze?.answer ?? cell);
  if (row.fault || text === "") {
    const reason = row.fault ?? "The row has no answer.";
    return { row, text, label: printable(row.text.slice(0, 200)).trim(), reason };
  }
  if (/^(?:grand )?total$/i.test(text) && isSum(row.cells.toSpliced(column, 1))) {
    return { row, text, reason: "The row reads as a spreadsheet's total." };
  }
  const spelling = spell(settings.dropArticles ? withoutArticle(text) : text, settings.foldAccents);
  if ("reason" in spelling) return { row, text, reason: spelling.reason, cloze: cloze?.clue };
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

/** In Spanish, Ñ is a letter of its own, and some words are rude without its tilde. */
function foldedEnyeNote(entries: readonly ListEntry[]): string[] {
  const entry = entries.find(({ text }) => /ñ/i.test(text));
  if (!entry) return [];
  const { text, line, word } = entry;
  return [
    `Folding turns Ñ into N, which can make another word: ${quoted(text)} on line ${line} is ${quoted(word)}.`,
  ];
}

function shortenedNote([first, ...more]: readonly ListEntry[]): string {
  const others = more.length > 0 ? `, and likewise ${more.length} more` : "";
  return `Brackets and alternatives stay out of the grid: ${quoted(first!.text)} on line ${first!.line} is ${quoted(first!.word)}${others}.`;
}
