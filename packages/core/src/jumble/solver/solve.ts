import { requireChoice } from "../../checks.ts";
import { compareLetters, lowerLetters } from "../../letters/letters.ts";
import { requireAnagrams } from "../jumble-puzzle.ts";
import { RULES, type Rules } from "../operations.ts";
import { Budget, boundFor, SEARCH_STEPS } from "./budget.ts";
import { solveClassic } from "./classic.ts";
import type { JumbleSolution } from "./solution.ts";
import { solveSort } from "./sort.ts";
import { Target } from "./target.ts";

/**
 * The fewest operations that turn `scrambled` into `solution`, ignoring case. Always proved up to
 * 14 letters under the classic rules and 10 under the sort rules; past that the search stops after
 * a fixed number of steps. Throws an `InputError` unless the two are anagrams within the limit.
 */
export function solveJumble(
  scrambled: string,
  solution: string,
  rules: Rules = "classic",
): JumbleSolution {
  const from = lowerLetters(scrambled);
  const to = lowerLetters(solution);
  requireAnagrams(from.join(""), to.join(""));
  return solveLetters(from, to, rules);
}

/** `solveJumble` for letters that are known to be anagrams, within a given budget. */
export function solveLetters(
  from: readonly string[],
  to: readonly string[],
  rules: Rules,
  budget: Budget = new Budget(boundFor(from.length, rules, SEARCH_STEPS)),
): JumbleSolution {
  requireChoice("rules", rules, RULES);
  // The classic rules only ask whether letters are equal, so any ranking serves.
  const alphabet = rules === "sort" ? to.toSorted(compareLetters) : to;
  const rankOf = (letter: string): number => alphabet.indexOf(letter);
  const solve = rules === "sort" ? solveSort : solveClassic;
  return solve(from.map(rankOf), new Target(to.map(rankOf)), budget);
}
