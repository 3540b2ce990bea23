import { type Cell, type Direction, directionBetween } from "@wordtangle/core";

function stepsOf(path: readonly Cell[]): Direction[] {
  return path.slice(1).map((cell, at) => directionBetween(path[at]!, cell)!);
}

/** A path as line mode takes it: `eesw`. */
export function directionsOf(path: readonly Cell[]): string {
  return stepsOf(path)
    .map((direction) => direction[0])
    .join("");
}

/** Where a path starts and how it goes, or why there is none. `spoken` is for a screen reader. */
export function routeOf(path: readonly Cell[] | null, spoken = false): string {
  if (!path) return "the search for its path gave up";
  const steps = spoken ? stepsOf(path).join(", ") : directionsOf(path);
  return `from column ${path[0]!.column}, row ${path[0]!.row}: ${steps}`;
}
