/** The levels of WordTangle and Jumble, easiest first. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** One of `DIFFICULTIES`. */
export type Difficulty = (typeof DIFFICULTIES)[number];
