import type { RandomSource } from "../random.ts";
import type { Path } from "./board.ts";
import type { Claims, Strand } from "./claims.ts";
import { PRICES, type Style } from "./prices.ts";

/** Prices from `-FREE` to `DEAREST - FREE` have odds of their own; dearer ones share the last. */
const FREE = 192;
const DEAREST = 767;
const DRAW_RANGE = 1 << 30;
const MOST_DRAWS = 24;
const NO_WAY = -1;

/**
 * Draws a path for one word at random, favouring cheap ones: each unit of price multiplies a
 * path's odds by the same ratio. A forward pass sums the odds of all walks that never turn
 * straight back, and a backward pass picks one that never crosses itself either.
 *
 * For example, lay CAT on a row of three cells with a ratio of 1/2. Say that C is free on the left
 * cell, which holds a C already, and costs 2 on the right one, and that all else is free:
 *
 *     forward   left   middle                        right
 *     C         1      1                             1/4
 *     A         1      1 going east, 1/4 going west  1
 *     T         1/4    0                             1
 *
 * An A at either end leads nowhere, since T would have to turn straight back. The backward pass
 * draws T's cell from the last line, the right one four times in five, and then each earlier cell
 * by the odds that led there. So paths are drawn by their odds without ever being listed.
 */
export class Router {
  /** The work done so far, in units of one letter weighed on one cell. */
  work = 0;
  readonly #claims: Claims;
  readonly #style: Style;
  readonly #random: RandomSource;
  readonly #barred: readonly number[];
  readonly #cells: Int32Array;
  readonly #oddsOfPrice = new Float64Array(DEAREST + 1);
  /** By letter, cell and way: the odds of the walks that put the letter there and leave that way. */
  readonly #leaving: Float64Array;
  /** For each of `#cells`, the odds of the walks that end there or on an earlier one. */
  readonly #ending: Float64Array;
  readonly #choices = new Float64Array(4);
  /** The odds of going straight on, against turning. */
  #straight = 1;

  /** No path takes a `barred` way, which is a place in `Board.steps`. */
  constructor(claims: Claims, style: Style, random: RandomSource, barred: readonly number[]) {
    const { board, strands } = claims;
    const longest = Math.max(...strands.map(({ rows }) => rows.length));
    this.#claims = claims;
    this.#style = style;
    this.#random = random;
    this.#barred = barred;
    this.#cells = Int32Array.from(board.cells);
    this.#leaving = new Float64Array(longest * board.span * 4);
    this.#ending = new Float64Array(board.cells.length);
  }

  /** Sets what a unit of price does to the odds. The further below 1, the choosier the router. */
  setRatio(ratio: number): void {
    const odds = this.#oddsOfPrice;
    odds[FREE] = 1;
    for (let price = FREE + 1; price <= DEAREST; price++) odds[price] = odds[price - 1]! * ratio;
    for (let price = FREE - 1; price >= 0; price--) odds[price] = odds[price + 1]! / ratio;
    this.#straight = odds[FREE - this.#style.bend]!;
  }

