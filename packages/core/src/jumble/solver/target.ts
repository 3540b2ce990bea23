/** An arrangement with each letter replaced by its rank in sort order. */
export type Ranks = readonly number[];

/** The arrangement to reach, with bit-parallel measures of how far another is from it. */
export class Target {
  readonly ranks: Ranks;
  /** For each rank, a bit for every position that holds it. */
  readonly places: readonly number[];

  constructor(ranks: Ranks) {
    const places = ranks.map(() => 0);
    for (let at = 0; at < ranks.length; at++) places[ranks[at]!]! |= 1 << at;
    this.ranks = ranks;
    this.places = places;
  }

  /** The fewest moves that solve `word`: its letters outside a longest common subsequence. */
  countMoves(word: Ranks): number {
    let unmatched = -1;
    for (let at = 0; at < word.length; at++) {
      const matched = unmatched & this.places[word[at]!]!;
      unmatched = (unmatched + matched) | (unmatched - matched);
    }
    return word.length - countBits(~unmatched);
  }

  /** The edit distance, by Myers's method. A swap or a move changes it by two at most. */
  countEdits(word: Ranks): number {
    let up = -1;
    let down = 0;
    for (let at = 0; at < word.length; at++) {
      const equal = this.places[word[at]!]! | down;
      const level = (((equal & up) + up) ^ up) | equal;
      const gained = ((down | ~(level | up)) << 1) | 1;
      up = ((up & level) << 1) | ~(level | gained);
      down = gained & level;
    }
    const all = (1 << word.length) - 1;
    return word.length + countBits(up & all) - countBits(down & all);
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** The position of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
