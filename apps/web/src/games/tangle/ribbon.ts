import type { Cell } from "@wordtangle/core";

/** The points of a line through the middle of each cell, where a cell is one unit wide. */
export function ribbonPoints(path: readonly Cell[]): string {
  return path.map(({ column, row }) => `${column + 0.5},${row + 0.5}`).join(" ");
}
