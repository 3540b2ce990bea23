import type { Cell } from "../grid/grid.ts";
import { findPaths, stepsPerRound } from "../grid/paths.ts";
import { answerLetters, type TanglePuzzle } from "./tangle-puzzle.ts";
import type { RoundResult } from "./tangle-view.ts";

/** The help that one round has taken. */
export type HelpUsed = { undosUsed: number; hintsUsed: number };

export const NO_HELP: Readonly<HelpUsed> = { undosUsed: 0, hintsUsed: 0 };

export function startOf({ rounds }: TanglePuzzle, round: number): Cell {
  const { column, row } = rounds[round]!;
  return Object.freeze({ column, row });
}

export function answerOf({ rounds, grid }: TanglePuzzle, round: number): string[] {
  return answerLetters(rounds[round]!.answer, grid);
}

/** A round that the player solved along `path`. */
export function solvedRound(
  puzzle: TanglePuzzle,
  round: number,
  path: RoundResult["path"],
  used: HelpUsed,
): RoundResult {
  const { answer, hint, lengths, written } = puzzle.rounds[round]!;
  return {
    answer,
    hint,
    solved: true,
    path,
    ...used,
    ...(lengths && { lengths }),
    ...(written && { written }),
  };
}

/** A round that was skipped or lost, with the path that would have solved it. */
export function revealedRound(puzzle: TanglePuzzle, round: number, used: HelpUsed): RoundResult {
  const steps = stepsPerRound(puzzle.rounds.length);
  const starts = [startOf(puzzle, round)];
  const { path } = findPaths(puzzle.grid, answerOf(puzzle, round), starts, { steps });
  return { ...solvedRound(puzzle, round, path, used), solved: false };
}
