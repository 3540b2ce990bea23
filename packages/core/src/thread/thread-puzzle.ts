import { requireArgument } from "../errors.ts";
import type { Grid } from "../grid/grid.ts";

/** A clued word of a Thread. */
export interface ThreadWord {
  /** Upper-case. */
  readonly answer: string;
  readonly clue: string;
  /** How the answer is tied to the thread, in a few words: "dust jacket". */
  readonly link?: string;
  /** For a phrase, the letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something: "l'école (f)". */
  readonly written?: string;
}

/** A Thread as plain data. Each word, and the thread, has exactly one path on the grid. */
export interface ThreadPuzzle {
  readonly kind: "thread";
  readonly title?: string;
  /** The answers' language, as a BCP 47 tag. */
  readonly language?: string;
  /** Upper-case letters, with `EMPTY_CELL` where there is no tile. */
  readonly grid: Grid;
  /** In the order that their clues open. */
  readonly words: readonly ThreadWord[];
  /** The unclued word that links the others, in upper case. */
  readonly thread: string;
  /** The thread as its author wrote it, where the tiles lose something. */
  readonly threadWritten?: string;
}

/** What a Thread's grid holds where there is no tile. */
export const EMPTY_CELL = ".";

/** The fewest and the most clued words in a Thread. */
export const THREAD_WORDS = { fewest: 3, most: 12 } as const;

/** For callers that the types do not check. */
export function requireThread(puzzle: ThreadPuzzle): void {
  const isThread = Array.isArray(puzzle?.grid) && puzzle.words?.length > 0 && puzzle.thread;
  requireArgument(isThread, "puzzle", "a ThreadPuzzle, such as generateThread makes");
}
