import type { PracticeMove, PracticeView, PracticeWord } from "@wordtangle/core";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { JSX } from "preact";

/** What each step of a session is given. */
export interface StepProps {
  readonly practice: KeptPractice;
  /** The session as this step began. */
  readonly view: PracticeView;
  /** The step before was of the same kind. */
  readonly isRepeat: boolean;
  readonly languages: Spoken;
  /** Plays a move of the session's own, and once it is saved shows the step that is then in hand. */
  play(move: PracticeMove): Promise<void>;
  /** Moves the bar, after a move in the step's game. */
  onProgress(): void;
  /** Shows the step that is now in hand. */
  showNext(): void;
  asideButton(word: PracticeWord): JSX.Element;
}
