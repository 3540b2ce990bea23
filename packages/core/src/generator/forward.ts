import { directionOf } from "../letters/language.ts";
import type { Board, Path, Size } from "./board.ts";

/** The ways that a generated path may run: any, or only with the reading direction and down. */
export const PATHS = ["any", "forward"] as const;

/** The one way across that forward paths take. */
export type Across = "east" | "west";

/** A grid has one reading direction, which is that of most of its words. */
export function acrossFor(words: readonly (readonly string[])[]): Across {
  const leftward = words.filter((letters) => directionOf(letters.join("")) === "rtl");
  return leftward.length * 2 > words.length ? "west" : "east";
}

/** The ways that a path may not take, as places in `Board.steps`. */
export function barredWays(across: Across | undefined): number[] {
  if (!across) return [];
  return across === "east" ? [0, 3] : [0, 2];
}

/** Whether a path takes no barred way. */
export function runsForward({ steps }: Board, path: Path, across: Across | undefined): boolean {
  const barred = barredWays(across).map((way) => steps[way]);
  return path.slice(1).every((cell, at) => !barred.includes(cell - path[at]!));
}

/** The most letters on a forward path, which is one from corner to corner. */
export function longestForward({ width, height }: Size): number {
  return width + height - 1;
}
