import { requireArgument, type TanglePuzzle } from "@wordtangle/core";
import { printable } from "../text/printable.ts";
import { formatLetters } from "../text/tiles.ts";
import { phrasesOf } from "./phrases.ts";

/** Where a spreadsheet, splitting at commas or at semicolons, would see a formula begin. */
const FORMULA = /(^|[,;])([ "]*)(?=[=+@-])/g;
/** An invisible character that makes a cell text, and that every release drops on reading. */
const LEFT_TO_RIGHT_MARK = "\u200e";

/**
 * Writes a game file in the plain form. The title, the language and the breaks in phrases go in
 * comments after the last round, where other readers do not look. A file holds no undo budget.
 */
export function writeGameFile(puzzle: TanglePuzzle): string {
  requireArgument(puzzle?.grid?.[0] && puzzle.rounds, "a game file", "a TanglePuzzle");
  const { grid, rounds, title, language } = puzzle;
  const lines = [
    `${grid[0]!.length},${grid.length},${rounds.length}`,
    ...grid.map(formatLetters),
    ...rounds.map(({ answer, hint, column, row }) => `${answer},${cell(hint)},${column},${row}`),
    ...(title ? [`# title: ${printable(title)}`] : []),
    ...(language ? [`# language: ${printable(language)}`] : []),
    ...phrasesOf(puzzle).map((phrase) => `# phrase: ${phrase}`),
  ];
  return lines.map((line) => `${line.replace(FORMULA, `$1$2${LEFT_TO_RIGHT_MARK}`)}\n`).join("");
}

function cell(hint: string): string {
  const text = printable(hint).trim();
  return /^"|,/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
