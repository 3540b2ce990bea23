import { type Cell, DIRECTIONS, type Grid, matchTyped, sameCell, stepFrom } from "@wordtangle/core";

/** Typing may run this far past a letter that could mean two tiles. It bounds the search. */
export const MOST_UNDECIDED = 8;

/** Whether typed letters can be traced on from the end of a path. */
export function canTrace(
  grid: Grid,
  path: readonly Cell[],
  [typed, ...rest]: readonly string[],
  language?: string,
): boolean {
  if (typed === undefined) return true;
  const free = DIRECTIONS.map((direction) => stepFrom(path.at(-1)!, direction))
    .filter((next) => !path.some((cell) => sameCell(cell, next)))
    .map((cell) => ({ ...cell, letter: grid[cell.row]?.[cell.column] ?? "" }));
  return matchTyped(typed, free, language).some((cell) =>
    canTrace(grid, [...path, cell], rest, language),
  );
}
