/** A tile's place. Columns and rows count from 0, from the top left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The four ways that a path can go. */
export type Direction = "north" | "south" | "east" | "west";

/** Letters by row, then by column. */
export type Grid = readonly (readonly string[])[];

/** Every direction. */
export const DIRECTIONS: readonly Direction[] = ["north", "south", "east", "west"];

/** The cell one step away. It may lie outside the grid. */
export function stepFrom({ column, row }: Cell, direction: Direction): Cell {
  return {
    column: column + Number(direction === "east") - Number(direction === "west"),
    row: row + Number(direction === "south") - Number(direction === "north"),
  };
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

/** The step that leads from one cell to the other, or `null` when they are not neighbours. */
export function directionBetween(from: Cell, to: Cell): Direction | null {
  if (to.column === from.column) {
    return to.row === from.row - 1 ? "north" : to.row === from.row + 1 ? "south" : null;
  }
  if (to.row !== from.row) return null;
  return to.column === from.column + 1 ? "east" : to.column === from.column - 1 ? "west" : null;
}

/** A grid's contents, row by row. `flat` does the same, but takes ten times as long. */
export function inRowOrder<T>(rows: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const row of rows) for (const item of row) all.push(item);
  return all;
}

export function letterAt(grid: Grid, { column, row }: Cell): string | undefined {
  return grid[row]?.[column];
}
