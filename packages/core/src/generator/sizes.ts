import { LIMITS } from "../limits.ts";
import type { Size } from "./board.ts";

/** The most tiles across that stay easy to tap on a phone. */
const PHONE_WIDTH = 12;
const TALLEST_RATIO = 1.5;

let ladder: Size[] | undefined;

export function areaOf({ width, height }: Size): number {
  return width * height;
}

/** The sizes that a grid may take, smallest first: square, or a little taller than wide. */
export function gridSizes(): readonly Size[] {
  if (ladder) return ladder;
  ladder = [];
  for (let width = 2; width <= LIMITS.gridSide; width++) {
    const tallest = width <= PHONE_WIDTH ? width * TALLEST_RATIO : width + 1;
    for (let height = width; height <= Math.min(tallest, LIMITS.gridSide); height++) {
      const fitsNarrower =
        width > PHONE_WIDTH && width * height <= PHONE_WIDTH * PHONE_WIDTH * TALLEST_RATIO;
      if (!fitsNarrower) ladder.push({ width, height });
    }
  }
  ladder.sort((a, b) => areaOf(a) - areaOf(b) || b.width - a.width);
  ladder = ladder.filter((size, at, all) => at === 0 || areaOf(size) > areaOf(all[at - 1]!));
  return ladder;
}

/** The first of `gridSizes` with at least so many cells, or else the largest. */
export function sizeHolding(cells: number): Size {
  return gridSizes().find((size) => areaOf(size) >= cells) ?? gridSizes().at(-1)!;
}

/** The last of `gridSizes` with at most so many cells, if there is one. */
export function sizeWithin(cells: number): Size | undefined {
  return gridSizes().findLast((size) => areaOf(size) <= cells);
}
