import { type GamePuzzle, restoreGame } from "@wordtangle/core";
import type { OpenGame } from "./common/open-game.ts";

/** A game that is kept nowhere. This brings in every game's rules, so no first board imports it. */
export function unsaved(puzzle: GamePuzzle): OpenGame {
  return { record: {}, playthrough: restoreGame({ puzzle, moves: [] }), save: async () => {} };
}
