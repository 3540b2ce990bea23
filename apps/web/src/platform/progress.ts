import { type GamePuzzle, InputError } from "@wordtangle/core";
import { type KeptGame, SavedGames } from "@wordtangle/io";
import { t } from "../ui/words.ts";
import { navigate } from "./router.ts";
import { saver } from "./saver.ts";

export { hasOvertaken } from "@wordtangle/io/internal/progress";

/** The player's games. Reading them takes much code, so a first visit does not import this. */
export const progress: SavedGames = new SavedGames(saver);

/** A saved game. Throws an `InputError` if there is none. */
export async function findGame(id: string): Promise<KeptGame> {
  const game = await progress.find(id);
  if (game) return game;
  throw new InputError(t("That game is not saved on this device."));
}

/** The address of a saved game, in its queue or its run of themed games if it has one. */
export function gameRoute({ record, context }: Pick<KeptGame, "record" | "context">): string {
  if (record.daily) return `#/daily/${record.puzzle.kind}/${record.daily}`;
  if (Array.isArray(context?.queue)) return `#/queue/${context.queue.join("/")}`;
  if (context?.level) return `#/themes/${context.level}/${context.theme}/${record.id}`;
  return `#/game/${record.id}`;
}

/** Saves a new game and opens it. With `replace`, Back skips the screen that started it. */
export async function startGame(puzzle: GamePuzzle, { replace = false } = {}): Promise<void> {
  const game = await progress.begin(puzzle);
  await game.save();
  navigate(gameRoute(game), { replace });
}
