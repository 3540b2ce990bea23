import { message } from "@wordtangle/core";
import { answerLikeness, isShortAnswer } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { isGroupLabel } from "../../language/group-label.ts";
import { nameKey, roleOf } from "../../language/header-words.ts";
import {
  filled,
  isBlank,
  isParted,
  MOST_COLUMNS,
  mayBeEntry,
  PLAIN_HEADING,
  type Row,
  type Settings,
  type Table,
} from "../../tables/table.ts";

type Unfold = (rows: Iterable<Row>) => Generator<Row, undefined>;

const ROWS_ABOVE = 6;
const WORD_BANK =
  /(?:sight|tricky|frequency|exception) words|spelling|word bank|lernwörter|dictée/i;

/** The table of lists that stand side by side, or a week to a row, with one entry to each row. */
export function severalEntriesToARow(
  table: Table,
  sample: readonly Row[],
  settings: Settings,
): Table | null {
  const unfold =
    !table.isAnki && findUnfolding(sample, !!table.isTyped, settings.answerColumn === "all");
  if (!unfold) return null;
  const note = message("list.side-by-side", {}, "Rows were read as holding several entries each.");
  return {
    ...table,
    rows: () => unfold(table.rows()),
    signs: { ...table.signs, reshaped: 1 },
    notes: [...(table.notes ?? []), note],
  };
}

function findUnfolding(
  sample: readonly Row[],
  isTyped: boolean,
  everyCell: boolean,
): Unfold | null {
  if (everyCell || isWordBank(sample))
    return (rows) =>
      alongRows(rows, (row) => (isParted(row) || everyCell ? { words: filled(row) } : null));
  if (isTransposed(sample)) return (rows) => transposed([...rows]);
  const weekOf = learnWeekRows(sample, isTyped);
  if (weekOf) return (rows) => alongRows(rows, weekOf);
  for (const [at, row] of sample.slice(0, ROWS_ABOVE).entries()) {
    const starts = blockStarts(row);
    if (starts && sample.length > at + 1) return (rows) => sideBySide([...rows], at, starts);
  }
  return null;
}

/** Whether the header runs down the first column, and each later column is an entry. */
function isTransposed(sample: readonly Row[]): boolean {
  const wide = sample.filter(isParted);
  const roles = wide.map(({ cells }) => roleOf(cells[0]!.slice(0, 40)));
  const isWide = wide.every(({ cells }) => cells.length > Math.max(3, wide.length));
  return isWide && roles.includes("word") && roles.includes("clue") && roles.every(Boolean);
}

function* transposed(rows: readonly Row[]): Generator<Row, undefined> {
  const wide = rows.filter(isParted);
  yield* rows.filter((row) => !isParted(row));
  for (const at of wide[0]!.cells.keys()) {
    const cells = wide.map((row) => row.cells[at] ?? "");
    yield { line: wide[Math.min(at, 1)]!.line, text: cells.join(", "), cells, isHeader: at === 0 };
  }
}

/** Whether rows of bare words stand under a title that says they are all to be spelt. */
function isWordBank(sample: readonly Row[]): boolean {
  const rows = sample.map(filled).filter((cells) => cells.length > 1);
  const isWord = (cell: string): boolean => answerLikeness(cell) === 1;
  return (
    WORD_BANK.test(sample[0]?.text.slice(0, 200) ?? "") &&
    shareOf(rows, (cells) => cells.length > 2 && cells.every(isWord)) > 0.7 &&
    !rows[0]!.some(roleOf)
  );
}

