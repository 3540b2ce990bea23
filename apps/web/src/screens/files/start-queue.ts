import type { GamePuzzle } from "@wordtangle/core";
import { progress } from "../../platform/progress.ts";
import { navigate } from "../../platform/router.ts";

/** Saves a new game of each puzzle, and plays them in order. */
export async function startQueue(puzzles: readonly GamePuzzle[]): Promise<void> {
  const games = await Promise.all(puzzles.map((puzzle) => progress.begin(puzzle)));
  const queue = games.map(({ record }) => record.id);
  await Promise.all(games.map((game) => game.save()));
  await Promise.all(queue.map((id) => progress.setContext(id, { queue })));
  // The files are not kept, so there is nothing to come back to.
  navigate(`#/queue/${queue.join("/")}`, { replace: true });
}
