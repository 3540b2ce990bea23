import { type Cell, directionBetween, type Grid, letterAt, sameCell } from "../grid/grid.ts";
import { plainLetter } from "../grid/typing.ts";
import { upperLettersIn } from "../letters/language.ts";
import { findSpellings } from "./spelling.ts";
import { EMPTY_CELL } from "./thread-puzzle.ts";

function hasTile(grid: Grid, cell: Cell): boolean {
  return (letterAt(grid, cell) ?? EMPTY_CELL) !== EMPTY_CELL;
}

/** Whether cells are a path: on tiles, each beside the last, and none twice. */
export function isPath(grid: Grid, path: readonly Cell[]): boolean {
  return path.every(
    (cell, at) =>
      hasTile(grid, cell) &&
      path.findIndex((other) => sameCell(other, cell)) === at &&
      (at === 0 || directionBetween(path[at - 1]!, cell)),
  );
}

/**
 * The path being built, after the player picks a cell. A tile on the path backs up to it, a
 * neighbour of its end extends it, any other tile starts afresh, and an empty cell does nothing.
 */
export function pickTile(grid: Grid, path: readonly Cell[], cell: Cell): readonly Cell[] {
  if (!hasTile(grid, cell)) return path;
  const at = path.findIndex((other) => sameCell(other, cell));
  if (at >= 0) return path.slice(0, at + 1);
  return isPath(grid, [...path, cell]) ? [...path, cell] : [cell];
}

/** Typed text as tiles spell it: upper-case, without spaces or punctuation. */
export function typedWord(text: string, language?: string): string {
  return upperLettersIn(text.replace(/[\s\p{P}]/gu, ""), language).join("");
}

/**
 * A path that spells typed text, accents aside if need be; `null` if there is none. It knows only
 * the tiles, so which of several paths it picks gives nothing away.
 */
export function pathForTyped(grid: Grid, text: string, language?: string): readonly Cell[] | null {
  const plainGrid = grid.map((row) => row.map((tile) => (tile === "Ĳ" ? "IJ" : plainLetter(tile))));
  // A board that was written by hand may have a tile for an apostrophe or a hyphen.
  const punctuated = upperLettersIn(text.replace(/\s/g, ""), language).join("");
  return (
    findSpellings(grid, punctuated).paths[0] ??
    findSpellings(grid, typedWord(text, language)).paths[0] ??
    findSpellings(plainGrid, plainLetter(typedWord(text))).paths[0] ??
    null
  );
}