/** Where each list begins, in a row that reads "Week 1, Week 2" or "Word, Clue, Word, Clue". */
function blockStarts(row: Row): number[] | null {
  const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim());
  const places = [...cells.keys()].filter((at) => cells[at] !== "");
  const names = places.map((at) => nameKey(cells[at]!));
  const labels = places.filter((at) => isGroupLabel(cells[at]!));
  // "Unit 1, Lesson 2" files one row under two labels, whereas weeks side by side share their word.
  const kinds = new Set(labels.map((at) => nameKey(cells[at]!).replace(/ ?\d.*| \S+$/, "")));
  const isAcross = labels.length > 1 && kinds.size === 1 && labels.length >= places.length - 1;
  if (isAcross && labels.at(-1) === places.at(-1)) return labels;
  const period = names.indexOf(names[0]!, 1);
  const repeats =
    period > 1 &&
    names.length >= 2 * period &&
    names.every((name, at) => name === names[at % period]);
  const isHeader = repeats && names.slice(0, period).some((name) => roleOf(name));
  return isHeader ? places.filter((_, at) => at % period === 0) : null;
}

function* sideBySide(rows: Row[], top: number, starts: number[]): Generator<Row, undefined> {
  const labels = rows[top]!;
  const isWeeks = isGroupLabel(labels.cells[starts[0]!]!.trim());
  yield* rows.slice(0, top);
  for (const [block, start] of starts.entries()) {
    if (isWeeks) yield headingRow(labels, labels.cells[start]!.trim());
    // A header that all the lists share is needed once.
    for (const row of rows.slice(isWeeks || block > 0 ? top + 1 : top)) {
      const cells = row.cells.slice(start, starts[block + 1]);
      if (row.cells.length === 0 && block === 0) yield row;
      else if (!cells.every(isBlank)) yield { ...row, cells, text: cells.join(" ").trim() };
    }
  }
}

type Spread = (row: Row) => { heading?: string; words: string[] } | null;

/**
 * For "Week 1: rain, snail, train" or "Animals: cow, goat, hen", and for a table headed "Week,
 * Word 1, Word 2, Word 3".
 */
function learnWeekRows(sample: readonly Row[], isTyped: boolean): Spread | null {
  const header = sample.slice(0, ROWS_ABOVE).find((row) => {
    const [first = "", ...names] = filled(row);
    const numbered = names.filter((name) => /\d$/.test(name) && roleOf(name) === "word");
    return roleOf(first) === "label" && numbered.length > 2 && numbered.length === names.length;
  });
  const spread: Spread = (row) => {
    const [first = "", ...rest] = filled(row);
    if (row.line === header?.line) return { words: [] };
    const heading = header && /^\d+$/.test(first) ? `${filled(header)[0]} ${first}` : first;
    const words =
      rest.length === 1 ? rest[0]!.split(rest[0]!.includes("\n") ? "\n" : /[,;、]/) : rest;
    // "Happy: glad, merry, jolly" is a word and its clue.
    const isTopic =
      isTyped &&
      /^\p{Lu}| .* /u.test(heading) &&
      (/[^su]s$| group$/i.test(heading) || words.length > 4);
    return (isGroupLabel(heading) || isTopic) && rest.length > 0 ? { heading, words } : null;
  };
  const weeks = sample.flatMap((row) => (row === header ? [] : (spread(row) ?? [])));
  const holdsWords = ({ words }: { words: string[] }): boolean =>
    words.length > 2 && shareOf(words, (word) => isShortAnswer(word.trim())) > 0.8;
  const areDistinct = new Set(weeks.map(({ heading }) => heading)).size === weeks.length;
  const fits = weeks.length >= sample.length / 2 && areDistinct && shareOf(weeks, holdsWords) > 0.6;
  return fits ? spread : null;
}

function* alongRows(rows: Iterable<Row>, spread: Spread): Generator<Row, undefined> {
  for (const row of rows) {
    const found = mayBeEntry(row) ? spread(row) : null;
    if (!found) yield row;
    if (found?.heading) yield headingRow(row, found.heading);
    for (const word of found?.words ?? []) {
      if (!isBlank(word)) yield { line: row.line, text: word.trim(), cells: [word] };
    }
  }
}

function headingRow({ line }: Row, text: string): Row {
  return { line, text, cells: [], heading: { text, level: PLAIN_HEADING, isComment: true } };
}
