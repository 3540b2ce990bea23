import { refuse } from "../errors.ts";
import { shuffled } from "../random.ts";
import type { Alphabet } from "./alphabet.ts";
import { type PlacedWords, type Tiles, tilesOf } from "./board.ts";
import type { Job } from "./negotiate.ts";
import { bare } from "./rude-words.ts";
import { findSecondPath } from "./second-path.ts";

/**
 * Fills a layout's blank tiles with letters that open no second path and finish no rude word. A
 * tile's `earlier` letter stays if it can.
 */
export function addFiller(
  layout: PlacedWords,
  alphabet: Alphabet,
  job: Job,
  earlier: Tiles = [],
): Tiles {
  const { board, placements } = layout;
  const { random, rude, style } = job;
  const tiles = tilesOf(layout);
  const bareTiles = tiles.map(bare);
  const leads = falseLeads(layout);

  // Harder games try false leads first, and easier ones last.
  function* candidates(cell: number): Generator<string> {
    if (earlier[cell]) yield earlier[cell];
    const misleading = leads.get(cell) ?? [];
    if (style.lead < 0) yield* shuffled(misleading, random);
    for (const letter of alphabet.ownLetters(random)) {
      if (style.lead <= 0 || !misleading.includes(letter)) yield letter;
    }
    yield* misleading;
    yield* alphabet.spareLetters();
  }

  const fill = (cell: number): void => {
    for (const letter of candidates(cell)) {
      tiles[cell] = letter;
      bareTiles[cell] = bare(letter);
      const misleads = placements.some(
        (word) => word.letters.includes(letter) && findSecondPath(board, tiles, word),
      );
      if (!misleads && !rude.windsThrough(board, bareTiles, cell)) return;
    }
    refuse(
      "generator.no-filler",
      {},
      "The rude words rule out every letter for one of the grid's tiles.",
    );
  };

  for (const cell of shuffled(board.cells, random)) if (tiles[cell] === "") fill(cell);
  return tiles;
}

/** For each cell beside a path, the letters that would look like the way on. */
function falseLeads({ board, placements }: PlacedWords): Map<number, string[]> {
  const leads = new Map<number, string[]>();
  for (const { letters, path } of placements) {
    for (let at = 1; at < path.length; at++) {
      for (const step of board.steps) {
        const beside = path[at - 1]! + step;
        leads.set(beside, [...(leads.get(beside) ?? []), letters[at]!]);
      }
    }
  }
  return leads;
}
