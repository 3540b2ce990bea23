/** The levels of both games, easiest first. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** A level of either game. */
export type Difficulty = (typeof DIFFICULTIES)[number];
