// This table stands apart from `GameDefinition`, so that a page with no set loads none of it.
import type { GamePuzzle, GameView, Kind } from "../games/kinds.ts";
import { type ListKind, listEntry } from "../games/list-kinds.ts";
import type { Grid } from "../grid/grid.ts";
import { jumbleLetters } from "../jumble/jumble-puzzle.ts";
import { upperLettersIn } from "../letters/language.ts";
import { splitLike } from "../letters/letters.ts";
import type { WordOutcome } from "./word-outcome.ts";

/** A word that a game asks for. */
export interface AskedWord {
  /** Upper-case. */
  readonly letters: readonly string[];
  readonly clue: string;
  readonly lengths?: readonly number[];
  /** Working it out is the point of the game, so no word bank lists it. */
  readonly secret?: true;
}

/** What a set needs to know of one game. */
interface InSet<K extends Kind> {
  words(puzzle: GamePuzzle<K>): AskedWord[];
  /** One for each of `words`, in the same order. */
  outcomes(view: GameView<K>): WordOutcome[];
  withUndos(puzzle: GamePuzzle<K>, undos: number): GamePuzzle<K>;
}

const IN_SET: { readonly [K in ListKind]: InSet<K> } = {
  tangle: {
    words: ({ grid, rounds }) =>
      rounds.map(({ answer, hint, lengths }) => onGrid(grid, { answer, clue: hint, lengths })),
    outcomes({ rounds, results }) {
      return Array.from({ length: rounds }, (_, round) => {
        const result = results[round];
        // A lost game has a result for its later words too, since it shows their answers.
        if (!result) return "not-reached";
        return result.solved ? foundWith(result.hintsUsed) : "missed";
      });
    },
    withUndos: (puzzle, undos) => ({ ...puzzle, undos }),
  },
  jumble: {
    words(puzzle) {
      const { clue = "", lengths, language } = puzzle;
      const { solution } = jumbleLetters(puzzle);
      const letters = solution.map((letter) => upperLettersIn(letter, language).join(""));
      return [{ letters, clue, lengths }];
    },
    outcomes({ status, hintsUsed }) {
      if (status === "playing") return ["not-reached"];
      return [status === "won" ? foundWith(hintsUsed) : "missed"];
    },
    withUndos: (puzzle) => puzzle,
  },
  thread: {
    words: ({ grid, words, thread }) => [
      ...words.map((word) => onGrid(grid, word)),
      { ...onGrid(grid, { answer: thread, clue: "" }), secret: true },
    ],
    outcomes({ clues, status, foundBeforePull, threadMarked }) {
      const unfound = status === "playing" ? "not-reached" : "missed";
      return [
        ...clues.map(({ state, marked }) =>
          state === "found" ? foundWith(marked.length) : unfound,
        ),
        foundBeforePull === null ? unfound : foundWith(threadMarked.length),
      ];
    },
    withUndos: (puzzle) => puzzle,
  },
};

/** A game's entry, typed so that it takes any puzzle or view whose `kind` was passed. */
export function inSet<K extends Kind>(kind: K): InSet<K> {
  return listEntry(IN_SET, kind);
}

function foundWith(hints: number): WordOutcome {
  return hints > 0 ? "hinted" : "found";
}

function onGrid(
  grid: Grid,
  { answer, clue, lengths }: { answer: string; clue: string; lengths?: readonly number[] },
): AskedWord {
  return { letters: splitLike(answer, () => grid.flat()), clue, lengths };
}
