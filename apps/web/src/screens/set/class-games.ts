import {
  type Cell,
  directionOf,
  type GamePuzzle,
  type GameView,
  type Grid,
  jumbleLetters,
  type Kind,
  type ListKind,
  listEntry,
  solveThread,
  tileLetters,
  traceAnswers,
} from "@wordtangle/core";
import { capital } from "../../games/jumble/wording.ts";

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
        inOrder(letters.map((letter) => capital(letter, puzzle.language))),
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
};

/** The entry for a puzzle or a view. */
export function classGame<Game extends Kind>({ kind }: { kind: Game }): ClassGame<Game> {
  return listEntry(CLASS_GAMES, kind);
}
