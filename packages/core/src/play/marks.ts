/** What became of a word in a set. A `hinted` word was found after a hint. */
export type WordOutcome = "not-reached" | "found" | "hinted" | "missed";

/** Every outcome. Result codes hold places in this list, so its order is fixed. */
export const WORD_OUTCOMES: readonly WordOutcome[] = ["not-reached", "found", "hinted", "missed"];

/** What some words come to. The score is `unaided` of `of`, and `hinted` stands beside it. */
export interface Marks {
  /** The words that were right with no hint. */
  readonly unaided: number;
  /** The words that were right after a hint. */
  readonly hinted: number;
  /** Both together. */
  readonly found: number;
  readonly of: number;
}

/**
 * Counts the marks of some words. Every score that is shown or reported comes from here.
 *
 * @example
 * countMarks(["found", "hinted", "missed"]); // { unaided: 1, hinted: 1, found: 2, of: 3 }
 */
export function countMarks(outcomes: readonly WordOutcome[]): Marks {
  const count = (wanted: WordOutcome): number => outcomes.filter((each) => each === wanted).length;
  const [unaided, hinted] = [count("found"), count("hinted")];
  return { unaided, hinted, found: unaided + hinted, of: outcomes.length };
}
