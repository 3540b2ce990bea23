import type { Cell } from "../grid/grid.ts";
import { answerLetters, type TanglePuzzle, traceAnswers } from "../tangle/tangle-puzzle.ts";
import { Board, type Path, type PlacedWords, tilesOf } from "./board.ts";
import { bare, RudeWords } from "./rude-words.ts";
import { findSecondPath } from "./second-path.ts";

/**
 * Something that the generator would not have left in a grid, with the tiles that show it:
 * - `second-path`: the answer of `round` has two paths. The tiles are where they differ.
 * - `rude-line`: a rude word reads along these tiles of a row or column.
 * - `rude-tile`: a rude word winds through this one tile, which no answer uses, or a slur or strong
 *   obscenity winds along these.
 */
export type GridFlaw =
  | { readonly flaw: "second-path"; readonly round: number; readonly cells: readonly Cell[] }
  | { readonly flaw: "rude-line" | "rude-tile"; readonly cells: readonly Cell[] };

/** A puzzle's answers on their paths. One that cannot be traced has an empty path. */
export function layoutOf(puzzle: TanglePuzzle): PlacedWords {
  const searches = traceAnswers(puzzle);
  const { grid, rounds } = puzzle;
  const board = new Board({ width: grid[0]!.length, height: grid.length });
  const placements = searches.map(({ path }, at) => ({
    letters: answerLetters(rounds[at]!.answer, grid),
    path: path?.map(({ column, row }) => board.cellAt(column, row)) ?? [],
  }));
  return { board, placements };
}

/** The second paths and rude words in a grid, by the standards of `generateTangles`. */
export function findGridFlaws(puzzle: TanglePuzzle, rudeWords: readonly string[] = []): GridFlaw[] {
  const layout = layoutOf(puzzle);
  const { board, placements } = layout;
  const tiles = board.tilesFrom(puzzle.grid);
  const placesOf = (path: Path): Cell[] => path.map((cell) => board.placeOf(cell));

  const secondPaths = placements.flatMap((word, round): GridFlaw[] => {
    const second = word.path.length > 0 && findSecondPath(board, tiles, word);
    if (!second) return [];
    const apart = second.flatMap((cell, at) =>
      cell === word.path[at] ? [] : [word.path[at]!, cell],
    );
    return [{ flaw: "second-path", round, cells: placesOf([...new Set(apart)]) }];
  });
  const [rude, bareTiles, used] = [RudeWords.of(rudeWords), tiles.map(bare), tilesOf(layout)];
  const lines = rude.findInLines(layout, bareTiles);
  const inLines = new Set(lines.flat());
  const winding = board.cells.filter(
    (cell) => !used[cell] && !inLines.has(cell) && rude.windsThrough(board, bareTiles, cell),
  );
  const strong = rude
    .findStrong(layout, bareTiles)
    .filter((path) => path.every((cell) => used[cell]) && path.some((cell) => !inLines.has(cell)));
  return [
    ...secondPaths,
    ...lines.map((line): GridFlaw => ({ flaw: "rude-line", cells: placesOf(line) })),
    ...winding.map((cell): GridFlaw => ({ flaw: "rude-tile", cells: placesOf([cell]) })),
    ...strong.map((path): GridFlaw => ({ flaw: "rude-tile", cells: placesOf(path) })),
  ];
}
