import {
  type Cell,
  type Fault,
  type Grid,
  type Message,
  messageOf,
  SeededRandom,
} from "@wordtangle/core";
import { stack } from "../layout/block.ts";
import { type Board, boardBlocks } from "../layout/board.ts";
import type { Frame } from "../layout/frame.ts";
import type { Exercise } from "./exercise.ts";

const PICTURE_TILE = 48;

export function firstError(faults: readonly Fault[]): Message | null {
  const fault = faults.find(({ severity }) => severity === "error");
  return fault ? messageOf(fault) : null;
}

/** A whole grid in one piece, however large. */
export function gridPicture(frame: Frame, board: Board): ReturnType<Exercise["picture"]> {
  const width = board.grid[0]!.length * PICTURE_TILE;
  return { block: stack(boardBlocks({ ...frame, width }, board, PICTURE_TILE)), width };
}

/** One of a grid's eight turns and reflections, and where it takes each cell. Paths survive it. */
export function turned(grid: Grid, seed: string): { grid: Grid; moved(cell: Cell): Cell } {
  const random = new SeededRandom(seed);
  const [across, down, swap] = [2, 2, 2].map((sides) => random.getRandomInteger(sides));
  const moved = (cell: Cell): Cell => {
    const column = across ? grid[0]!.length - 1 - cell.column : cell.column;
    const row = down ? grid.length - 1 - cell.row : cell.row;
    return swap ? { column: row, row: column } : { column, row };
  };
  const rows: string[][] = [];
  for (const [row, letters] of grid.entries()) {
    for (const [column, letter] of letters.entries()) {
      const to = moved({ column, row });
      rows[to.row] ??= [];
      rows[to.row]![to.column] = letter;
    }
  }
  return { grid: rows, moved };
}
