import type { GamePuzzle, GameView, Kind } from "../games/kinds.ts";
import { type ListKind, listEntry } from "../games/list-kinds.ts";
import type { Cell, Grid } from "../grid/grid.ts";
import { jumbleLetters } from "../jumble/jumble-puzzle.ts";
import { directionOf, upperLettersIn } from "../letters/language.ts";
import { traceAnswers } from "../tangle/tangle-puzzle.ts";
import { solveThread } from "../thread/check.ts";
import { tileLetters } from "../thread/spelling.ts";

/** A picture of a grid, with one path marked. */
export interface Picture {
  readonly grid: Grid;
  readonly path: readonly Cell[] | null;
}

/** What a class needs of one game, beyond its board. */
interface ClassGame<Game extends Kind> {
  /** The clues that the player can see now. */
  openClues(view: GameView<Game>): string[];
  /** For each word in the order of `setWords`: the board as it is asked, and as it is answered. */
  pictures(puzzle: GamePuzzle<Game>): { asked: Picture; answered: Picture }[];
  /** Giving up such a game loses only the word in hand, which makes it a skip. */
  readonly oneWord?: true;
}

const NO_BOARD: Picture = { grid: [], path: null };

const CLASS_GAMES: { readonly [Game in ListKind]: ClassGame<Game> } = {
  tangle: {
    openClues: ({ clue }) => [clue],
    pictures: (puzzle) =>
      traceAnswers(puzzle).map(({ path }, round) => ({
        asked: { grid: puzzle.grid, path: [puzzle.rounds[round]!] },
        answered: { grid: puzzle.grid, path },
      })),
  },
  jumble: {
    openClues: ({ clue }) => (clue ? [clue] : []),
    pictures(puzzle) {
      const { scrambled, solution } = jumbleLetters(puzzle);
      const inOrder = <T>(items: T[]): T[] =>
        directionOf(puzzle.solution) === "rtl" ? items.reverse() : items;
      const rowOf = (letters: readonly string[]): Grid => [
        inOrder(letters.map((letter) => upperLettersIn(letter, puzzle.language).join(""))),
      ];
      const path = inOrder(solution.map((_, column) => ({ column, row: 0 })));
      return [
        {
          asked: { grid: rowOf(scrambled), path: null },
          answered: { grid: rowOf(solution), path },
        },
      ];
    },
    oneWord: true,
  },
  thread: {
    openClues: ({ clues }) => clues.flatMap(({ state, clue }) => (state === "open" ? [clue!] : [])),
    pictures(puzzle) {
      const grid = tileLetters(puzzle.grid);
      const { words, thread } = solveThread(puzzle);
      return [...words, thread].map((path) => ({
        asked: { grid, path: null },
        answered: { grid, path },
      }));
    },
  },
  spell: {
    // Where the word is spoken, a second button that speaks would only confuse.
    openClues: ({ clue, prompt }) => (clue && prompt === "clue" ? [clue] : []),
    // No tiles are shown while a word is asked, since they would give its length.
    pictures: ({ words }) => words.map(() => ({ asked: NO_BOARD, answered: NO_BOARD })),
  },
};

/** The entry for a puzzle or a view. */
export function classGame<Game extends Kind>({ kind }: { kind: Game }): ClassGame<Game> {
  return listEntry(CLASS_GAMES, kind);
}
