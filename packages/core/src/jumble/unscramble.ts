import { findAnagrams } from "../dictionary.ts";
import { lowerLetters, splitLetters } from "../letters/letters.ts";
import { requireAnagrams } from "./jumble-puzzle.ts";
import type { Rules, Step } from "./operations.ts";
import { Budget, boundFor, SEARCH_STEPS } from "./solver/budget.ts";
import { solveLetters } from "./solver/solve.ts";

/** Past the proved lengths, all the words found share the steps of this many searches. */
const FULL_SEARCHES = 4;

/**
 * Every one of the lower-case `words` that the letters spell, each with the operations that reach
 * it, fewest first and otherwise in the order given. Throws an `InputError` when the letters are
 * past the limit or cannot make a Jumble.
 */
export function unscramble(
  letters: string,
  words: Iterable<string>,
  rules: Rules = "classic",
): { word: string; steps: readonly Step[]; proved: boolean }[] {
  const from = lowerLetters(letters);
  requireAnagrams(from.join(""), from.join(""));
  const found = findAnagrams(letters, words);
  const share = SEARCH_STEPS * Math.min(1, FULL_SEARCHES / found.length);
  const allowed = boundFor(from.length, rules, share);
  return found
    .map((word) => ({
      word,
      ...solveLetters(from, splitLetters(word), rules, new Budget(allowed)),
    }))
    .sort((a, b) => a.steps.length - b.steps.length);
}
