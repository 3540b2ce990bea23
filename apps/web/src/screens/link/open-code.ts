import type { AnyPuzzle } from "@wordtangle/core";
import { decodeShareCode, type SavedGame } from "@wordtangle/io";
import { progress } from "../../platform/progress.ts";
import { solver } from "../../platform/workers/solver.ts";

/** What makes two puzzles the same game. Par is left out, since a code does not carry it. */
function essence(puzzle: AnyPuzzle): string {
  return JSON.stringify(
    puzzle.kind === "tangle"
      ? [puzzle.title, puzzle.grid, puzzle.rounds, puzzle.undos]
      : [puzzle.rules, puzzle.solution, puzzle.scrambled, puzzle.clue],
  );
}

/** The unfinished game of a share code's puzzle, or else a new one. Throws an `InputError`. */
export async function openCode(code: string): Promise<SavedGame> {
  const puzzle = decodeShareCode(code);
  const wanted = essence(puzzle);
  const begun = (await progress.unfinished()).find(
    ({ record }) => !record.daily && essence(record.puzzle) === wanted,
  );
  if (begun) return begun;
  if (puzzle.kind === "tangle") return progress.begin(puzzle);
  return progress.begin(await solver("makeJumble", { ...puzzle, realWords: puzzle.anagrams }));
}
