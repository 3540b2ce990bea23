import type { Cell } from "@wordtangle/core";

/** The points of a line through the middle of each cell, where a cell is one unit wide. */
export function ribbonPoints(path: readonly Cell[]): string {
  return path.map(({ column, row }) => `${column + 0.5},${row + 0.5}`).join(" ");
}

const COLOURS = ["#e3cd85", "#8fd3e8", "#f7a8bd", "#a5dc9c", "#ffb980", "#c9aef7", "#7fdcc8"];

/** The colour in which the path at an index is drawn. */
export const pathColour = (index: number): string => COLOURS[index % COLOURS.length]!;
