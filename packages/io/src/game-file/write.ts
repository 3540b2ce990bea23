import type { TanglePuzzle } from "@wordtangle/core";
import { printable } from "../text/printable.ts";
import { formatLetters } from "./cells.ts";

/**
 * Writes a game file in the plain form. A title goes after the last round, where readers that
 * know no titles do not look. A file holds no undo budget.
 */
export function writeGameFile({ grid, rounds, title }: TanglePuzzle): string {
  const lines = [
    `${grid[0]!.length},${grid.length},${rounds.length}`,
    ...grid.map(formatLetters),
    ...rounds.map(({ answer, hint, column, row }) => `${answer},${cell(hint)},${column},${row}`),
    ...(title ? [`# title: ${printable(title)}`] : []),
  ];
  return `${lines.join("\n")}\n`;
}

function cell(hint: string): string {
  const text = printable(hint).trim();
  return /^"|,/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
