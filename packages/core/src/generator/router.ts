import type { RandomSource } from "../random.ts";
import type { Path } from "./board.ts";
import { type Claims, P, type Strand } from "./claims.ts";
import type { Style } from "./style.ts";

const UNREACHED = 1 << 29;
const BORDER = -UNREACHED;
const NOISE_LENGTH = 256;

/**
 * Finds a cheap path for one word, a letter at a time. For each cell it keeps only the cheapest
 * trail that ends there, and it drops trails that are far dearer than the best.
 */
export class Router {
  /** Trails extended so far: the measure of work done. */
  work = 0;
  readonly #claims: Claims;
  readonly #style: Style;
  readonly #random: RandomSource;
  readonly #fresh: number;
  readonly #noise = new Uint8Array(NOISE_LENGTH);
  readonly #steps: Int32Array;
  /** The cheapest offer for each cell, and the trail that made it. */
  readonly #offer: Int32Array;
  readonly #offeredBy: Int32Array;
  /** Trails, as parallel arrays: last cell, cost, the trail that it extends, and a hash of its cells. */
  readonly #cell: Int32Array;
  readonly #cost: Int32Array;
  readonly #parent: Int32Array;
  readonly #seen: Int32Array;

  constructor(claims: Claims, style: Style, random: RandomSource) {
    const { board, strands } = claims;
    const lengths = strands.map(({ letters }) => letters.length);
    const letters = lengths.reduce((sum, length) => sum + length);
    const trails = Math.max(...lengths) * board.cells.length;
    this.#claims = claims;
    this.#style = style;
    this.#random = random;
    // With room to spare, words that gained by sharing tiles would huddle in one corner.
    this.#fresh = board.cells.length > 1.25 * letters ? 0 : P.fresh;
    this.#steps = Int32Array.from(board.steps);
    this.#offer = new Int32Array(board.span).fill(BORDER);
    for (const cell of board.cells) this.#offer[cell] = UNREACHED;
    this.#offeredBy = new Int32Array(board.span);
    this.#cell = new Int32Array(trails);
    this.#cost = new Int32Array(trails);
    this.#parent = new Int32Array(trails);
    this.#seen = new Int32Array(trails);
    for (let at = 0; at < NOISE_LENGTH; at++)
      this.#noise[at] = random.getRandomInteger(P.noise + 1);
  }

  /** A path for a word that is off the board, or `null` when every trail ran into a dead end. */
  route(strand: Strand): Path | null {
    const { rows } = strand;
    const salt = this.#random.getRandomInteger(NOISE_LENGTH * NOISE_LENGTH);
    let from = 0;
    let to = this.#open();
    let best = this.#settle(rows[0]!, from, to, salt);
    for (let at = 1; at < rows.length; at++) {
      const end = this.#extend(strand, at, from, to, this.#cost[best]! + P.beam);
      if (end === to) return null;
      from = to;
      to = end;
      best = this.#settle(rows[at]!, from, to, salt + at * 37);
    }
    const path: number[] = [];
    for (let trail = best; trail >= 0; trail = this.#parent[trail]!) path.push(this.#cell[trail]!);
    return path.reverse();
  }

  /** Offers every cell as a start, and returns the number of trails. */
  #open(): number {
    const { board, crowding } = this.#claims;
    const { cells } = board;
    for (let trail = 0; trail < cells.length; trail++) {
      const cell = cells[trail]!;
      this.#cell[trail] = cell;
      this.#offer[cell] = crowding[cell]!;
      this.#offeredBy[cell] = -1;
    }
    return cells.length;
  }

  /** Offers letter `at` the neighbours of trails `from` to `to`. Returns where the new trails end. */
  #extend(strand: Strand, at: number, from: number, to: number, dearest: number): number {
    const { uses } = this.#claims;
    const cells = this.#cell;
    const offer = this.#offer;
    const steps = this.#steps;
    const row = strand.rows[at]!;
    const { bend } = this.#style;
    const lead = at >= strand.waryFrom ? P.second : this.#style.lead;
    const echoes = hasEcho(strand.rows, at);
    let end = to;
    for (let trail = from; trail < to; trail++) {
      const cost = this.#cost[trail]!;
      if (cost > dearest) continue;
      this.work++;
      const cell = cells[trail]!;
      const seen = this.#seen[trail]!;
      const back = at > 1 ? cells[this.#parent[trail]!]! - cell : 0;
      let leads = 0;
      for (let way = 0; lead !== 0 && way < 4; way++) {
        if (steps[way] !== back && uses[row + cell + steps[way]!]! > 0) leads++;
      }
      for (let way = 0; way < 4; way++) {
        const step = steps[way]!;
        const next = cell + step;
        let price = step === -back ? cost : cost + bend;
        if (leads > 1 || (leads === 1 && uses[row + next] === 0)) price += lead;
        if (price >= offer[next]! || step === back) continue;
        const mayMeet = echoes || (seen & (1 << next)) !== 0;
        if (mayMeet && this.#meetsItself(strand.rows, at, trail, next)) continue;
        if (offer[next] === UNREACHED) cells[end++] = next;
        offer[next] = price;
        this.#offeredBy[next] = trail;
      }
    }
    return end;
  }

  /** Accepts the best offers, adding the price of the letter on each cell. Returns the cheapest. */
  #settle(row: number, from: number, to: number, salt: number): number {
    const { uses, bans, history, crossings } = this.#claims;
    const stir = (salt >> 8) | 1;
    let best = from;
    let least = UNREACHED;
    for (let trail = from; trail < to; trail++) {
      const cell = this.#cell[trail]!;
      const parent = this.#offeredBy[cell]!;
      const allies = uses[row + cell]!;
      const cost =
        this.#offer[cell]! +
        (allies === 0 ? this.#fresh : 0) +
        (crossings[cell]! - allies) * P.clash +
        bans[row + cell]! * P.second +
        history[row + cell]! +
        this.#noise[(salt + cell * stir) & (NOISE_LENGTH - 1)]!;
      this.#offer[cell] = UNREACHED;
      this.#cost[trail] = cost;
      this.#parent[trail] = parent;
      this.#seen[trail] = (parent < 0 ? 0 : this.#seen[parent]!) | (1 << cell);
      if (cost < least) {
        least = cost;
        best = trail;
      }
    }
    return best;
  }

  /** Whether letter `at` on `next` would cross the trail, or be a false lead from an earlier tile. */
  #meetsItself(rows: Int32Array, at: number, trail: number, next: number): boolean {
    const { stride } = this.#claims.board;
    for (let earlier = at - 2, link = this.#parent[trail]!; earlier >= 0; earlier--) {
      const gap = Math.abs(this.#cell[link]! - next);
      if (gap === 0 || ((gap === 1 || gap === stride) && rows[earlier + 1] === rows[at]))
        return true;
      link = this.#parent[link]!;
    }
    return false;
  }
}

/** Whether a letter came earlier in its word at an even distance, as it must to mislead. */
function hasEcho(rows: Int32Array, at: number): boolean {
  for (let earlier = at - 2; earlier > 0; earlier -= 2) {
    if (rows[earlier] === rows[at]) return true;
  }
  return false;
}
