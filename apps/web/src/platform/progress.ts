import type { AnyPuzzle } from "@wordtangle/core";
import { Progress, type SavedGame } from "@wordtangle/io";
import { warn } from "../ui/warnings.tsx";
import { database } from "./database.ts";
import { navigate } from "./router.ts";

/** The player's games. */
export const progress: Progress = new Progress(database, { warn });

/** The address of a saved game. */
export function gameRoute({ record }: Pick<SavedGame, "record">): string {
  return record.daily ? `#/daily/${record.puzzle.kind}/${record.daily}` : `#/game/${record.id}`;
}

/** Saves a new game and opens it. With `replace`, Back skips the screen that started it. */
export async function startGame(puzzle: AnyPuzzle, { replace = false } = {}): Promise<void> {
  const game = progress.begin(puzzle);
  await game.save();
  navigate(gameRoute(game), { replace });
}
