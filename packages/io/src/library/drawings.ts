import {
  type ArrangeOptions,
  arrangeTangle,
  findGridFlaws,
  type GridFlaw,
  type Sketch,
  type TanglePuzzle,
} from "@wordtangle/core";
import { rudeWords } from "../words/rude-words.ts";
import { isDrawable } from "./list-edits.ts";
import type { ListGame } from "./saved-list.ts";

/** A puzzle laid round a sketch, or `null` if there is no room for it. */
export function arrange(
  puzzle: TanglePuzzle,
  sketch: Sketch,
  { seed, difficulty }: ArrangeOptions,
): ReturnType<typeof arrangeTangle> {
  return arrangeTangle(puzzle, sketch, { seed, difficulty, rudeWords: rudeWords() });
}

export function flawsOf(puzzle: TanglePuzzle): GridFlaw[] {
  return findGridFlaws(puzzle, rudeWords());
}

/**
 * Games that have been made afresh, with the author's earlier work put back. A sketch goes to the
 * game that has most of its rows, and is let go only when none has any.
 */
export function withSketches(
  games: readonly ListGame[],
  earlier: readonly ListGame[],
  options: ArrangeOptions & { size: Pick<Sketch, "width" | "height"> | null },
): ListGame[] {
  const result = [...games];
  for (const { sketch, rowIds } of earlier) {
    const shared = result.map((game) =>
      game.sketch ? 0 : game.rowIds.filter((id) => rowIds.includes(id)).length,
    );
    const at = shared.reduce((best, count, index) => (count > shared[best]! ? index : best), 0);
    const game = result[at];
    if (!sketch || !game || !shared[at]) continue;
    const { puzzle } = game;
    if (!isDrawable(puzzle)) {
      // It waits there, in case the list becomes a WordTangle again.
      result[at] = { ...game, sketch };
      continue;
    }
    const [width, height] = [puzzle.grid[0]!.length, puzzle.grid.length];
    const roomier = {
      width: Math.max(width, sketch.width),
      height: Math.max(height, sketch.height),
    };
    const arranged =
      arrange(puzzle, { ...sketch, ...options.size }, options) ??
      arrange(puzzle, { ...sketch, ...roomier }, options);
    result[at] = { ...game, ...(arranged ?? { sketch }) };
  }
  return result;
}
