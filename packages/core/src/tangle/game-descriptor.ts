import type { CharacterTracker } from "./character-tracker.ts";
import type { Game } from "./game.ts";
import type { TanglePuzzle } from "./tangle-puzzle.ts";

/** A game paired with the undo budget to play it under. Immutable. */
export class GameDescriptor {
  readonly #game: Game;
  readonly #undoTracker: CharacterTracker | null;
  readonly #puzzle: TanglePuzzle | null;

  /** With a `null` tracker, undos are unlimited. `puzzle` is what the game was built from. */
  constructor(
    game: Game,
    undoTracker: CharacterTracker | null,
    puzzle: TanglePuzzle | null = null,
  ) {
    this.#puzzle = puzzle;
    this.#game = game;
    this.#undoTracker = undoTracker;
  }

  /** The game. */
  getGame(): Game {
    return this.#game;
  }

  /** The puzzle that the game was built from, with its title and language, if there was one. */
  getPuzzle(): TanglePuzzle | null {
    return this.#puzzle;
  }

  /** The undos allowed for each letter, or `null` for unlimited. Play spends a copy. */
  getUndoTracker(): CharacterTracker | null {
    return this.#undoTracker;
  }
}
