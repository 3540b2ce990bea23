/** What became of a word in a set. A `hinted` word was found after a hint. */
export type WordOutcome = "not-reached" | "found" | "hinted" | "missed";

/** Every outcome. Result codes hold places in this list, so its order is fixed. */
export const WORD_OUTCOMES: readonly WordOutcome[] = ["not-reached", "found", "hinted", "missed"];
