import { InputError } from "../errors.ts";
import { type Cell, DIRECTIONS, type Grid, letterAt, sameCell, stepFrom } from "../grid/grid.ts";
import { type Message, message } from "../messages.ts";
import { EMPTY_CELL } from "./thread-puzzle.ts";

const MOST_STEPS = 200_000;

/** The cells that hold a tile, in row order. */
export function tileCells(grid: Grid): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((letters, row) => {
    letters.forEach((letter, column) => {
      if (letter !== EMPTY_CELL) cells.push({ column, row });
    });
  });
  return cells;
}

/** A Thread's grid for drawing: each cell with no tile holds `""` in place of `EMPTY_CELL`. */
export function tileLetters(grid: Grid): Grid {
  return grid.map((letters) => letters.map((letter) => (letter === EMPTY_CELL ? "" : letter)));
}

/** The one path of a word of a puzzle. Throws an `InputError` if it has none. */
export function pathOf(grid: Grid, answer: string): readonly Cell[] {
  const [path] = findSpellings(grid, answer).paths;
  if (path) return path;
  throw new InputError(noPath(answer));
}

export function noPath(answer: string): Message {
  const english = `${answer} cannot be traced by steps up, down, left and right.`;
  return message("thread.no-path", { answer }, english);
}

/** The word that a path spells. */
export function spell(grid: Grid, path: readonly Cell[]): string {
  return path.map((cell) => letterAt(grid, cell)).join("");
}

/**
 * Up to `most` paths that spell a word from any start. A palindrome's path and its reverse are one
 * path. Tiles are matched against the text, which is never split, so every Unicode version agrees.
 */
export function findSpellings(
  grid: Grid,
  word: string,
  most = 1,
): { paths: Cell[][]; gaveUp: boolean } {
  const paths: Cell[][] = [];
  const trail: Cell[] = [];
  let stepsLeft = MOST_STEPS;

  const isTrailReversed = (path: readonly Cell[]): boolean =>
    path.every((cell, at) => sameCell(cell, trail[trail.length - 1 - at] ?? trail[0]!));
  const visit = (cell: Cell, spelled: number): void => {
    const letter = letterAt(grid, cell);
    if (!letter || letter === EMPTY_CELL || !word.startsWith(letter, spelled)) return;
    if (paths.length >= most || --stepsLeft < 0 || trail.some((on) => sameCell(on, cell))) return;
    trail.push(cell);
    const reached = spelled + letter.length;
    if (reached < word.length) for (const way of DIRECTIONS) visit(stepFrom(cell, way), reached);
    else if (!paths.some(isTrailReversed)) paths.push([...trail]);
    trail.pop();
  };

  for (const cell of tileCells(grid)) visit(cell, 0);
  return { paths, gaveUp: stepsLeft < 0 };
}
