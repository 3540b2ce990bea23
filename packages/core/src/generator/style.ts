import type { Difficulty } from "../difficulty.ts";

/** What a difficulty asks of a grid. Prices are on the scale of those in `claims.ts`. */
export interface Style {
  /** The price of turning. A negative one makes paths wind. */
  readonly bend: number;
  /** The price of a false lead: a tile beside the path that holds its next letter. */
  readonly lead: number;
  /** The grid stops shrinking once it has this many answer letters per cell. */
  readonly denseEnough: number;
}

export const STYLES: Readonly<Record<Difficulty, Style>> = {
  easy: { bend: 10, lead: 12, denseEnough: 1.05 },
  medium: { bend: 0, lead: 0, denseEnough: Infinity },
  hard: { bend: -6, lead: -10, denseEnough: Infinity },
};
