import type { PlacedWords, Size } from "./board.ts";
import { type Job, negotiate } from "./negotiate.ts";
import { areaOf, sizeHolding, sizeWithin } from "./sizes.ts";
import { layStaircases } from "./staircases.ts";

/** How hard to search for a small grid. */
type Effort = "normal" | "high";

/**
 * A budget is so many `sweeps` of every word over the grid, up to `mostWork`. Grids with more
 * letters for each cell than `densest` are seldom within it, and are not tried.
 */
const EFFORTS = {
  normal: { sweeps: 240, mostWork: 9_000_000, densest: 1.5 },
  high: { sweeps: 20_000, mostWork: 200_000_000, densest: 1.75 },
} as const;
/** Letters for each cell that most lists reach quickly. */
const OPENING_DENSITY = 1.3;
/** A size that the author chose gets several budgets, as failing there is an error. */
const BUDGETS_FOR_A_CHOSEN_SIZE = 4;
/** Sweeps that are allowed however much work they are. */
const FEWEST_SWEEPS = 6;

function countLetters({ words }: Job): number {
  return words.reduce((sum, word) => sum + word.length, 0);
}

/** No grid with fewer cells can hold the words: each letter needs as many as any one word uses. */
function fewestCells({ words }: Job): number {
  const needed = new Set<string>();
  for (const word of words) {
    const counts = new Map<string, number>();
    for (const letter of word) {
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
      needed.add(`${counts.get(letter)} ${letter}`);
    }
  }
  return needed.size;
}

export function budgetFor(job: Job, size: Size, effort: Effort): number {
  const { sweeps, mostWork } = EFFORTS[effort];
  return Math.min(sweeps * countLetters(job) * areaOf(size), mostWork);
}

function fit(job: Job, size: Size, budget: number): PlacedWords | null {
  if (areaOf(size) < fewestCells(job)) return null;
  const least = FEWEST_SWEEPS * countLetters(job) * areaOf(size);
  return (
    negotiate(job, size, Math.max(budget, least)).layout ??
    layStaircases(job.words, size, job.across)
  );
}

/** Lays the words on a grid of exactly this size, or returns `null` when it finds no way. */
export function packInto(job: Job, size: Size, effort: Effort): PlacedWords | null {
  return fit(job, size, budgetFor(job, size, effort) * BUDGETS_FOR_A_CHOSEN_SIZE);
}

/** Lays the words on a grid that holds them, then on ever smaller ones until the budget runs out. */
export function packTightly(job: Job, effort: Effort): PlacedWords {
  const cellsAt = (density: number): number =>
    Math.max(fewestCells(job), countLetters(job) / (density * job.style.tightness));
  let best: PlacedWords | null = null;
  // This ends, because staircases always fit the largest grid.
  for (let cells = cellsAt(OPENING_DENSITY); !best; ) {
    const size = sizeHolding(cells);
    best = fit(job, size, budgetFor(job, size, "normal") * 2);
    cells = areaOf(size) * 1.25;
  }
  const fewest = cellsAt(EFFORTS[effort].densest);
  for (let budget = budgetFor(job, best.board, effort); ; ) {
    const size = sizeWithin(areaOf(best.board) * 0.99);
    if (!size || areaOf(size) < fewest) return best;
    const { layout, work } = negotiate(job, size, budget, best);
    if (!layout) return best;
    best = layout;
    budget -= work;
  }
}

/** A size at which `packInto` succeeds for every game, and larger than one at which it failed. */
export function findSizeThatFits(
  jobFor: (game: number) => Job,
  games: number,
  tooSmall: Size,
  effort: Effort,
): Size {
  let size = sizeHolding(areaOf(tooSmall) + 1);
  // The search is not exhaustive, so a game that fitted a smaller grid is tried again on this one.
  for (let game = 0, fitted = 0; fitted < games; ) {
    const job = jobFor(game);
    if (packInto(job, size, effort)) {
      fitted++;
      game = (game + 1) % games;
    } else {
      fitted = 0;
      size = sizeHolding(Math.max(areaOf(size) * 1.1, countLetters(job) / OPENING_DENSITY));
    }
  }
  return size;
}
