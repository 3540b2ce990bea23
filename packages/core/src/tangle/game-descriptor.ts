import type { CharacterTracker } from "./character-tracker.ts";
import type { Game } from "./game.ts";

/** A game paired with the undo budget to play it under. Immutable. */
export class GameDescriptor {
  readonly #game: Game;
  readonly #undoTracker: CharacterTracker | null;

  /** With a `null` tracker, undos are unlimited. */
  constructor(game: Game, undoTracker: CharacterTracker | null) {
    this.#game = game;
    this.#undoTracker = undoTracker;
  }

  /** The game. */
  getGame(): Game {
    return this.#game;
  }

  /** The undos allowed for each letter, or `null` for unlimited. Play spends a copy. */
  getUndoTracker(): CharacterTracker | null {
    return this.#undoTracker;
  }
}
