import type { Board, Path, Placement, Tiles } from "./board.ts";

/** Far below what `checkTangle` allows itself, so that it never gives up on a generated game. */
const MOST_STEPS = 1_000;

/**
 * Another path that spells a placed word from its start, or `null` when there is provably none.
 * A word with too many false leads to rule out gets the lead on which the search gave up.
 */
export function findSecondPath(
  board: Board,
  tiles: Tiles,
  { letters, path }: Placement,
): Path | null {
  const trail = [path[0]!];
  let stepsLeft = MOST_STEPS;

  const extend = (cell: number, strayed: boolean): boolean => {
    const at = trail.length;
    if (at === letters.length) return strayed;
    if (strayed && --stepsLeft < 0) return true;
    for (const step of board.steps) {
      const next = cell + step;
      if (tiles[next] !== letters[at] || trail.includes(next)) continue;
      trail.push(next);
      if (extend(next, strayed || next !== path[at])) return true;
      trail.pop();
    }
    return false;
  };

  return extend(path[0]!, false) ? trail : null;
}