  /** A path for a word that is off the board. It may be the one that the word had, even none. */
  route(strand: Strand): Path {
    const { rows, path } = strand;
    for (let at = 0, total = 1; at < rows.length; at++) {
      total = this.#weigh(strand, at, 1 / total);
      for (const way of this.#barred) this.#bar(at, way);
    }
    this.work += rows.length * this.#cells.length;
    // A walk that had to dodge itself is not as cheap as its odds said, so it wins less often.
    const toBeat = path.length === 0 ? 0 : this.#traceBack(strand, [...path], false);
    for (let tries = 0; tries < MOST_DRAWS; tries++) {
      const drawn = new Array<number>(rows.length).fill(0);
      if (this.#traceBack(strand, drawn, true) > toBeat * this.#draw()) return drawn;
    }
    return path;
  }

  /** The forward pass for one letter. Scaling by the last total keeps long words in range. */
  #weigh({ rows, waryFrom }: Strand, at: number, scale: number): number {
    const { board, cellPrices, spotPrices, startPrices, uses, neighbours } = this.#claims;
    const cells = this.#cells;
    const oddsOfPrice = this.#oddsOfPrice;
    const leaving = this.#leaving;
    const ending = this.#ending;
    const straight = this.#straight;
    const row = rows[at]!;
    const isLast = at === rows.length - 1;
    const nextRow = isLast ? 0 : rows[at + 1]!;
    // Every neighbour that holds the next letter is charged as a lead; the one taken is refunded.
    const lead = isLast ? 0 : at + 1 >= waryFrom ? PRICES.secondPath : this.#style.lead;
    const refund = at === 0 ? 0 : at >= waryFrom ? PRICES.secondPath : this.#style.lead;
    const layer = (board.span * 4) | 0;
    const south = (board.stride * 4) | 0;
    const base = Math.imul(at, layer);
    let total = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      let price = FREE + cellPrices[cell]! + spotPrices[row + cell]!;
      if (lead !== 0) price += lead * neighbours[nextRow + cell]!;
      if (refund !== 0 && uses[row + cell]! > 0) price -= refund;
      if (at === 0) price += startPrices[cell]!;
      const odds = oddsOfPrice[Math.min(price, DEAREST)]! * scale;
      const here = (base + (cell << 2)) | 0;
      if (at === 0) {
        leaving[here] = leaving[here + 1] = leaving[here + 2] = leaving[here + 3] = odds;
        total += odds;
        continue;
      }
      // Ways are in the order of `Board.steps`. Each `| 0` saves an overflow check in this hot loop.
      const before = (here - layer) | 0;
      const northward = leaving[(before + south) | 0]! * odds;
      const southward = leaving[(before - south + 1) | 0]! * odds;
      const eastward = leaving[(before - 4 + 2) | 0]! * odds;
      const westward = leaving[(before + 4 + 3) | 0]! * odds;
      const upright = northward + southward;
      const level = eastward + westward;
      total += upright + level;
      if (isLast) {
        ending[index] = total;
        continue;
      }
      leaving[here] = northward * straight + level;
      leaving[(here + 1) | 0] = southward * straight + level;
      leaving[(here + 2) | 0] = eastward * straight + upright;
      leaving[(here + 3) | 0] = westward * straight + upright;
    }
    return total;
  }

  /** Takes away the odds of every walk that leaves letter `at` by this way. */
  #bar(at: number, way: number): void {
    const { span } = this.#claims.board;
    for (const cell of this.#cells) this.#leaving[(at * span + cell) * 4 + way] = 0;
  }

  /**
   * The backward pass: draws cells into `path`, or follows those that it has. Returns the share of
   * the odds that was left after keeping clear of the path itself, which is 0 at a dead end.
   */
  #traceBack(strand: Strand, path: number[], drawing: boolean): number {
    const { span, steps } = this.#claims.board;
    const choices = this.#choices;
    if (drawing) path[path.length - 1] = this.#drawEnd();
    let share = 1;
    for (let at = path.length - 2, onward = NO_WAY; at >= 0; at--) {
      this.work += (path.length - at) >> 1;
      const next = path[at + 1]!;
      let all = 0;
      let clear = 0;
      for (let way = 0; way < 4; way++) {
        const cell = next - steps[way]!;
        const turn = way === onward ? this.#straight : (way ^ 1) === onward ? 0 : 1;
        const odds = this.#leaving[(at * span + cell) * 4 + way]! * turn;
        all += odds;
        if (odds > 0 && this.#isClear(strand, path, at, cell)) clear += odds;
        choices[way] = clear;
      }
      if (!(clear > 0)) return 0;
      share *= clear / all;
      if (drawing) {
        const target = this.#draw() * clear;
        for (onward = 0; onward < 3 && choices[onward]! <= target; ) onward++;
        path[at] = next - steps[onward]!;
      } else {
        onward = steps.indexOf(next - path[at]!);
        if (!this.#isClear(strand, path, at, path[at]!)) return 0;
      }
    }
    return share;
  }

  /** Whether letter `at` on `cell` neither crosses the later path nor, if wary, is misled by it. */
  #isClear({ rows, waryFrom }: Strand, path: Path, at: number, cell: number): boolean {
    const { stride } = this.#claims.board;
    for (let later = at + 3; later < path.length; later++) {
      const gap = Math.abs(path[later]! - cell);
      if (gap === 0) return false;
      if (later >= waryFrom && rows[later] === rows[at + 1] && (gap === 1 || gap === stride)) {
        return false;
      }
    }
    return true;
  }

  #drawEnd(): number {
    const ending = this.#ending;
    const target = this.#draw() * ending[ending.length - 1]!;
    let index = 0;
    while (index < ending.length - 1 && ending[index]! <= target) index++;
    return this.#cells[index]!;
  }

  /** A fraction from 0 up to 1. */
  #draw(): number {
    return this.#random.getRandomInteger(DRAW_RANGE) / DRAW_RANGE;
  }
}
