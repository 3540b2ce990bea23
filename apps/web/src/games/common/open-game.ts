import type { GamePlaythrough, GameView, Kind } from "@wordtangle/core";
import type { ComponentChildren, JSX } from "preact";

/** A game to play, saved or not. io's `SavedGame` is one. */
export interface OpenGame {
  /** Only a game that is kept by itself has an `id`: a lesson, or a game of a set, has none. */
  readonly record: { readonly id?: string; readonly daily?: string };
  readonly playthrough: GamePlaythrough;
  save(): Promise<void>;
}

/** Draws a button, given the way to give up. */
export type Quit = (giveUp: (how?: { skip: true }) => void) => ComponentChildren;

/** What the host of any board gives it. */
export interface BoardProps {
  readonly game: OpenGame;
  /** Said with the first clue, since the focus passes over the page's heading. */
  readonly title?: string;
  /** What the closing panel says under the outcome: the streak, and the result to share. */
  readonly summary?: ComponentChildren;
  /** Buttons for the closing panel. */
  readonly after?: ComponentChildren;
  /** Makes the game a lesson: this says what to try next, and there is no score. */
  readonly coach?: () => string;
  /** The player is new to this game, so the board explains itself as it is played. */
  readonly teach?: boolean;
  /** A plain Jumble follows another, so a screen reader is not told its keys again. */
  readonly knowsKeys?: boolean;
  /** Takes the focus on arrival. A board among other things on a page should not. */
  readonly takeFocus?: boolean;
  /** The language of the clues and answers, where the host knows it. A daily's is English. */
  readonly language?: string;
  /** Draws a button in place of Give up. With `skip`, a WordTangle gives up only one word. */
  readonly quit?: Quit;
  /** Heads the closing panel, in place of the rating's own words. */
  readonly headline?: string;
  /** Stands in for the closing panel of a WordTangle or a plain Jumble. */
  readonly ending?: JSX.Element;
  /** Hears of each move once it is saved. */
  readonly onMove?: (view: GameView) => void;
  /** Hears that the closing panel has replaced the board. */
  readonly onEnding?: () => void;
}

/** What the board of one game is given. */
export interface BoardPropsOf<Game extends Kind> extends BoardProps {
  readonly playthrough: GamePlaythrough<Game>;
}
