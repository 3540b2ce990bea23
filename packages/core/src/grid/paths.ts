import { type Cell, DIRECTIONS, type Grid, letterAt, stepFrom } from "./grid.ts";

/** What a path search found. */
export interface PathSearch {
  /** The first path that spells the word, or `null` when none was found. */
  readonly path: readonly Cell[] | null;
  /** How many paths were found, up to the number asked for. */
  readonly count: number;
  /** The search ran out of steps: there may be paths that it did not find. */
  readonly gaveUp: boolean;
}

/** Bounds on a path search. */
interface PathSearchOptions {
  /** Stop after finding this many paths. The default is 1. */
  readonly most?: number;
  /** Give up after visiting this many tiles. The default is 200,000. */
  readonly steps?: number;
}

const DEFAULT_STEPS = 200_000;
const STEPS_PER_GAME = 3_000_000;

/** The steps that each round may take, so that searching a whole game stays quick. */
export function stepsPerRound(rounds: number): number {
  return Math.min(DEFAULT_STEPS, Math.ceil(STEPS_PER_GAME / rounds));
}

/**
 * Searches for paths that spell `letters` and begin with `prefix`, which is a legal path of at
 * least one tile.
 */
export function findPaths(
  grid: Grid,
  letters: readonly string[],
  prefix: readonly Cell[],
  { most = 1, steps = DEFAULT_STEPS }: PathSearchOptions = {},
): PathSearch {
  if (!prefix.every((cell, at) => at < letters.length && letterAt(grid, cell) === letters[at])) {
    return { path: null, count: 0, gaveUp: false };
  }
  const width = grid[0]!.length;
  const indexOf = (cell: Cell): number => cell.row * width + cell.column;
  const trail = [...prefix];
  const used = new Set(trail.map(indexOf));
  const walkable = new Map<number, boolean>();
  let path: Cell[] | null = null;
  let count = 0;
  let stepsLeft = steps;

  // Whether the rest could be spelled if tiles might be reused. This is cheap to know, and it
  // rules out the dead ends that make grids of one repeated letter explode.
  const canWalk = (cell: Cell, at: number): boolean => {
    if (letterAt(grid, cell) !== letters[at]) return false;
    if (at === letters.length - 1) return true;
    const key = indexOf(cell) * letters.length + at;
    let known = walkable.get(key);
    if (known === undefined) {
      known = --stepsLeft < 0 || DIRECTIONS.some((way) => canWalk(stepFrom(cell, way), at + 1));
      walkable.set(key, known);
    }
    return known;
  };

  const extend = (): void => {
    if (trail.length === letters.length) {
      path ??= [...trail];
      count++;
      return;
    }
    const last = trail.at(-1)!;
    for (const direction of DIRECTIONS) {
      if (count >= most || stepsLeft < 0) return;
      const next = stepFrom(last, direction);
      if (used.has(indexOf(next)) || !canWalk(next, trail.length)) continue;
      stepsLeft--;
      trail.push(next);
      used.add(indexOf(next));
      extend();
      used.delete(indexOf(next));
      trail.pop();
    }
  };

  extend();
  return { path, count, gaveUp: stepsLeft < 0 && count < most };
}
