// A drawing is a grid as its author left it by hand. Making games never changes one, so an option
// or a word that is changed back gives that same grid.
import type { GamePuzzle, Sketch, TanglePuzzle } from "@wordtangle/core";
import { cluedWordsOf } from "@wordtangle/core/internal";
import { type LayoutInForce, layoutInForce } from "./layout-in-force.ts";
import type { ListDrawing, ListGame, SavedList } from "./saved-list.ts";

/** Whether a game's grid can be drawn by hand. */
export function isDrawable(puzzle: GamePuzzle): puzzle is TanglePuzzle {
  return puzzle.kind === "tangle";
}

export function answersOf(puzzle: GamePuzzle): string[] {
  return cluedWordsOf(puzzle).map(({ letters }) => letters.join(""));
}

/** The options that shape a grid, as a drawing notes them. */
export function gridOptionsOf({ seed, difficulty, effort, size, paths }: LayoutInForce): string {
  return [seed, difficulty, effort, size?.width, size?.height, paths].join(" ").trim();
}

function drawingsInGames(list: SavedList): ListDrawing[] {
  const madeWith = gridOptionsOf(layoutInForce(list));
  return (list.made?.games ?? []).flatMap(({ puzzle, sketch }) =>
    sketch ? [{ puzzle, sketch, madeWith }] : [],
  );
}

/** Every grid that the author has drawn; `undefined` if there is none. */
export function drawingsOf(list: SavedList): SavedList["drawings"] {
  const drawings = list.drawings ?? drawingsInGames(list);
  return drawings.length > 0 ? drawings : undefined;
}

/** The drawings for a list to keep beside its games: none, if those hold them all as drawn. */
export function drawingsToKeep(
  list: SavedList,
  drawings: SavedList["drawings"],
): SavedList["drawings"] {
  const outline = ({ puzzle, sketch, madeWith }: ListDrawing): string =>
    JSON.stringify([isDrawable(puzzle) && puzzle.grid, answersOf(puzzle), sketch, madeWith]);
  const held = new Set(drawingsInGames(list).map(outline));
  return drawings?.some((drawing) => !held.has(outline(drawing))) ? drawings : undefined;
}

/**
 * The drawing of each game that has one, by the game's place. A drawing goes to the game that has
 * most of its answers, unless they share only a word or two by chance.
 */
export function drawingsByGame(
  games: readonly ListGame[],
  drawings: readonly ListDrawing[] = [],
): Map<number, ListDrawing> {
  const found = new Map<number, ListDrawing>();
  if (drawings.length === 0) return found;
  const answers = games.map(({ puzzle }) => (isDrawable(puzzle) ? answersOf(puzzle) : []));
  for (const drawing of drawings) {
    const drawn = new Set(answersOf(drawing.puzzle));
    const shared = answers.map((own, at) => {
      const count = found.has(at) ? 0 : own.filter((answer) => drawn.has(answer)).length;
      return count >= Math.min(own.length, drawn.size) / 2 ? count : 0;
    });
    const best = shared.reduce((most, count, at) => (count > shared[most]! ? at : most), 0);
    if (shared[best]) found.set(best, drawing);
  }
  return found;
}

/** The list with one of its games as the author has just drawn it. */
export function withDrawing(
  list: SavedList,
  index: number,
  drawn: { readonly puzzle: TanglePuzzle; readonly sketch: Sketch },
): SavedList {
  const { games, refused } = list.made!;
  const earlier = drawingsOf(list) ?? [];
  const replaced = drawingsByGame(games, earlier).get(index);
  const latest = { ...drawn, madeWith: gridOptionsOf(layoutInForce(list)) };
  const next = {
    ...list,
    made: { games: games.with(index, { ...games[index]!, ...drawn }), refused },
  };
  return {
    ...next,
    drawings: drawingsToKeep(next, [latest, ...earlier.filter((each) => each !== replaced)]),
  };
}
