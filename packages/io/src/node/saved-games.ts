import type { ProgressOptions } from "../progress/game-saver.ts";
import { SavedGames } from "../progress/saved-games.ts";
import { folderStore } from "./folder-store.ts";

/**
 * The games that are saved in a folder, which is made at the first save.
 *
 * @example
 * const game = await openSavedGames("saves").begin(puzzle);
 * await game.save();
 */
export function openSavedGames(folder: string, options?: Partial<ProgressOptions>): SavedGames {
  return new SavedGames(folderStore(folder), options);
}
