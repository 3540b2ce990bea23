import {
  type AnyPlaythrough,
  type AnyPuzzle,
  type GameRecord,
  type GameResult,
  isReleasedKind,
  restore,
} from "@wordtangle/core";
import { GameSaver, type KeptGame, type ProgressOptions } from "./game-saver.ts";
import type { SaveStore } from "./save-store.ts";
import { SavedGames } from "./saved-games.ts";

/**
 * A WordTangle or a Jumble that is kept between visits.
 *
 * @deprecated Use {@link KeptGame}, which takes in every game.
 */
export interface SavedGame {
  /** The record as of the last `save`. */
  readonly record: GameRecord;
  readonly playthrough: AnyPlaythrough;
  /**
   * Stores the moves made so far. Await it after each move, before showing the result. It never
   * fails: when the store does, play goes on and `warn` is told.
   */
  save(): Promise<void>;
}

/**
 * Options for a new game of `Progress`.
 *
 * @deprecated Use the options of {@link SavedGames.begin}.
 */
export interface BeginOptions {
  /** The date whose daily this is. Use `find` first, in case it has been begun already. */
  readonly daily?: string;
  /** A playthrough of this puzzle to keep, such as one from `GameRunner`. */
  readonly playthrough?: AnyPlaythrough;
}

function isReleased(game: KeptGame): game is KeptGame & SavedGame {
  return isReleasedKind(game.record.puzzle.kind);
}

/**
 * A player's games of WordTangle and Jumble, in any `SaveStore`.
 *
 * @deprecated Use {@link SavedGames}, which reads the same store and has every game.
 */
export class Progress {
  /** The same store, with games of every kind. */
  readonly all: SavedGames;

  /** Reads nothing until asked. */
  constructor(store: SaveStore, options: ProgressOptions) {
    this.all = new SavedGames(new GameSaver(store, options));
  }

  /** A new game. Nothing is stored until its `save` is called. */
  begin(puzzle: AnyPuzzle, { daily, playthrough }: BeginOptions = {}): SavedGame {
    playthrough ??= restore({ puzzle, moves: [] });
    return this.all.saver.begin(puzzle, { daily, playthrough }) as SavedGame;
  }

  /**
   * The game with this id. Where two sittings went different ways, it is the one that finished
   * first, or else the one with most solved. Other games are not read.
   */
  async find(id: string): Promise<SavedGame | null> {
    const game = await this.all.find(id);
    return game && isReleased(game) ? game : null;
  }

  /** The unfinished games, the most recently played first. */
  async unfinished(): Promise<SavedGame[]> {
    return (await this.all.unfinished()).filter(isReleased);
  }

  /** A result for each finished game in which a move was made, to give to `computeStats`. */
  async results(): Promise<GameResult[]> {
    const results = await this.all.results();
    return results.filter((result): result is GameResult => isReleasedKind(result.kind));
  }
}
