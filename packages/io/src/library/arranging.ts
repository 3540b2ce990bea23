import {
  type ArrangeOptions,
  arrangeTangle,
  findGridFlaws,
  type GridFlaw,
  type Sketch,
  type TanglePuzzle,
} from "@wordtangle/core";
import { rudeWords } from "../words/rude-words.ts";
import { answersOf, drawingsByGame, gridOptionsOf, isDrawable } from "./drawings.ts";
import type { LayoutInForce } from "./layout-in-force.ts";
import type { ListDrawing, ListGame } from "./saved-list.ts";

/** A puzzle laid round a sketch, or `null` if there is no room for it. */
export function arrange(
  puzzle: TanglePuzzle,
  sketch: Sketch,
  { seed, difficulty, paths }: ArrangeOptions,
): ReturnType<typeof arrangeTangle> {
  return arrangeTangle(puzzle, sketch, { seed, difficulty, paths, rudeWords: rudeWords() });
}

export function flawsOf(puzzle: TanglePuzzle): GridFlaw[] {
  return findGridFlaws(puzzle, rudeWords());
}

/** Games that have been made afresh, with the author's drawings put back. */
export function withDrawingsApplied(
  games: readonly ListGame[],
  drawings: readonly ListDrawing[] | undefined,
  layout: LayoutInForce,
): ListGame[] {
  const byGame = drawingsByGame(games, drawings);
  return games.map((game, at) => {
    const [drawing, { puzzle }] = [byGame.get(at), game];
    return drawing && isDrawable(puzzle) ? { ...game, ...redrawn(puzzle, drawing, layout) } : game;
  });
}

/** The very grid that was drawn, if nothing that shapes it has changed; or else one round its pins. */
function redrawn(
  puzzle: TanglePuzzle,
  { puzzle: drawn, sketch, madeWith }: ListDrawing,
  layout: LayoutInForce,
): Pick<ListGame, "puzzle" | "sketch"> {
  const isSame =
    madeWith === gridOptionsOf(layout) && answersOf(drawn).join() === answersOf(puzzle).join();
  if (isSame && isDrawable(drawn)) {
    const rounds = puzzle.rounds.map((round, at) => {
      const { column, row } = drawn.rounds[at]!;
      return { ...round, column, row };
    });
    return { puzzle: { ...puzzle, grid: drawn.grid, rounds }, sketch };
  }
  const width = Math.max(puzzle.grid[0]!.length, sketch.width);
  const height = Math.max(puzzle.grid.length, sketch.height);
  return (
    arrange(puzzle, { ...sketch, ...layout.size }, layout) ??
    arrange(puzzle, { ...sketch, width, height }, layout) ?? { puzzle, sketch }
  );
}
