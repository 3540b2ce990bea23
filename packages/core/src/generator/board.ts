import type { Cell, Grid } from "../grid/grid.ts";

/** A grid's measurements, in tiles. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The cells that spell a word, in order. */
export type Path = readonly number[];

/** A letter for each cell of a board. Blank cells and the border hold "". */
export type Tiles = string[];

/**
 * Numbers a grid's cells so that a step is one addition. A border of unused numbers surrounds
 * them, which spares the searches any test for the edge.
 */
export class Board implements Size {
  readonly width: number;
  readonly height: number;
  /** The step south. */
  readonly stride: number;
  /** The length of an array indexed by cell, border included. */
  readonly span: number;
  /** Every cell, in row order. */
  readonly cells: number[] = [];
  /** What to add to a cell to go north, south, east and west. */
  readonly steps: readonly number[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = width + 1;
    this.span = this.stride * (height + 2);
    this.steps = [-this.stride, this.stride, 1, -1];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.cells.push(this.cellAt(column, row));
    }
  }

  cellAt(column: number, row: number): number {
    return (row + 1) * this.stride + column;
  }

  placeOf(cell: number): Cell {
    return { column: cell % this.stride, row: Math.floor(cell / this.stride) - 1 };
  }

  /** The reverse of `rowsOf`. */
  tilesFrom(grid: Grid): Tiles {
    const tiles: Tiles = new Array(this.span).fill("");
    for (const [at, letter] of grid.flat().entries()) tiles[this.cells[at]!] = letter;
    return tiles;
  }

  rowsOf(tiles: Tiles): string[][] {
    return Array.from({ length: this.height }, (_, row) =>
      tiles.slice(this.cellAt(0, row), this.cellAt(this.width, row)),
    );
  }
}

/** A word and the path that it takes. */
export interface Placement {
  readonly letters: readonly string[];
  readonly path: Path;
}

/** Words on a board, agreeing wherever they cross. */
export interface PlacedWords {
  readonly board: Board;
  readonly placements: readonly Placement[];
}

/** The tiles that a layout's words cover. */
export function tilesOf({ board, placements }: PlacedWords): Tiles {
  const tiles: Tiles = new Array(board.span).fill("");
  for (const { letters, path } of placements) {
    for (let at = 0; at < path.length; at++) tiles[path[at]!] = letters[at]!;
  }
  return tiles;
}
