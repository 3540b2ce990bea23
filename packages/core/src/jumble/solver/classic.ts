import type { Budget } from "./budget.ts";
import { finishBest, type Opening } from "./finish.ts";
import type { JumbleSolution } from "./solution.ts";
import type { Ranks, Target } from "./target.ts";

/**
 * Only one shape need be searched: an optional bump first, swaps next, and moves last.
 *
 * Proof. Under the classic rules an operation rearranges positions whatever letters they hold, so
 * take every letter as distinct. Two operations in a row can be put in that order at no cost:
 *
 * 1. A swap can change places with the operation on either side of it. Swap the same two letters,
 *    wherever they stand at that time, and the other operation still does the same to positions.
 * 2. A move and then a bump is a bump and then a move. Leave out the moved letter: the move does
 *    nothing to the others, and the bump rotates them. So first rotate the whole word until the
 *    others are in their final order, and then move that letter to its final place.
 * 3. Two bumps in a row are one rotation, and so one bump or none.
 *
 * By 1 and 2 every bump of a shortest solution goes to the front, where by 3 at most one is left.
 * By 1 the swaps then go before the moves. No rewriting adds an operation, so some shortest
 * solution has this shape. A sort does depend on the letters, which is why `solveSort` cannot use it.
 */
export function solveClassic(word: Ranks, target: Target, budget: Budget): JumbleSolution {
  const twice = [...word, ...word];
  const openings = word.map(
    (_, i): Opening => ({
      steps: i === 0 ? [] : [{ op: "bump", i, j: 0 }],
      word: twice.slice(i, i + word.length),
    }),
  );
  const steps = finishBest(openings, target, budget);
  return { steps, proved: !budget.exhausted };
}
