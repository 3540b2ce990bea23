import {
  type AnyPlaythrough,
  type AnyPuzzle,
  type JumbleView,
  type Playthrough,
  restore,
  type TangleView,
} from "@wordtangle/core";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../../ui/page.tsx";

/** A game to play, saved or not. io's `SavedGame` is one. */
export interface OpenGame {
  readonly record: { readonly puzzle: AnyPuzzle; readonly daily?: string };
  readonly playthrough: AnyPlaythrough;
  save(): Promise<void>;
}

/** What the screen of either game is given. */
export interface GameProps
  extends Partial<Pick<PageProps, "title" | "subtitle" | "back" | "tools">> {
  readonly game: OpenGame;
  /** What the closing panel says under the outcome: the streak, and the result to share. */
  readonly summary?: ComponentChildren;
  /** Buttons for the closing panel. */
  readonly after?: ComponentChildren;
  /** Makes the game a lesson: this says what to try next, and there is no score. */
  readonly coach?: (view: TangleView | JumbleView) => string;
}

/** A game that is kept nowhere. */
export function unsaved(puzzle: AnyPuzzle): OpenGame {
  return { record: { puzzle }, playthrough: restore({ puzzle, moves: [] }), save: async () => {} };
}

/** A game as its screen sees it. */
export interface Play<Input, View> {
  /** The view to draw. It follows a move only once that move is saved. */
  readonly view: View;
  /** The move that led to it; `null` for a game as it was opened. */
  readonly move: Input | null;
  /** Why the last input did nothing. */
  readonly refusal: string;
  play(input: Input): void;
  refuse(message: string): void;
}

/** Offers moves to a playthrough, and saves each before its result is shown. */
export function usePlay<Input, Move extends Input, View>(
  playthrough: Playthrough<Input, Move, View>,
  game: OpenGame,
): Play<Input, View> {
  const [shown, show] = useState({
    view: playthrough.getView(),
    move: null as Input | null,
    refusal: "",
  });
  const refuse = (refusal: string): void => show((last) => ({ ...last, refusal }));
  return {
    ...shown,
    refuse,
    async play(move) {
      const outcome = playthrough.play(move);
      // A refusal waits too, so that it is not wiped by the move before it.
      await game.save();
      if (outcome.ok) show({ view: outcome.view, move, refusal: "" });
      else refuse(outcome.message);
    },
  };
}

/** How long a success is left on screen, in milliseconds. */
const APPLAUSE = 900;

/** Gives each new `success` for a moment, and then `null`. Input is not held up by it. */
export function useApplause<Success>(success: Success | null): Success | null {
  const [applauded, setApplauded] = useState<Success | null>(null);
  useEffect(() => {
    const timer = success ? setTimeout(() => setApplauded(success), APPLAUSE) : undefined;
    return () => clearTimeout(timer);
  }, [success]);
  return success === applauded ? null : success;
}
