import { requireArgument, type TanglePuzzle, type ThreadPuzzle } from "@wordtangle/core";
import { formatLetters } from "../text/format-letters.ts";
import { printable } from "../text/printable.ts";
import { phrasesOf } from "./phrases.ts";
import { writtenNotes } from "./written-notes.ts";

/** Where a spreadsheet, splitting at commas or at semicolons, would see a formula begin. */
const FORMULA = /(^|[,;])([ "]*)(?=[=+@-])/g;
/** An invisible character that makes a cell text, and that every release drops on reading. */
const LEFT_TO_RIGHT_MARK = "\u200e";

/**
 * Writes a game file in the plain form. The title, the language, written forms and the breaks in
 * phrases go in comments after the last round, where other readers do not look. A file holds no
 * undo budget.
 */
export function writeGameFile(puzzle: TanglePuzzle): string {
  requireArgument(puzzle?.grid?.[0] && puzzle.rounds, "a game file", "a TanglePuzzle");
  const { rounds } = puzzle;
  const lines = rounds.map(
    ({ answer, hint, column, row }) => `${answer},${cell(hint)},${column},${row}`,
  );
  return fileText(puzzle, lines, phrasesOf(puzzle.grid, rounds), writtenNotes(rounds));
}

/** Writes a Thread's file: a game file whose rounds have no start, with a `# thread:` note. */
export function writeThreadFile(puzzle: ThreadPuzzle): string {
  requireArgument(puzzle?.grid?.[0] && puzzle.words, "a Thread file", "a ThreadPuzzle");
  const { grid, words, thread } = puzzle;
  const lines = words.map(({ answer, clue }) => `${answer},${cell(clue)}`);
  const links = words.flatMap(({ answer, link }) =>
    link ? `# link: ${answer}: ${printable(link)}` : [],
  );
  const written = writtenNotes([...words, { answer: thread, written: puzzle.threadWritten }]);
  return fileText(puzzle, lines, phrasesOf(grid, words), [
    `# thread: ${thread}`,
    ...links,
    ...written,
  ]);
}

function fileText(
  { grid, title, language }: Pick<TanglePuzzle, "grid" | "title" | "language">,
  rounds: readonly string[],
  phrases: readonly string[],
  notes: readonly string[],
): string {
  const lines = [
    `${grid[0]!.length},${grid.length},${rounds.length}`,
    ...grid.map(formatLetters),
    ...rounds,
    ...notes,
    ...(title ? [`# title: ${printable(title)}`] : []),
    ...(language ? [`# language: ${printable(language)}`] : []),
    ...phrases.map((phrase) => `# phrase: ${phrase}`),
  ];
  return lines.map((line) => `${line.replace(FORMULA, `$1$2${LEFT_TO_RIGHT_MARK}`)}\n`).join("");
}

function cell(hint: string): string {
  const text = printable(hint).trim();
  return /^"|,/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
