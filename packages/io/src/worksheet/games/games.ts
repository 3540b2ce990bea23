import type { GamePuzzle, Kind } from "@wordtangle/core";
import type { PaperGame } from "./exercise.ts";
import { JUMBLE_ON_PAPER } from "./jumble.ts";
import { TANGLE_ON_PAPER } from "./tangle.ts";
import { THREAD_ON_PAPER } from "./thread.ts";

const ON_PAPER: { readonly [K in Kind]: PaperGame<K> } = {
  thread: THREAD_ON_PAPER,
  tangle: TANGLE_ON_PAPER,
  jumble: JUMBLE_ON_PAPER,
};

/** How a puzzle's game is printed. */
export function paperGame<K extends Kind>(puzzle: GamePuzzle<K> & { kind: K }): PaperGame<K> {
  return ON_PAPER[puzzle.kind];
}
