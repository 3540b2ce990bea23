import type { Cell } from "../grid/grid.ts";
import type { RandomSource } from "../random.ts";
import { Board, type PlacedWords, type Size, tilesOf } from "./board.ts";
import { Claims, type Strand } from "./claims.ts";
import { type Across, barredWays, longestForward, runsForward } from "./forward.ts";
import { PRICES, type Style } from "./prices.ts";
import { Router } from "./router.ts";
import { bare, type RudeWords } from "./rude-words.ts";
import { findSecondPath } from "./second-path.ts";

/** The words of one game, and what their grid must be like. */
export interface Job {
  readonly words: readonly (readonly string[])[];
  readonly style: Style;
  readonly rude: RudeWords;
  readonly random: RandomSource;
  /** A rude word inside an answer, as in PASSWORD, may not lie straight either. It may cost room. */
  readonly bendsAnswers?: boolean;
  /** Paths run only this way or down, unless they are pinned. */
  readonly across?: Across;
  /** By word: the path that an author has pinned it to. Faults among pinned words are ignored. */
  readonly pins?: readonly (readonly Cell[] | undefined)[];
}

/** The router's ratio falls as the budget is spent: words roam at first, and then settle. */
const FIRST_RATIO = 0.938;
const RATIO_FALL = 0.025;
const SWEEPS_TO_FORGIVE = 5;
/** An untroubled word moves in one sweep of so many, which may make room for the others. */
const SWEEPS_AT_REST = 8;
/** Round an author's pins, untroubled words stay put for so many sweeps, to change little. */
const CALM_SWEEPS = 20;
/** After this many second paths, a word allows no false lead beside its path at all. */
const SECOND_PATHS_TOLERATED = 4;

/**
 * Lays words on a grid by negotiation: each takes a cheap path, clashes and all, and disputed
 * tiles grow dearer until the words agree. Words start where an `earlier` layout had them, if that
 * is on the grid. The layout is `null` when the budget of work runs out.
 */
export function negotiate(
  job: Job,
  size: Size,
  budget: number,
  earlier?: PlacedWords,
): { layout: PlacedWords | null; work: number } {
  const claims = new Claims(new Board(size), job.words);
  const router = new Router(claims, job.style, job.random, barredWays(job.across));
  const longestFirst = layPins(job, claims).sort((a, b) => b.letters.length - a.letters.length);
  if (job.across && longestFirst.some(({ letters }) => letters.length > longestForward(size))) {
    return { layout: null, work: 0 };
  }
  const secondPaths = new Map<Strand, number>();
  let faulty: Strand[] = [];
  if (earlier) carryOver(earlier, claims, job.across);

  for (let sweep = 0; router.work < budget; sweep++) {
    if (sweep % SWEEPS_TO_FORGIVE === 0) {
      claims.forgive();
      router.setRatio(FIRST_RATIO - (RATIO_FALL * router.work) / budget);
    }
    for (const strand of longestFirst) {
      if (claims.isTroubled(strand) || faulty.includes(strand)) claims.blameDisputes(strand);
      else if (job.pins && sweep < CALM_SWEEPS) continue;
      else if (job.random.getRandomInteger(SWEEPS_AT_REST) > 0) continue;
      claims.lift(strand);
      claims.lay(strand, router.route(strand));
    }
    faulty = [];
    if (longestFirst.some((strand) => claims.isTroubled(strand))) continue;
    const layout = { board: claims.board, placements: claims.strands };
    faulty = blameCells(claims, findFaults(layout, job, secondPaths)).filter((strand) =>
      longestFirst.includes(strand),
    );
    if (faulty.length === 0) return { layout, work: router.work };
  }
  return { layout: null, work: router.work };
}

/** Lays the pinned words, and returns the others. */
function layPins({ pins = [] }: Job, claims: Claims): Strand[] {
  for (const [index, places] of pins.entries()) {
    const path = places?.map(({ column, row }) => claims.board.cellAt(column, row));
    if (path) claims.pin(claims.strands[index]!, path);
  }
  return claims.strands.filter(({ path }) => path.length === 0);
}

function carryOver(earlier: PlacedWords, claims: Claims, across?: Across): void {
  const { board, strands } = claims;
  for (const [index, { path }] of earlier.placements.entries()) {
    if (strands[index]!.path.length > 0 || !runsForward(earlier.board, path, across)) continue;
    const places = path.map((cell) => earlier.board.placeOf(cell));
    if (places.some(({ column, row }) => column >= board.width || row >= board.height)) continue;
    const cells = places.map(({ column, row }) => board.cellAt(column, row));
    claims.lay(strands[index]!, cells);
  }
}

/** The cells where a second path parts from the first, or else those of rude words. */
function findFaults(
  layout: { board: Board; placements: readonly Strand[] },
  { rude, pins, bendsAnswers }: Job,
  secondPaths: Map<Strand, number>,
): number[] {
  const tiles = tilesOf(layout);
  const cells: number[] = [];
  for (const strand of layout.placements) {
    const second = findSecondPath(layout.board, tiles, strand);
    if (!second) continue;
    for (const [at, cell] of second.entries()) {
      if (cell !== strand.path[at]) cells.push(cell, strand.path[at]!);
    }
    secondPaths.set(strand, (secondPaths.get(strand) ?? 0) + 1);
    if (secondPaths.get(strand)! > SECOND_PATHS_TOLERATED) strand.waryFrom = 1;
  }
  // A second path among pins never goes away, so it must not hide the rude words.
  if (cells.length > 0 && !pins) return cells;
  const bareTiles = tiles.map(bare);
  const lines = rude.findInLines(bendsAnswers ? { ...layout, placements: [] } : layout, bareTiles);
  return [cells, ...lines, ...rude.findStrong(layout, bareTiles)].flat();
}

/** Blames the letters on some cells, and returns the words that put them there. */
function blameCells(claims: Claims, cells: readonly number[]): Strand[] {
  const atFault = new Set(cells);
  const culprits = claims.strands.filter(({ path }) => path.some((cell) => atFault.has(cell)));
  for (const { rows, path } of culprits) {
    for (const [at, cell] of path.entries()) {
      if (atFault.has(cell)) claims.blameSpot(rows[at]! + cell, PRICES.fault);
    }
  }
  return culprits;
}
