import type { Cell } from "@wordtangle/core";

/** A rectangle of tiles, from its top left one. */
export interface Area extends Cell {
  readonly columns: number;
  readonly rows: number;
}

/** The cells of an area, row by row. */
export function cellsOf({ column, row, columns, rows }: Area): Cell[] {
  return Array.from({ length: columns * rows }, (_, at) => ({
    column: column + (at % columns),
    row: row + Math.floor(at / columns),
  }));
}
