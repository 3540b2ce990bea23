import type { Budget } from "./budget.ts";
import { finishBest, type Opening } from "./finish.ts";
import type { JumbleSolution } from "./solve.ts";
import type { Ranks, Target } from "./target.ts";

/** Only one shape need be searched: an optional bump first, swaps next, and moves last. */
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
