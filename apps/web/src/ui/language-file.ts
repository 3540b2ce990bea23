// The types of what a file in src/languages exports. docs/translating.md says how to write one.
import type { Catalogue, Round, ThreadPuzzle } from "@wordtangle/core";
import type { SheetWording } from "@wordtangle/io/pages";

export type { Phrases } from "./words.ts";

/** Whether a language that lacks a sentence, or keeps a stale one, fails the build or only warns. */
export const MUST_BE_COMPLETE = false;

/** Codes that only a programmer or the terminal can meet, so that no language words them. */
export const UNSEEN_CODES = [
  "text",
  "disk.fault",
  "input.wrong-argument",
  "input.not-one-of",
  "tracker.not-a-to-z",
  "tracker.not-counted",
  "dictionary.empty",
  "list.bad-separator",
  "list.unknown-encoding",
  "sheet.no-puzzles",
  "sheet.bad-paper",
  "font.unreadable",
  "font.no-outlines",
] as const;

type SeenCatalogue = Omit<Catalogue, (typeof UNSEEN_CODES)[number]>;

/** A wording for each message of the packages that the app can show. */
export type Messages = typeof MUST_BE_COMPLETE extends true
  ? SeenCatalogue
  : Partial<SeenCatalogue>;

/** What a worksheet says. The build of `@wordtangle/io` takes it from here. */
export type Sheet = Omit<SheetWording, "direction">;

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
