import { type Cell, directionBetween, letterAt, sameCell } from "../grid/grid.ts";
import { classGame, type Picture } from "./class-games.ts";
import type { GameSet } from "./game-set.ts";
import { type AskedWord, wordsOf } from "./in-set.ts";

/** A word of a set as teams play it. */
export interface ContestWord extends AskedWord {
  /** The board as the word is asked. A spelling test's has no tiles. */
  readonly asked: Picture;
  readonly answered: Picture;
  /** How many of its first letters the game itself gives away. */
  readonly given: number;
  /** Its tiles are picked in any order, and need not touch. */
  readonly isScrambled: boolean;
}

/** Finding the paths takes a search, and a contest is replayed at every move. */
const KNOWN = /* @__PURE__ */ new WeakMap<GameSet, ContestWord[]>();

/** A set's words, in the order of `setWords`. */
export function contestWords(set: GameSet): ContestWord[] {
  const words =
    KNOWN.get(set) ??
    set.games.flatMap((puzzle) => {
      const pictures = classGame(puzzle).pictures(puzzle);
      return wordsOf(puzzle).map((word, at) => ({
        ...word,
        ...pictures[at]!,
        given: pictures[at]!.asked.path?.length ?? 0,
        isScrambled: Boolean(classGame(puzzle).oneWord),
      }));
    });
  KNOWN.set(set, words);
  return words;
}

/** The tiles of a word's first letters. A team's trace goes on from them. */
export function shownTiles(word: ContestWord, shown: number): Cell[] {
  if (!word.isScrambled) return (word.answered.path ?? word.asked.path ?? []).slice(0, shown);
  const path: Cell[] = [];
  for (const letter of word.letters.slice(0, shown)) {
    const tile = nextTiles(word, path).find((cell) => letterAt(word.asked.grid, cell) === letter);
    if (tile) path.push(tile);
  }
  return path;
}

/** The tiles that a trace can take next. */
export function nextTiles({ asked, isScrambled }: ContestWord, path: readonly Cell[]): Cell[] {
  const last = path.at(-1);
  return asked.grid
    .flatMap((tiles, row) => tiles.flatMap((tile, column) => (tile ? { column, row } : [])))
    .filter((cell) => !path.some((taken) => sameCell(taken, cell)))
    .filter((cell) => isScrambled || !last || directionBetween(last, cell));
}

/** The move that a trace makes once it is as long as its word. */
export function verdictOn(word: ContestWord, path: readonly Cell[]): "right" | "wrong" | null {
  if (path.length < word.letters.length) return null;
  const isRight = path.every((cell, at) => letterAt(word.asked.grid, cell) === word.letters[at]);
  return isRight ? "right" : "wrong";
}
