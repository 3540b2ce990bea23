import type { GameView, Outcome, Playthrough } from "@wordtangle/core";
import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../ui/say.ts";
import type { BoardProps, OpenGame } from "./open-game.ts";

/** A game as its board sees it. */
export interface Play<Input, View> {
  /** The view to draw. It follows a move only once that move is saved. */
  readonly view: View;
  /** The move that led to it; `null` for a game as it was opened. */
  readonly move: Input | null;
  /** What to tell the player of an input that was no move. */
  readonly notice: string;
  /** Counts the moves and notices, so that one like the last is still told. */
  readonly turn: number;
  /** The latest turn was the move, and not a notice since. */
  readonly moved: boolean;
  /** A move has been made that the view does not show yet. */
  readonly saving: boolean;
  /** The refusal of a `quiet` input is not told to the player. */
  play(input: Input, how?: { quiet: boolean }): Outcome<View>;
  notify(notice: string): void;
}

/** Offers moves to a playthrough, and saves each before its result is shown. */
export function usePlay<Input, Move extends Input, View extends GameView>(
  playthrough: Pick<Playthrough<Input, Move, View>, "getView" | "play">,
  { game, onMove }: Pick<BoardProps, "onMove"> & { game: Pick<OpenGame, "save"> },
): Play<Input, View> {
  const [shown, show] = useState({
    view: playthrough.getView(),
    move: null as Input | null,
    notice: "",
    turn: 0,
    moved: false,
  });
  const saving = useRef(Promise.resolve());
  // A notice waits for the last save too, so that it is not wiped by the move before it.
  const notify = (notice: string): void => {
    // Taking up the lantern changes the view without a move.
    const view = playthrough.getView();
    void saving.current.then(() =>
      show((last) => ({ ...last, view, notice, turn: last.turn + 1, moved: false })),
    );
  };
  return {
    ...shown,
    saving: shown.view !== playthrough.getView(),
    notify,
    play(move, how) {
      const outcome = playthrough.play(move);
      if (outcome.ok) {
        saving.current = game.save().then(() => {
          show(({ turn }) => ({
            view: outcome.view,
            move,
            notice: "",
            turn: turn + 1,
            moved: true,
          }));
          onMove?.(outcome.view);
        });
      } else if (!how?.quiet) notify(say(outcome));
      return outcome;
    },
  };
}

/** How long a success is left on screen, in milliseconds. */
const APPLAUSE = 900;

/** How long a word that was skipped is left on screen, in milliseconds. */
export const TIME_TO_READ = 1800;

/** The pause in which a success is shown. A board takes no moves during it. */
export interface Applause {
  /** Whether this success is yet to be shown in full. */
  holds(success: object | null): boolean;
  end(success: object | null): void;
}

/** Times the pause after each new `success`. The one that a game is opened on gets none. */
export function useApplause(success: object | null, length: number = APPLAUSE): Applause {
  const [ended] = useState(() => new Set([null, success]));
  const [, redraw] = useState(0);
  const end: Applause["end"] = (over) => redraw(ended.add(over).size);
  useEffect(() => {
    if (ended.has(success)) return;
    const timer = setTimeout(end, length, success);
    return () => clearTimeout(timer);
  }, [success]);
  return { holds: (latest) => !ended.has(latest), end };
}
