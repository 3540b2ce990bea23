import { type Cell, directionBetween, sameCell } from "../grid/grid.ts";
import { isTileLetter } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import { requireTangle, type TanglePuzzle } from "../tangle/tangle-puzzle.ts";

/** An answer that is held to a path. */
export interface Pin {
  /** The answer, a tile at a time. */
  readonly letters: readonly string[];
  readonly path: readonly Cell[];
}

/** A tile whose letter the author chose. */
export interface FixedTile extends Cell {
  readonly letter: string;
}

/** What an author has decided about a grid. The generator decides the rest. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly pins: readonly Pin[];
  readonly tiles: readonly FixedTile[];
}

/** A sketch of a puzzle's size, in which nothing is decided yet. */
export function sketchOf(puzzle: TanglePuzzle): Sketch {
  requireTangle(puzzle);
  return { width: puzzle.grid[0]?.length ?? 0, height: puzzle.grid.length, pins: [], tiles: [] };
}

/** The sketch with an answer pinned. Its earlier pin gives way, as does whatever is in its path. */
export function withPin(sketch: Sketch, pin: Pin): Sketch {
  const cleared = clearedFor(sketch, tilesOfPin(pin));
  const others = cleared.pins.filter(({ letters }) => letters.join("") !== pin.letters.join(""));
  return { ...cleared, pins: [...others, pin] };
}

/** The sketch with a tile's letter chosen. An answer that needs another there is unpinned. */
export function withTile(sketch: Sketch, tile: FixedTile): Sketch {
  const cleared = clearedFor(sketch, [tile]);
  return { ...cleared, tiles: [...cleared.tiles.filter((old) => !sameCell(old, tile)), tile] };
}

/** Every tile that a sketch decides, whether alone or as part of a pinned answer. */
export function decidedTiles({ pins, tiles }: Sketch): FixedTile[] {
  return [...pins.flatMap(tilesOfPin), ...tiles];
}

/** Whether a sketch's paths are legal and within the largest grid, and its letters all agree. */
export function checkSketch(sketch: Sketch): boolean {
  const isWithin = (value: number, least: number): boolean =>
    Number.isInteger(value) && value >= least && value < least + LIMITS.gridSide;
  if (!Array.isArray(sketch?.pins) || !Array.isArray(sketch.tiles)) return false;
  if (!isWithin(sketch.width, 1) || !isWithin(sketch.height, 1)) return false;
  if (!sketch.pins.every(isLegal)) return false;
  const letters = new Map<number, string>();
  return decidedTiles(sketch).every(({ column, row, letter }) => {
    const cell = row * LIMITS.gridSide + column;
    const agrees = (letters.get(cell) ?? letter) === letter;
    letters.set(cell, letter);
    return agrees && isWithin(column, 0) && isWithin(row, 0) && isTileLetter(letter);
  });
}

function isLegal({ letters, path }: Pin): boolean {
  return (
    path.length === letters.length &&
    path.length <= LIMITS.gridSide ** 2 &&
    new Set(path.map(({ column, row }) => `${column} ${row}`)).size === path.length &&
    path.slice(1).every((cell, at) => directionBetween(path[at]!, cell))
  );
}

function tilesOfPin({ letters, path }: Pin): FixedTile[] {
  return path.map(({ column, row }, at) => ({ column, row, letter: letters[at]! }));
}

function clearedFor(sketch: Sketch, wanted: readonly FixedTile[]): Sketch {
  const agrees = (tile: FixedTile): boolean =>
    wanted.every((other) => !sameCell(tile, other) || tile.letter === other.letter);
  return {
    ...sketch,
    pins: sketch.pins.filter((pin) => tilesOfPin(pin).every(agrees)),
    tiles: sketch.tiles.filter(agrees),
  };
}
