import type { RandomSource } from "../random.ts";
import { Board, type Layout, type Path, type Size, tilesOf } from "./board.ts";
import { Claims, P, type Strand } from "./claims.ts";
import { Router } from "./router.ts";
import { bare, type RudeWords } from "./rude-words.ts";
import { findSecondPath } from "./second-path.ts";
import type { Style } from "./style.ts";

/** The words of one game, and what their grid must be like. */
export interface Job {
  readonly words: readonly (readonly string[])[];
  readonly style: Style;
  readonly rude: RudeWords;
  readonly random: RandomSource;
}

/**
 * Lays words on a grid by negotiation: each takes its cheapest path, clashes and all, and the
 * disputed tiles grow dearer until the words agree. The layout is `null` when the budget runs out.
 */
export function negotiate(
  job: Job,
  size: Size,
  budget: number,
): { layout: Layout | null; work: number } {
  const claims = new Claims(new Board(size), job.words);
  const router = new Router(claims, job.style, job.random);
  const layout = { board: claims.board, placements: claims.strands };
  const longestFirst = claims.strands.toSorted((a, b) => b.letters.length - a.letters.length);
  const mustMove = new Set(longestFirst);
  const ambiguities = new Map<Strand, number>();

  for (let sweep = 1; router.work < budget; sweep++) {
    let agreed = true;
    for (const strand of longestFirst) {
      const troubled = claims.blameDisputes(strand) || mustMove.has(strand);
      if (troubled) agreed = false;
      else if (agreed || sweep % P.calm !== 0) continue;
      claims.lift(strand);
      strand.path = router.route(strand) ?? strand.path;
      if (strand.path.length === 0) continue;
      claims.lay(strand);
      mustMove.delete(strand);
    }
    if (sweep % P.decay === 0) claims.forgive();
    if (!agreed) continue;

    const tiles = tilesOf(layout);
    const faults: Path[] = [];
    for (const strand of claims.strands) {
      const second = findSecondPath(claims.board, tiles, strand);
      if (!second) continue;
      faults.push(
        second.flatMap((cell, at) => (cell === strand.path[at] ? [] : [cell, strand.path[at]!])),
      );
      ambiguities.set(strand, (ambiguities.get(strand) ?? 0) + 1);
      if (ambiguities.get(strand)! >= P.wary) strand.waryFrom = 1;
    }
    if (faults.length === 0) faults.push(...job.rude.findInLines(layout, tiles.map(bare)));
    if (faults.length === 0) return { layout, work: router.work };
    const faulty = new Set(faults.flat());
    for (const strand of claims.strands) {
      for (const [at, cell] of strand.path.entries()) {
        if (!faulty.has(cell)) continue;
        claims.blame(strand, at, 2);
        mustMove.add(strand);
      }
    }
  }
  return { layout: null, work: router.work };
}
