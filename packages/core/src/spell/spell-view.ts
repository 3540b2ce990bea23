import type { Assisted, Status } from "../play/playthrough.ts";
import type { SpellingDifference, SpellingMark } from "./marking.ts";
import type { SpellPrompt } from "./spell-puzzle.ts";

/** A Spell move, as it is offered and as it is logged. */
export type SpellMove =
  | { readonly type: "answer"; readonly text: string }
  /** Shows the word's next letter. */
  | { readonly type: "hint" }
  /** Shows the word, and goes on. */
  | { readonly type: "skip" }
  | { readonly type: "give-up" };

/** The mark of one word, which its first attempt settled. */
export interface SpellResult {
  readonly text: string;
  readonly clue: string;
  readonly outcome: "found" | "hinted" | "missed";
  /** The first attempt, if it was wrong. */
  readonly wrote?: string;
}

/** Everything that a front end shows of a test. It holds no word that has still to be written. */
export interface SpellView extends Assisted {
  readonly kind: "spell";
  /** It is won when every word has been asked, whatever the score. */
  readonly status: Status;
  /** The place in the puzzle of the word that waits, from 0; `null` at the end. */
  readonly word: number | null;
  /** That word's clue. It is empty if there is none, and at the end. */
  readonly clue: string;
  readonly prompt: SpellPrompt;
  /** How the word begins, as far as hints have shown. */
  readonly hint: string;
  /** The last attempt was wrong, and the same word must now be typed correctly. */
  readonly retype: boolean;
  /** The word was wrong earlier and has come again, unmarked. */
  readonly again: boolean;
  /** The last move ended the very word that now waits, so a screen must not show that move. */
  readonly sameAgain: boolean;
  /** How many words will come again after this one. */
  readonly toRepeat: number;
  readonly canSkip: boolean;
  /** The last move, if it was an attempt. */
  readonly marked: SpellingMark | null;
  /** While `retype` is true, where the attempt went wrong. */
  readonly difference: SpellingDifference | null;
  /** The word that the last move skipped. */
  readonly skipped: string | null;
  /** What became of each word that has been marked, in order. */
  readonly outcomes: readonly SpellResult["outcome"][];
  /** Every word's mark. It is empty until the end, since a missed word is asked again. */
  readonly results: readonly SpellResult[];
  /** The words that were right with no hint, and the words in the test. */
  readonly unaided: number;
  readonly of: number;
  /** How many of the latest marked words were right unaided, and the most that ever were. */
  readonly run: number;
  readonly bestRun: number;
  /** Hints before a word's mark. Those for a word that has come again are free. */
  readonly hintsUsed: number;
  /** From 1 to 3 after a win with a right word, otherwise 0. */
  readonly stars: number;
  /** Letters of the test that a keyboard may lack. They are the same for every word. */
  readonly keys: readonly string[];
  /** The words' language, if the puzzle names it. */
  readonly language?: string;
  /** Present when the words read from right to left. */
  readonly direction?: "rtl";
}
