import type { Difficulty } from "@wordtangle/core";

/** Rounds in a themed game or a daily. */
export const ROUNDS = 7;

/** Undos of each letter in a themed game or a daily. */
export const UNDOS: Readonly<Record<Difficulty, number>> = { easy: 5, medium: 3, hard: 2 };
