import { type GamePuzzle, type Kind, type ListKind, listEntry } from "@wordtangle/core";
import type { PaperGame } from "./exercise.ts";
import { JUMBLE_ON_PAPER } from "./jumble.ts";
import { SPELL_ON_PAPER } from "./spell.ts";
import { TANGLE_ON_PAPER } from "./tangle.ts";
import { THREAD_ON_PAPER } from "./thread.ts";

const ON_PAPER: { readonly [K in ListKind]: PaperGame<K> } = {
  thread: THREAD_ON_PAPER,
  tangle: TANGLE_ON_PAPER,
  jumble: JUMBLE_ON_PAPER,
  spell: SPELL_ON_PAPER,
};

/** How a puzzle's game is printed. */
export function paperGame<K extends Kind>(puzzle: GamePuzzle<K> & { kind: K }): PaperGame<K> {
  return listEntry(ON_PAPER, puzzle.kind);
}
