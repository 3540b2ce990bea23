import type { Cell, Grid } from "../grid/grid.ts";
import type { Assisted, Status } from "../play/playthrough.ts";

/** A Thread move as it is logged. Building a path is free, so only what is offered is a move. */
export type ThreadMove =
  /** Offers a path as a clued word. */
  | { readonly type: "trace"; readonly path: readonly Cell[] }
  /** Names a path as the thread. */
  | { readonly type: "pull"; readonly path: readonly Cell[] }
  /** Marks the next tile of a clue, counted from 0, or of the thread for `null`. */
  | { readonly type: "hint"; readonly clue: number | null }
  | { readonly type: "give-up" };

/** What a front end can offer. Typed words are logged as paths. */
export type ThreadInput =
  | ThreadMove
  | { readonly type: "trace" | "pull"; readonly word: string }
  /** A hint for the first open clue that has a tile left to mark, or else for the thread. */
  | { readonly type: "ask-hint" };

/** What a move came to. `fallen` are the tiles that it cleared. */
export type ThreadEvent =
  | { readonly type: "found"; readonly clue: number; readonly fallen: readonly Cell[] }
  | { readonly type: "pulled"; readonly fallen: readonly Cell[] }
  | { readonly type: "wrong-pull"; readonly word: string }
  | { readonly type: "hint"; readonly clue: number | null; readonly cell: Cell };

/** A clued word, with `null` for whatever the player may not know yet. */
export interface ThreadClue {
  readonly state: "closed" | "open" | "found" | "missed";
  readonly clue: string | null;
  /** The answer's tiles. */
  readonly length: number | null;
  /** For a phrase, the letters in each of its words. */
  readonly lengths?: readonly number[];
  /** For an answer with a written form, a `_` for each tile among its signs: `___'_`. */
  readonly blanks?: string;
  readonly answer: string | null;
  /** The answer as its author wrote it, once it is shown, where the tiles lose something. */
  readonly written?: string;
  readonly path: readonly Cell[] | null;
  /** The first tiles of its path, one for each hint. */
  readonly marked: readonly Cell[];
  /** Its tie to the thread, if the author gave one: once both are found, or the game is over. */
  readonly link: string | null;
}

/** Everything that a front end shows of a Thread. It never gives an unfound word away. */
export interface ThreadView extends Assisted {
  readonly kind: "thread";
  readonly status: Status;
  readonly loss: "out-of-pulls" | "gave-up" | null;
  /** The tiles that still stand, with `EMPTY_CELL` for the rest. */
  readonly grid: Grid;
  /** The board as it began. */
  readonly tangle: Grid;
  readonly clues: readonly ThreadClue[];
  /** `null` until it is pulled or the game is over, as is its path. */
  readonly thread: string | null;
  /** The thread as its author wrote it, once it is shown, where the tiles lose something. */
  readonly threadWritten?: string;
  readonly threadPath: readonly Cell[] | null;
  /** The first tiles of the thread, one for each hint. */
  readonly threadMarked: readonly Cell[];
  /** Every clued word is found, so that tracing the thread pulls it. */
  readonly onlyThreadLeft: boolean;
  /** How many words had been found when the thread was pulled; `null` before then. */
  readonly foundBeforePull: number | null;
  readonly pullsLeft: number;
  readonly wrongPulls: readonly string[];
  readonly hintsUsed: number;
  /** Everything that has happened, in order. */
  readonly events: readonly ThreadEvent[];
  /** The stars that the game will earn if the thread is pulled now, or was, and no hint follows. */
  readonly starsAtStake: number;
  /** From 1 to 3 after a win, otherwise 0. */
  readonly stars: number;
  /** The answers' language, if the puzzle names it. */
  readonly language?: string;
  /** Present when the answers read from right to left. The grid is never mirrored. */
  readonly direction?: "rtl";
}
