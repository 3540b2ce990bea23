import {
  type Difficulty,
  type Entry,
  type Grid,
  generateTangles,
  type TanglePuzzle,
} from "@wordtangle/core";
import { rudeWords } from "../words/rude-words.ts";

/** Rounds in a themed game or a daily. */
export const ROUNDS = 7;

const UNDOS: Readonly<Record<Difficulty, number>> = { easy: 5, medium: 3, hard: 2 };
const MOST_LAYOUTS = 30;

/** Whether a rude word reads along a row or down a column. */
export function showsRudeWord(grid: Grid): boolean {
  const columns = grid[0]!.map((_, column) => grid.map((row) => row[column]));
  const lines = [...grid, ...columns]
    .map((line) => line.join(""))
    .join(" ")
    .toLowerCase();
  return rudeWords().some((rude) => lines.includes(rude));
}

/**
 * Lays out entries from a pack, with the level's undo budget. The generator lets a rude stretch of
 * an answer (there is one in PASSWORD) lie straight, so such a grid is laid out again.
 */
export function layOut(
  entries: readonly Entry[],
  { seed, difficulty, title }: { seed: string | number; difficulty: Difficulty; title?: string },
): TanglePuzzle {
  for (let layouts = 1; ; layouts++) {
    const options = { seed: `${seed} ${layouts}`, difficulty, title, rudeWords: rudeWords() };
    const puzzle = generateTangles(entries, options).puzzles[0]!;
    if (layouts === MOST_LAYOUTS || !showsRudeWord(puzzle.grid)) {
      return { ...puzzle, undos: UNDOS[difficulty] };
    }
  }
}
