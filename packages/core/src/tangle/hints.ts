import { type Cell, type Direction, directionBetween, type Grid, letterAt } from "../grid/grid.ts";
import { findPaths } from "../grid/paths.ts";

/** What a WordTangle hint revealed. */
export type TangleHint =
  /** The path can still spell the answer, and goes this way next. */
  | { readonly kind: "next"; readonly direction: Direction }
  /** This many tiles must come off first; `affordable` says whether the budget covers them. */
  | { readonly kind: "back"; readonly tiles: number; readonly affordable: boolean }
  /** The search gave up, or the round cannot be traced at all. */
  | { readonly kind: "unknown" };

export function findTangleHint(
  grid: Grid,
  answer: readonly string[],
  path: readonly Cell[],
  undosOf: (letter: string) => number,
): TangleHint {
  for (let kept = path.length; kept > 0; kept--) {
    const search = findPaths(grid, answer, path.slice(0, kept));
    if (search.path === null) {
      if (search.gaveUp) break;
      continue;
    }
    if (kept === path.length) {
      return { kind: "next", direction: directionBetween(path.at(-1)!, search.path[kept]!)! };
    }
    const dropped = path.slice(kept).map((cell) => letterAt(grid, cell)!);
    const affordable = dropped.every((letter) => {
      const budget = undosOf(letter);
      return budget < 0 || dropped.filter((other) => other === letter).length <= budget;
    });
    return { kind: "back", tiles: dropped.length, affordable };
  }
  return { kind: "unknown" };
}
