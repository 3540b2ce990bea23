import { Board, type PlacedWords, type Placement, type Size } from "./board.ts";
import type { Across } from "./forward.ts";

/**
 * The last resort, for words so alike that they mislead wherever they meet. Each goes down a
 * diagonal staircase and touches no other, so it has one path, and no three letters stand in line.
 * The largest grid holds the most and longest words that a game can have.
 */
export function layStaircases(
  words: readonly (readonly string[])[],
  size: Size,
  across: Across = "east",
): PlacedWords | null {
  const board = new Board(size);
  const stairs: number[][] = [];
  for (let shift = -board.height; shift < board.width; shift += 3) {
    const cells: number[] = [];
    for (let row = 0; row < board.height; row++) {
      for (const column of [row + shift, row + shift + 1]) {
        if (column < 0 || column >= board.width) continue;
        cells.push(board.cellAt(across === "east" ? column : board.width - 1 - column, row));
      }
    }
    stairs.push(cells);
  }
  const placements: Placement[] = [];
  for (const letters of words) {
    const free = stairs.find((cells) => cells.length >= letters.length);
    if (!free) return null;
    placements.push({ letters, path: free.splice(0, letters.length + 1).slice(0, letters.length) });
  }
  return { board, placements };
}
