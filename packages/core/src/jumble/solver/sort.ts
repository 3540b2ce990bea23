import { type Budget, boundFor, SEARCH_STEPS } from "./budget.ts";
import { finishBest, type Opening } from "./finish.ts";
import { visitSorts } from "./neighbours.ts";
import type { JumbleSolution } from "./solution.ts";
import type { Ranks, Target } from "./target.ts";
import { searchBothEnds } from "./two-ended-search.ts";

/** The arrangements that each end of the search may hold, which bounds its memory. */
const MOST_KEPT = 130_000;
const OPENING_SORTS = 3;

/** Finds a good solution that sorts first, then searches from both ends for any shorter one. */
export function solveSort(word: Ranks, target: Target, budget: Budget): JumbleSolution {
  const guessing = budget.part(Math.min(budget.left, SEARCH_STEPS) / 2);
  const steps = finishBest(findOpenings(word, target, guessing), target, guessing);
  const room = boundFor(word.length, "sort", MOST_KEPT);
  const shorter = searchBothEnds(word, target.ranks, steps.length, room, budget);
  if (typeof shorter === "string") return { steps, proved: shorter === "none" };
  return { steps: shorter, proved: true };
}

/** The word itself, and the most promising arrangements that a few sorts make of it. */
function findOpenings(word: Ranks, target: Target, budget: Budget): Opening[] {
  const width = word.length;
  const openings: Opening[] = [{ steps: [], word }];
  const seen = new Set([word.join()]);
  let level = [...openings];
  for (let sorts = 0; sorts < OPENING_SORTS && !budget.exhausted; sorts++) {
    const best: (Opening & { distance: number })[] = [];
    for (const opening of level) {
      budget.spend(3 * word.length ** 3);
      visitSorts(opening.word, (next, op, i, j) => {
        const distance = target.countEdits(next) + target.countMoves(next);
        if (best.length === width && distance >= best.at(-1)!.distance) return false;
        const key = next.join();
        if (seen.has(key)) return false;
        seen.add(key);
        const place = best.findLastIndex((other) => other.distance <= distance) + 1;
        best.splice(place, 0, {
          steps: [...opening.steps, { op, i, j }],
          word: [...next],
          distance,
        });
        best.splice(width);
        return false;
      });
    }
    level = best;
    openings.push(...best);
  }
  return openings;
}
