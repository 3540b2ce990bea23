import type { Cell, Direction, Grid } from "../grid/grid.ts";
import type { Writing } from "../letters/language.ts";
import type { Assisted, Status } from "../play/playthrough.ts";
import type { TangleHint } from "./hints.ts";

/** A WordTangle move as it is logged. A hint keeps its content, for replay. */
export type TangleMove =
  | { readonly type: "step"; readonly direction: Direction }
  | { readonly type: "undo" }
  | { readonly type: "hint"; readonly hint: TangleHint }
  /** With `skip`, only the present word is given up. */
  | { readonly type: "give-up"; readonly skip?: true };

/** What a front end can offer. Tiles and letters are logged as steps. */
export type TangleInput =
  | TangleMove
  /** Adds the tile at a cell. */
  | { readonly type: "tile"; readonly cell: Cell }
  /** Adds the one free neighbour with this letter or, failing that, with this letter accented. */
  | { readonly type: "letter"; readonly letter: string }
  /** Asks for a hint. */
  | { readonly type: "ask-hint" };

/**
 * A whole guess, typed from its start tile. It adds every tile that is still missing, and is logged
 * as those steps. Spaces and punctuation are ignored. By lantern it goes a step at a time, as far
 * as the light shows a way, so a wrong word may leave tiles to undo.
 */
export interface TangleWord {
  readonly type: "word";
  readonly word: string;
}

/** Reveals the present word and goes on to the next, in a game that allows it. */
export interface TangleSkip {
  readonly type: "skip";
}

/** A tile that can be added now. */
export interface TangleOption extends Cell {
  readonly direction: Direction;
  readonly letter: string;
}

/** A round that the player has solved or skipped or, once the game is lost, been shown. */
export interface RoundResult {
  readonly answer: string;
  readonly hint: string;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something. */
  readonly written?: string;
  readonly solved: boolean;
  readonly skipped?: true;
  /** The player's own path, or one that spells the answer; `null` if the search gave up. */
  readonly path: readonly Cell[] | null;
  readonly undosUsed: number;
  readonly hintsUsed: number;
}

/** What a lantern shows. */
export interface TangleLight {
  /** The tiles that are lit now. Any other with a letter was lit earlier in the round, and is dim. */
  readonly lit: readonly Cell[];
  /** The undos left of each letter that `undos` leaves out because it is still in the dark. */
  readonly otherUndos: number;
  /** The word that the last move solved or skipped, alone on a dark grid. */
  readonly lastWord?: Grid;
}

/** Everything that a front end shows of a WordTangle. It never gives an open answer away. */
export interface TangleView extends Writing, Assisted {
  readonly kind: "tangle";
  readonly status: Status;
  /**
   * Why the game was lost: an undo at a count of 0, stuck at a count of 0, or giving up. A game that
   * is played to its end with a word skipped counts as given up.
   */
  readonly loss: "out-of-undos" | "stuck" | "gave-up" | null;
  /** By lantern, a tile that is dark holds an empty string until the game ends. */
  readonly grid: Grid;
  /** Present while a game by lantern is being played. */
  readonly light?: TangleLight;
  /** The present round, from 0. It stays on the last one after a win. */
  readonly round: number;
  readonly rounds: number;
  /** The present round's hint. */
  readonly clue: string;
  /** The letters so far, padded with `_`. Those of a slur or strong obscenity are `•`. */
  readonly guess: string;
  /** One slot per letter of the answer, `null` where it is empty. It is masked as `guess` is. */
  readonly slots: readonly (string | null)[];
  readonly verdict: "incomplete" | "correct" | "incorrect";
  readonly path: readonly Cell[];
  /** The tiles that can be added. With none, the player must undo. */
  readonly options: readonly TangleOption[];
  /** What an undo would do now. Ask before a `fatal` one, which loses the game. */
  readonly undo: "none" | "free" | "limited" | "fatal";
  /** Undos left for each letter; -1 is unlimited. */
  readonly undos: Readonly<Record<string, number>>;
  /** The rounds solved or skipped so far; once the game is over, every round. */
  readonly results: readonly RoundResult[];
  /** The round that the last move solved, if it solved one. */
  readonly justSolved: RoundResult | null;
  /** The round that the last move skipped, if it skipped one. */
  readonly justSkipped?: RoundResult;
  /** Present while the word may be skipped. */
  readonly canSkip?: true;
  /** The hint given for the present path, if one was asked for. */
  readonly hint: TangleHint | null;
  readonly undosUsed: number;
  readonly hintsUsed: number;
  /** From 1 to 3 after a win, otherwise 0. */
  readonly stars: number;
}
