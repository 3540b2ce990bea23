import { LIMITS } from "../../limits.ts";

/** The row length of every table: cell `p * WIDTH + q` pairs position p with target position q. */
export const WIDTH = 32;
const CELLS = WIDTH * (LIMITS.jumbleLetters + 1);

/**
 * Scores the ways to pair a word's positions with its target's, in order. Equal letters score 2.
 * Unequal letters score 1, which is hopeful: it takes at least two such pairs to save an operation.
 */
export class Alignment {
  /** For each position, a bit for every target position that it may still be paired with. */
  readonly open: Int32Array = new Int32Array(LIMITS.jumbleLetters);
  /** The best score of the positions from p and q onwards. */
  readonly after: Uint8Array = new Uint8Array(CELLS);
  /** The best score of the positions before p and q. */
  readonly before: Uint8Array = new Uint8Array(CELLS);
  /** The same with equal letters only, which is a score that can be had for certain. */
  readonly equalBefore: Uint8Array = new Uint8Array(CELLS);

  /** Fills `after`. `equal` has, for each position, the target positions with its letter. */
  scoreBackwards(equal: readonly number[]): number {
    const { open, after } = this;
    const size = equal.length;
    for (let q = 0; q <= size; q++) after[size * WIDTH + q] = 0;
    for (let p = size - 1; p >= 0; p--) {
      const pairs = open[p]!;
      const matches = pairs & equal[p]!;
      let best = 0;
      let diagonal = 0;
      after[p * WIDTH + size] = 0;
      for (let q = size - 1, cell = p * WIDTH + q; q >= 0; q--, cell--) {
        const below = after[cell + WIDTH]!;
        best = larger(best, larger(below, diagonal + ((pairs >> q) & 1) + ((matches >> q) & 1)));
        after[cell] = best;
        diagonal = below;
      }
    }
    return after[0]!;
  }

  /** Fills `before` and `equalBefore`, and returns how many equal letters can be paired. */
  scoreForwards(equal: readonly number[]): number {
    const { open, before, equalBefore } = this;
    const size = equal.length;
    for (let p = 0; p < size; p++) {
      const pairs = open[p]!;
      const matches = pairs & equal[p]!;
      let best = 0;
      let certain = 0;
      for (let q = 0, cell = p * WIDTH; q < size; q++, cell++) {
        const match = (matches >> q) & 1;
        best = larger(best, larger(before[cell + 1]!, before[cell]! + ((pairs >> q) & 1) + match));
        certain = larger(certain, larger(equalBefore[cell + 1]!, equalBefore[cell]! + 2 * match));
        before[cell + WIDTH + 1] = best;
        equalBefore[cell + WIDTH + 1] = certain;
      }
    }
    return equalBefore[size * WIDTH + size]! >> 1;
  }

  /** Opens the pairs of `other` that neither share a position with (p, q) nor cross it. */
  openAround(other: Alignment, p: number, q: number, size: number): void {
    for (let row = 0; row < p; row++) this.open[row] = other.open[row]! & ((1 << q) - 1);
    this.open[p] = 0;
    for (let row = p + 1; row < size; row++) this.open[row] = other.open[row]! & (-2 << q);
  }
}

// Without a branch, because these comparisons are too irregular for a processor to predict.
function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}
