import type { JumbleMove, JumblePlaythrough } from "../jumble/jumble-playthrough.ts";
import type { SpellPlaythrough } from "../spell/spell-playthrough.ts";
import type { SpellMove } from "../spell/spell-view.ts";
import type { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import type { TangleInput, TangleSkip, TangleWord } from "../tangle/tangle-view.ts";
import type { Grade } from "./log.ts";
import type { PracticeToday } from "./overview.ts";
import type { PracticeWord } from "./practice-list.ts";

/** Where a session is. */
export type PracticeStep = "meet" | "jumble" | "tangle" | "spell" | "done";

/** The game of a step. */
export type PracticeGame = JumblePlaythrough | TanglePlaythrough | SpellPlaythrough;

/** A move of the session itself, or of the game in hand. */
export type PracticeMove =
  /** Leaves Meet, or a game that is over. */
  | { readonly type: "next" }
  /** Leaves Meet with "I know it": the word's next step is Spell. */
  | { readonly type: "known" }
  /** "Keep going": begins another session once this one is done. */
  | { readonly type: "more" }
  /** "Review early": once this session is done, begins one of words that need not be due yet. */
  | { readonly type: "review" }
  /** Begins a session with these words, by their written forms. Those that do not fit come next. */
  | { readonly type: "first"; readonly words: readonly string[] }
  /** Stops asking a word. The default is the one in hand. */
  | { readonly type: "set-aside"; readonly key?: string }
  | { readonly type: "bring-back"; readonly key: string }
  | JumbleMove
  | SpellMove
  | TangleInput
  | TangleWord
  | TangleSkip;

/** What became of one word of a session. */
export interface PractisedWord extends PracticeWord {
  /** The day's mark. */
  readonly grade: Grade;
  /** It was met today. */
  readonly isNew: boolean;
  readonly isKnown: boolean;
}

/** Everything that a front end shows of a session, around the game in hand. */
export interface PracticeView extends PracticeToday {
  readonly step: PracticeStep;
  /** Counts up with each new step, even if it is of the same kind as the last. */
  readonly turn: number;
  /** At Meet, the word to show. Otherwise `null`. */
  readonly word: PracticeWord | null;
  /** The language of the words that are asked, if the list names it. */
  readonly language?: string;
  /** The game in hand. It stays, won or lost, until `next`. A move played on it counts as well. */
  readonly playthrough: PracticeGame | null;
  /** At Spell: the word had its mark earlier today, so this attempt moves nothing. */
  readonly again: boolean;
  /** How much of the session is behind, from 0 to 1. A miss holds it up, and never sets it back. */
  readonly progress: number;
  /** Once it is done, the session's words. It has none if nothing was due or new. */
  readonly practised: readonly PractisedWord[];
}
