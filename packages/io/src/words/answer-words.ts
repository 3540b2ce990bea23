import { DIFFICULTIES, type Difficulty, requireChoice } from "@wordtangle/core";
import { EASY, HARD, MEDIUM } from "../generated/answer-words.ts";

const lists: Partial<Record<Difficulty | "all", readonly string[]>> = {};

/**
 * Familiar English words fit for a classroom: lower case, of three letters or more, in
 * alphabetical order. A difficulty picks one of three tiers, of which easy is the most familiar.
 * The tiers share no word, and each holds words of many lengths.
 */
export function answerWords(difficulty?: Difficulty): readonly string[] {
  if (difficulty === undefined) {
    lists.all ??= DIFFICULTIES.flatMap((tier) => answerWords(tier)).sort();
    return lists.all;
  }
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  lists[difficulty] ??= { easy: EASY, medium: MEDIUM, hard: HARD }[difficulty].split(" ");
  return lists[difficulty];
}
