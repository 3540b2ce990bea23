import type { Grid } from "../grid/grid.ts";
import { type RandomSource, shuffled } from "../random.ts";
import { findSpellings } from "../thread/spelling.ts";
import { EMPTY_CELL } from "../thread/thread-puzzle.ts";
import { Board, type PlacedWords, type Size, tilesOf } from "./board.ts";
import { type Job, negotiate } from "./negotiate.ts";
import { bare } from "./rude-words.ts";
import { areaOf, gridSizes, sizeHolding } from "./sizes.ts";
import { flawsOf, type Vocabulary } from "./thread-flaws.ts";

/** Letters for each cell. Denser boards are seldom found, and looser ones have holes. */
const DENSITY = { most: 1.35, least: 1.05 };
/** The work for a fresh layout, and for changing one: so many sweeps of every word over the grid. */
const SWEEPS = { fresh: 50, change: 6 };
const MOST_WORK = 6_000_000;
/** Fresh layouts are this share of all tries. The rest are changes to the best so far. */
const FRESH_SHARE = 1 / 16;
/** Words that fit no tight board get more room, in this many steps. */
const ROOMIER_STEPS = 6;
const TRIES_A_STEP = 20;

/** The best board found, or else the word that most often had a second path. */
type ThreadSearch = { readonly grid: Grid } | { readonly unfair: string };

/**
 * Lays out the job's words, of which the thread is the last. It takes the best of some fresh
 * layouts, and then reroutes two words at a time, keeping each change that is no worse. Negotiation
 * rules out second paths from a word's own start only; a board with one from elsewhere is dropped.
 */
export function findThreadBoard(job: Job, vocabulary: Vocabulary, tries: number): ThreadSearch {
  const words = job.words.map((letters) => letters.join(""));
  const letters = job.words.flat().length;
  const failures = words.map(() => 0);
  let best: { grid: Grid; layout: PlacedWords; flaws: number } | undefined;

  const attempt = (size: Size, earlier?: PlacedWords): void => {
    const work = SWEEPS[earlier ? "change" : "fresh"] * letters * areaOf(size);
    const { layout } = negotiate(job, size, Math.min(work, MOST_WORK), earlier);
    if (!layout) return;
    const grid = gridOf(layout);
    if (holdsStrongWord(grid, layout, job)) return;
    const searches = words.map((word) => findSpellings(grid, word, 2));
    const unfair = searches.findIndex(({ paths, gaveUp }) => gaveUp || paths.length > 1);
    if (unfair >= 0) {
      failures[unfair]!++;
      return;
    }
    const lines = job.rude.findInLines({ ...layout, placements: [] }, tilesOf(layout).map(bare));
    const paths = searches.map(({ paths }) => paths[0]!);
    const flaws = flawsOf({ grid, words, paths, rudeLines: lines.length }, vocabulary);
    if (!best || flaws <= best.flaws) best = { grid, layout, flaws };
  };

  const sizes = tightSizes(letters);
  for (let done = 0; done < tries * FRESH_SHARE; done++) attempt(sizes[done % sizes.length]!);
  for (let done = 0; !best && done < ROOMIER_STEPS * TRIES_A_STEP; done++) {
    attempt(sizeHolding(letters * (1 + Math.floor(done / TRIES_A_STEP) / 4)));
  }
  for (let done = 0; best && done < tries; done++) {
    attempt(best.layout.board, liftTwo(best.layout, job.random));
  }
  return best ?? { unfair: words[failures.indexOf(Math.max(...failures))]! };
}

/** Dropping an empty row or column brings tiles together that negotiation had kept apart. */
function holdsStrongWord(grid: Grid, { placements }: PlacedWords, { rude }: Job): boolean {
  const board = new Board({ width: grid[0]!.length, height: grid.length });
  return rude.findStrong({ board, placements }, board.tilesFrom(grid).map(bare)).length > 0;
}

function liftTwo({ board, placements }: PlacedWords, random: RandomSource): PlacedWords {
  const lifted = shuffled(placements, random).slice(0, 2);
  const kept = placements.map((word) => (lifted.includes(word) ? { ...word, path: [] } : word));
  return { board, placements: kept };
}

function tightSizes(letters: number): readonly Size[] {
  const sizes = gridSizes().filter((size) => {
    const density = letters / areaOf(size);
    return density <= DENSITY.most && density >= DENSITY.least;
  });
  return sizes.length > 0 ? sizes : [sizeHolding(letters)];
}

/** The layout's tiles, without the rows and columns that have none. */
function gridOf(layout: PlacedWords): Grid {
  const rows = layout.board.rowsOf(tilesOf(layout)).filter((row) => row.some(Boolean));
  const inUse = (_: string, column: number): boolean => rows.some((row) => row[column]);
  return rows.map((row) => row.filter(inUse).map((letter) => letter || EMPTY_CELL));
}
