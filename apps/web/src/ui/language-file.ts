// What a language need not word, and what its lessons hold. docs/translating.md says more.
import type { Round, ThreadPuzzle } from "@wordtangle/core";

/** Codes that only a programmer or the terminal can meet, so that no language words them. */
export const UNSEEN_CODES = [
  "text",
  "disk.fault",
  "input.wrong-argument",
  "input.not-one-of",
  "tracker.not-a-to-z",
  "tracker.not-counted",
  "dictionary.empty",
  "daily.not-out",
  "list.bad-separator",
  "list.unknown-encoding",
  "sheet.no-puzzles",
  "sheet.bad-paper",
  "font.unreadable",
  "font.no-outlines",
] as const;

/** A Jumble that one operation solves, and the sentence that says which tiles to tap. */
interface JumbleLesson {
  readonly scrambled: string;
  readonly solution: string;
  readonly task: string;
}

/** The lessons' puzzles. A grid is a string for each row, with a full stop where there is no tile. */
export interface LessonWords {
  /** Two words. The first has three letters, and its path turns. The second reuses a tile. */
  readonly tangle: { readonly grid: readonly string[]; readonly rounds: readonly Round[] };
  readonly jumble: Readonly<Record<"swap" | "move" | "bump" | "sort", JumbleLesson>>;
  /** Three words. The first starts at the top left, and the thread in the bottom row. */
  readonly thread: Pick<ThreadPuzzle, "words" | "thread"> & { readonly grid: readonly string[] };
}
