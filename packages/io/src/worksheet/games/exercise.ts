import type { GamePuzzle, GenerateOptions, Grid, Kind, Message } from "@wordtangle/core";
import type { Block } from "../layout/block.ts";
import type { Booklet } from "../layout/booklet.ts";
import type { Frame, Word } from "../layout/frame.ts";

/** What one sheet asks of a pupil, and what its key shows. */
export interface Exercise {
  /** The same for two exercises when one pupil could copy from the other. */
  readonly signature: string;
  instruction(frame: Frame): Block;
  /** Adds everything under the heading. */
  addTask(booklet: Booklet, wordBank: boolean): void;
  /** The key, fitted to `room` if it can be. Each group of blocks stays on one page. */
  key?(frame: Frame, room: number): Block[][];
  /** The tiles or lines alone, and their width. */
  picture(frame: Frame): { readonly block: Block; readonly width: number };
}

/** The ways that a new grid's paths may run. */
export type Paths = NonNullable<GenerateOptions["paths"]>;

/** All that printing needs to know of one game. */
export interface PaperGame<K extends Kind> {
  /** Why the puzzle cannot be played, if it cannot. This may throw the reason instead. */
  fault(puzzle: GamePuzzle<K>): Message | null;
  title(puzzle: GamePuzzle<K>): string;
  words(puzzle: GamePuzzle<K>): Word[];
  /** `null` for a game with no grid, whose words are printed as scrambles or as a test. */
  readonly board: {
    grid(puzzle: GamePuzzle<K>): Grid;
    exercise(puzzle: GamePuzzle<K>): Exercise;
    /** The same words on another grid. */
    vary(puzzle: GamePuzzle<K>, seed: string, paths: Paths): GamePuzzle<K>;
  } | null;
}
