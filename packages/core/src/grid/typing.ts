import { upperLettersIn } from "../letters/language.ts";
import { splitLike } from "../letters/letters.ts";
import type { Cell, Grid } from "./grid.ts";
import { findPaths } from "./paths.ts";

/** Arabic and Hebrew are typed without their vowel marks, which have keys of their own. */
function unvowelled(letter: string): string {
  return letter.replace(/[\u05b0-\u05c2\u064b-\u0652\u0670]/g, "");
}

/** Not every keyboard has Ñ, İ or Ĳ, so a plain letter stands in where it has no tile of its own. */
export function plainLetter(letter: string): string {
  return letter === "Ĳ"
    ? "I"
    : unvowelled(letter.normalize("NFD")).replace(/[\u0300-\u036f\u0653-\u0655]/g, "");
}

/** The tiles that a typed letter can mean: those that hold it, or else those that it stands in for. */
export function matchTyped<Tile extends { readonly letter: string }>(
  typed: string,
  tiles: readonly Tile[],
  language?: string,
): Tile[] {
  const letter = upperLettersIn(typed, language).join("");
  const exact = tiles.filter(
    (tile) => tile.letter === letter || unvowelled(tile.letter) === letter,
  );
  if (exact.length > 0) return exact;
  // Someone playing a Turkish puzzle on an English keyboard types i for both İ and I.
  const standIn = upperLettersIn(typed).join("");
  return tiles.filter((tile) => plainLetter(tile.letter) === standIn);
}

/** Spaces and punctuation, with the signs that some keyboards give for an apostrophe. */
const BETWEEN_LETTERS = /^[\s\p{P}`´ʼ]$/u;

/** Whether typing this does nothing on a board, as with the apostrophe of "can't" that no tile holds. */
export function isPassedOver(typed: string, grid: Grid): boolean {
  return BETWEEN_LETTERS.test(typed) && !grid.some((row) => row.includes(typed));
}

/** A typed word as tiles of a grid, without the spaces and punctuation that no tile holds. */
export function typedLetters(word: string, grid: Grid, language?: string): string[] {
  const tiles = new Set(grid.flat());
  const cased = upperLettersIn(word, language).join("");
  const letters = splitLike(tiles.has("Ĳ") ? cased : cased.replaceAll("Ĳ", "IJ"), () => tiles);
  return letters.filter((letter) => !isPassedOver(letter, grid));
}

/** A path that carries on from `begun` and spells the letters, accents aside if need be. */
export function traceTyped(
  grid: Grid,
  letters: readonly string[],
  begun: readonly Cell[],
): readonly Cell[] | null {
  const plain = (line: readonly string[]): string[] => line.map(plainLetter);
  return (
    findPaths(grid, letters, begun).path ?? findPaths(grid.map(plain), plain(letters), begun).path
  );
}
