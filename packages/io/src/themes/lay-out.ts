import { type Difficulty, type Entry, generateTangles, type TanglePuzzle } from "@wordtangle/core";
import { rudeWords } from "../words/rude-words.ts";

/** Rounds in a themed game or a daily. */
export const ROUNDS = 7;

const UNDOS: Readonly<Record<Difficulty, number>> = { easy: 5, medium: 3, hard: 2 };

/** Lays out entries from a pack, with the level's undo budget. */
export function layOut(
  entries: readonly Entry[],
  options: { seed: string | number; difficulty: Difficulty; title?: string },
): TanglePuzzle {
  const [puzzle] = generateTangles(entries, { ...options, rudeWords: rudeWords() }).puzzles;
  return { ...puzzle!, undos: UNDOS[options.difficulty] };
}
