import { type GamePuzzle, type Kind, type ListKind, listEntry, message } from "@wordtangle/core";
import type { PaperGame } from "./exercise.ts";
import { JUMBLE_ON_PAPER } from "./jumble.ts";
import { TANGLE_ON_PAPER } from "./tangle.ts";
import { THREAD_ON_PAPER } from "./thread.ts";

const NO_SHEET = "A spelling test cannot be printed.";

const ON_PAPER: { readonly [K in ListKind]: PaperGame<K> } = {
  thread: THREAD_ON_PAPER,
  tangle: TANGLE_ON_PAPER,
  jumble: JUMBLE_ON_PAPER,
  spell: {
    fault: () => message("text", { text: NO_SHEET }, NO_SHEET),
    title: ({ title = "" }) => title,
    words: () => [],
    board: null,
  },
};

/** How a puzzle's game is printed. */
export function paperGame<K extends Kind>(puzzle: GamePuzzle<K> & { kind: K }): PaperGame<K> {
  return listEntry(ON_PAPER, puzzle.kind);
}
