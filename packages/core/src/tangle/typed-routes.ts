import { type Cell, DIRECTIONS, type Grid, sameCell, stepFrom } from "../grid/grid.ts";
import { matchTyped } from "../grid/typing.ts";

/** The tiles that some typed letters could mean, in order. */
export type Route = readonly Cell[];

/** Whether a key could stand for a tile's letter. */
export function keyMeans(key: string, letter: string | undefined, language?: string): boolean {
  return letter !== undefined && matchTyped(key, [{ letter }], language).length > 0;
}

/**
 * Extends the routes that could follow `path` by one more typed letter. Only the grid is looked
 * at, so what is left gives no answer away.
 */
export function extendRoutes(
  grid: Grid,
  path: readonly Cell[],
  routes: readonly Route[],
  means: (letter: string | undefined) => boolean,
): Route[] {
  return routes.flatMap((route) => {
    const used = [...path, ...route];
    return DIRECTIONS.map((direction) => stepFrom(used.at(-1)!, direction))
      .filter((cell) => means(grid[cell.row]?.[cell.column]))
      .filter((cell) => !used.some((other) => sameCell(other, cell)))
      .map((cell) => [...route, cell]);
  });
}

/** Parts routes into the tiles that they all begin with, and what is still in doubt after those. */
export function splitAtFork(routes: readonly Route[]): { sure: Route; open: Route[] } {
  const [first = []] = routes;
  const fork = first.findIndex((cell, at) => routes.some((route) => !sameCell(route[at]!, cell)));
  if (fork < 0) return { sure: first, open: [] };
  return { sure: first.slice(0, fork), open: routes.map((route) => route.slice(fork)) };
}
