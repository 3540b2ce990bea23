import { LIMITS } from "../../limits.ts";
import type { Step } from "../operations.ts";
import { Alignment, WIDTH } from "./alignment.ts";
import type { Budget } from "./budget.ts";
import { lowestBit, type Ranks, type Target } from "./target.ts";

// One for each pair chosen. Kept between searches: allocating them costs more than most searches.
let alignments: Alignment[] | undefined;

/**
 * Finds the swaps after which the fewest swaps and moves are needed in all.
 *
 * The letters that are never moved keep their order, so they pair positions of the word with
 * positions of the target without crossing. Swaps pass letters round cycles of those pairs, and a
 * cycle of k pairs takes k - 1 swaps, where moving its letters would take k. An equal pair is a
 * cycle of one. So a word of n letters takes n operations less the most cycles that fit together,
 * and this search adds cycles from left to right for as long as an `Alignment` leaves hope.
 *
 * For example, pair each position of ROTEW with the same one of TOWER:
 *
 *     word     R  O  T  E  W
 *     target   T  O  W  E  R
 *
 * O and E are cycles of one. Position 0 wants the T at 2, which wants the W at 4, which wants the R
 * at 0: a cycle of three, done by `swap 0 2` and `swap 2 4`. That is three cycles, so 5 - 3 = 2
 * operations. With equal pairs alone no more than two fit without crossing, which leaves 3 moves.
 */
export class SwapSearch {
  /** The swaps of the best solution found; `null` when none is under the limit. */
  swaps: Step[] | null = null;
  /** The number of operations to beat, which falls as solutions are found. */
  limit: number;
  readonly #word: Ranks;
  readonly #target: Target;
  readonly #budget: Budget;
  readonly #equal: readonly number[];
  readonly #alignments: readonly Alignment[];
  readonly #chosen: Step[] = [];
  #longestCycle = 0;

  constructor(word: Ranks, target: Target, limit: number, budget: Budget) {
    alignments ??= Array.from({ length: LIMITS.jumbleLetters + 1 }, () => new Alignment());
    this.#alignments = alignments;
    this.#word = word;
    this.#target = target;
    this.#budget = budget;
    this.#equal = word.map((rank) => target.places[rank]!);
    this.limit = limit;
  }

  /** Tries every set of cycles of up to `longestCycle` pairs, unless the budget runs out. */
  run(longestCycle: number): void {
    this.#longestCycle = longestCycle;
    this.#alignments[0]!.open.fill((1 << this.#word.length) - 1);
    this.#addCycle(0, 0);
  }

  /** The score that the open pairs must reach to beat the limit. */
  #needed(cycles: number): number {
    return 2 * (this.#word.length - cycles - this.limit + 1);
  }

  #addCycle(pairs: number, cycles: number): void {
    const size = this.#word.length;
    const equal = this.#equal;
    const alignment = this.#alignments[pairs]!;
    this.#budget.spend(size * size);
    if (alignment.scoreBackwards(equal) < this.#needed(cycles)) return;
    this.#budget.spend(2 * size * size);
    const operations = size - cycles - alignment.scoreForwards(equal);
    if (operations < this.limit) {
      this.limit = operations;
      this.swaps = [...this.#chosen];
    }
    const next = this.#alignments[pairs + 1]!;
    for (const start of this.#findStarts(alignment, this.#needed(cycles))) {
      const hope = start >> 10;
      if (hope < this.#needed(cycles) || this.#budget.exhausted) return;
      const p = (start >> 5) & 31;
      const q = start & 31;
      next.openAround(alignment, p, q, size);
      // Cycles are added in the order of their first pairs, so none may start further left.
      for (let row = 0; row < p; row++) next.open[row]! &= equal[row]!;
      this.#extend(pairs, cycles, 1, this.#word[p]!, p, q, hope);
    }
  }

  /** Closes the hopeless pairs. Returns those that may start a cycle as hope, p, q: best first. */
  #findStarts({ open, before, equalBefore, after }: Alignment, needed: number): number[] {
    const starts: number[] = [];
    for (let p = 0; p < this.#word.length; p++) {
      for (let left = open[p]! & ~this.#equal[p]!; left !== 0; left &= left - 1) {
        const q = lowestBit(left);
        const cell = p * WIDTH + q;
        const rest = 1 + after[cell + WIDTH + 1]!;
        if (before[cell]! + rest < needed) open[p]! ^= 1 << q;
        const hope = equalBefore[cell]! + rest;
        if (hope < needed) continue;
        let at = starts.length;
        for (; at > 0 && starts[at - 1]! >> 10 < hope; at--) starts[at] = starts[at - 1]!;
        starts[at] = (hope << 10) | cell;
      }
    }
    return starts;
  }

  /**
   * Continues a cycle of `length` pairs, of which (p, q) is the last, by fetching the letter that
   * q wants. The cycle closes at a target position that wants the `spare` letter.
   */
  #extend(
    pairs: number,
    cycles: number,
    length: number,
    spare: number,
    p: number,
    q: number,
    hope: number,
  ): void {
    const word = this.#word;
    const { before, after } = this.#alignments[pairs]!;
    const alignment = this.#alignments[pairs + length]!;
    const wanted = this.#target.ranks[q]!;
    const closing = this.#target.places[spare]!;
    const allowed = length + 1 < this.#longestCycle ? ~this.#target.places[wanted]! : closing;
    this.#budget.spend(4 * word.length);
    for (let row = 0; row < word.length; row++) {
      if (word[row] !== wanted) continue;
      for (let left = alignment.open[row]! & allowed; left !== 0; left &= left - 1) {
        const column = lowestBit(left);
        const cell = row * WIDTH + column;
        const closes = (closing >> column) & 1;
        const least = Math.min(hope, before[cell]! + 1 + after[cell + WIDTH + 1]!);
        // Each pair past a cycle's second was scored, but saves nothing.
        if (least - (length - closes) < this.#needed(cycles) || this.#budget.exhausted) continue;
        this.#alignments[pairs + length + 1]!.openAround(alignment, row, column, word.length);
        this.#chosen.push({ op: "swap", i: p, j: row });
        if (closes) this.#addCycle(pairs + length + 1, cycles + 1);
        else this.#extend(pairs, cycles, length + 1, spare, row, column, least);
        this.#chosen.pop();
      }
    }
  }
}
