import type { Layout, Size } from "./board.ts";
import { P } from "./claims.ts";
import { type Job, negotiate } from "./negotiate.ts";
import { areaOf, sizeHolding, sizeWithin } from "./sizes.ts";
import { layStaircases } from "./staircases.ts";

/** How hard to search for a small grid. */
export type Effort = "normal" | "high";

const EFFORTS: Readonly<Record<Effort, number>> = { normal: 1, high: 30 };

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

function budgetFor(job: Job, effort: Effort): number {
  return countLetters(job) * P.budget * 10 * EFFORTS[effort];
}

/** Lays the words on a grid of exactly this size, or returns `null` when it finds no way. */
export function packInto(job: Job, size: Size, effort: Effort): Layout | null {
  if (areaOf(size) < fewestCells(job)) return null;
  const budget = budgetFor(job, effort) * 4 + countLetters(job) * areaOf(size) * 4;
  return negotiate(job, size, budget).layout ?? layStaircases(job.words, size);
}

/** Lays the words on a roomy grid, then on ever smaller ones until the budget runs out. */
export function packTightly(job: Job, effort: Effort): Layout {
  const letters = countLetters(job);
  const fewest = fewestCells(job);
  let best: Layout | null = null;
  for (let cells = Math.max(fewest, letters / 1.1); !best; ) {
    const size = sizeHolding(cells);
    best = packInto(job, size, "normal");
    cells = areaOf(size) * 1.25;
  }
  let budget = budgetFor(job, effort);
  while (letters / areaOf(best.board) < job.style.denseEnough) {
    const size = sizeWithin(areaOf(best.board) * 0.97);
    if (!size || areaOf(size) < fewest) break;
    const { layout, work } = negotiate(job, size, budget);
    if (!layout) break;
    best = layout;
    budget -= work;
  }
  return best;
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
      size = sizeHolding(Math.max(areaOf(size) * 1.1, countLetters(job) / 1.4));
    }
  }
  return size;
}
