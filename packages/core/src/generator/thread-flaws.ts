import { type Cell, directionBetween, type Grid, sameCell } from "../grid/grid.ts";
import { tileCells } from "../thread/spelling.ts";
import { WordFinder } from "../thread/word-finder.ts";

/** A fair board for a Thread: every word has one path. */
interface ThreadBoard {
  readonly grid: Grid;
  readonly words: readonly string[];
  /** A path for each word. The thread is the last of both. */
  readonly paths: readonly (readonly Cell[])[];
  /** Rude words that read along a row or column, as stretches of an answer. */
  readonly rudeLines: number;
}

/** The word lists that a board is judged by. */
export interface Vocabulary {
  readonly commonWords?: readonly string[];
  readonly rudeWords?: readonly string[];
}

/** What it costs to miss one of the standards for a daily. It outweighs every preference. */
const MISSED = 1_000;
const MOST_EMPTY_CELLS = 2;
const FEWEST_DECOYS = 15;
const ENOUGH_DECOYS = 24;
const SHORTEST_DECOY = 4;
const NO_WORDS: readonly string[] = [];

/** How far a board is from ideal. The best of several boards is the one with the lowest figure. */
export function flawsOf(board: ThreadBoard, vocabulary: Vocabulary): number {
  return clearingFlaws(board) + threadFlaws(board) + vocabularyFlaws(board, vocabulary);
}

/** The board starts nearly full, and each find clears something. */
function clearingFlaws({ grid, paths }: ThreadBoard): number {
  const empty = grid.length * grid[0]!.length - tileCells(grid).length;
  const clearingNothing = paths.filter((path) => ownTiles(path, paths) === 0).length;
  return MISSED * (Math.max(0, empty - MOST_EMPTY_CELLS) + clearingNothing) + 4 * empty;
}

/** The thread hides: it bends often, and lies among the other words. */
function threadFlaws({ paths }: ThreadBoard): number {
  const path = paths[paths.length - 1]!;
  const ways = path.slice(1).map((cell, at) => directionBetween(path[at]!, cell));
  const straights = ways.filter((way, at) => way === ways[at - 1]).length;
  const neverBends = new Set(ways).size === 1;
  const exposed = ownTiles(path, paths) / path.length;
  return MISSED * Number(neverBends) + 3 * straights + 30 * exposed;
}

/** Plenty of other words can be traced, so that the thread does not stand out, and no rude ones. */
function vocabularyFlaws(board: ThreadBoard, { commonWords, rudeWords }: Vocabulary): number {
  const others = (list: readonly string[] = NO_WORDS): string[] =>
    WordFinder.of(list)
      .findOn(board.grid)
      .filter((found) => !board.words.some((word) => word.includes(found)));
  const decoys = others(commonWords).filter((word) => word.length >= SHORTEST_DECOY).length;
  const rude = others(rudeWords).length + board.rudeLines;
  const tooFew = Number(commonWords !== undefined && decoys < FEWEST_DECOYS);
  return MISSED * (rude + tooFew) + 2 * Math.max(0, ENOUGH_DECOYS - decoys);
}

function ownTiles(path: readonly Cell[], paths: ThreadBoard["paths"]): number {
  const others = paths.filter((other) => other !== path).flat();
  return path.filter((cell) => !others.some((other) => sameCell(other, cell))).length;
}
