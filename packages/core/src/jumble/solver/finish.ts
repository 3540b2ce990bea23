import type { Step } from "../operations.ts";
import type { Budget } from "./budget.ts";
import { movesBetween } from "./moves.ts";
import { SwapSearch } from "./swap-search.ts";
import type { Ranks, Target } from "./target.ts";

/** The first steps of a solution, and the arrangement that they lead to. */
export interface Opening {
  readonly steps: readonly Step[];
  readonly word: Ranks;
}

/**
 * The shortest solution that is one of the openings, then swaps, then moves. If the budget is
 * exhausted afterwards, it is only the shortest found.
 */
export function finishBest(openings: readonly Opening[], target: Target, budget: Budget): Step[] {
  const hopes = openings
    .map((opening) => ({
      opening,
      // In half operations, which ranks the openings more finely.
      least: 2 * opening.steps.length + target.countEdits(opening.word),
      most: opening.steps.length + target.countMoves(opening.word),
    }))
    .sort((a, b) => a.least - b.least || a.most - b.most);
  let { opening: best, most: limit } = hopes.reduce((a, b) => (b.most < a.most ? b : a));
  let swaps: readonly Step[] = [];
  // Plain swaps come first: they are quick to try, and what they find prunes the full search.
  for (const longestCycle of [2, target.ranks.length]) {
    for (const { opening, least } of hopes) {
      if (least > 2 * (limit - 1) || budget.exhausted) break;
      const search = new SwapSearch(opening.word, target, limit - opening.steps.length, budget);
      search.run(longestCycle);
      if (!search.swaps) continue;
      best = opening;
      swaps = search.swaps;
      limit = opening.steps.length + search.limit;
    }
  }
  const word = [...best.word];
  for (const { i, j } of swaps) [word[i], word[j]] = [word[j]!, word[i]!];
  return [...best.steps, ...swaps, ...movesBetween(word, target.ranks)];
}
