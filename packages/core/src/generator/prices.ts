import type { Difficulty } from "../difficulty.ts";

/** What a path pays while words negotiate. The values were tuned on lists of common English words. */
export const PRICES = {
  /** For a tile that it does not share with another word. */
  freshTile: 64,
  /** For each other letter that is wanted on the tile. */
  rivalLetter: 10,
  /** For each word that wants another letter on the tile. */
  rivalWord: 35,
  /** For a letter that opens a second path, for its own word or another. */
  secondPath: 55,
  /** For a tile on which the author has pinned another letter. */
  pinnedTile: 600,
  sharedStart: 34,
  besideStart: 4,
  /** Added to a disputed tile, and to the disputed letter on it, at every turn of its words. */
  dispute: 2,
  /** How many times over a clash pays for its tile's disputes. */
  disputesPerClash: 4,
  /** Added to each letter of a second path or a rude word. */
  fault: 14,
} as const;

/** What a difficulty asks of a grid. */
export interface Style {
  /** The price of turning. A negative one makes paths wind. */
  readonly bend: number;
  /** The price of a false lead: a tile beside the path that holds its next letter. */
  readonly lead: number;
  /** The share of the usual density to aim for. Room lets paths run straight. */
  readonly tightness: number;
}

export const STYLES: Readonly<Record<Difficulty, Style>> = {
  easy: { bend: 36, lead: 38, tightness: 0.8 },
  medium: { bend: 0, lead: 0, tightness: 1 },
  hard: { bend: -17, lead: -25, tightness: 1 },
};
