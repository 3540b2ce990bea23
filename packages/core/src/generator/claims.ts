import type { Board, Path } from "./board.ts";
import { PRICES } from "./prices.ts";

/** With more cells than this for each letter, sharing earns nothing, or words would crowd a corner. */
const ROOMY = 1.3;

/** A word while it is being routed. */
export interface Strand {
  readonly letters: readonly string[];
  /** For each letter, where its row begins in the tables of `Claims`. */
  readonly rows: Int32Array;
  /** Empty until the word is first routed. */
  path: Path;
  /** From this letter on, a false lead is priced as a second path, which at the last letter it is. */
  waryFrom: number;
  /** The letters beside its path that the word cannot have there. */
  readonly bans: number[];
}

/**
 * Which letters the words want on which cells, and so what each would cost another word. A "spot"
 * is a letter on a cell: the letter's row plus the cell's number.
 */
export class Claims {
  readonly board: Board;
  readonly strands: readonly Strand[];
  /** By cell. A letter there costs this plus its spot's entry in `spotPrices`. */
  readonly cellPrices: Int32Array;
  /** By spot. It refunds what `cellPrices` charges for the words that agree with the letter. */
  readonly spotPrices: Int32Array;
  /** By cell: what starting there adds, which spreads start tiles out. */
  readonly startPrices: Int32Array;
  /** By spot: how many words want it. */
  readonly uses: Uint8Array;
  /** By spot: on how many neighbours of its cell its letter is wanted. */
  readonly neighbours: Uint8Array;
  readonly #bans: Uint8Array;
  /** By cell: the spots that are wanted there. More than one is a clash. */
  readonly #wanted: number[][];
  /** Surcharges for recent trouble. */
  readonly #cellBlame: Int32Array;
  readonly #spotBlame: Int32Array;
  #blamedSpots: number[] = [];
  readonly #freshTile: number;

  constructor(board: Board, words: readonly (readonly string[])[]) {
    const rowOf = new Map<string, number>();
    let letterCount = 0;
    this.board = board;
    this.strands = words.map((letters) => {
      const rows = new Int32Array(letters.length);
      for (const [at, letter] of letters.entries()) {
        if (!rowOf.has(letter)) rowOf.set(letter, rowOf.size * board.span);
        rows[at] = rowOf.get(letter)!;
      }
      letterCount += letters.length;
      return { letters, rows, path: [], waryFrom: Math.max(1, letters.length - 1), bans: [] };
    });
    const spots = rowOf.size * board.span;
    this.#freshTile = board.cells.length > ROOMY * letterCount ? 0 : PRICES.freshTile;
    this.cellPrices = new Int32Array(board.span).fill(this.#freshTile);
    this.spotPrices = new Int32Array(spots);
    this.startPrices = new Int32Array(board.span);
    this.uses = new Uint8Array(spots);
    this.neighbours = new Uint8Array(spots);
    this.#bans = new Uint8Array(spots);
    this.#wanted = Array.from({ length: board.span }, () => []);
    this.#cellBlame = new Int32Array(board.span);
    this.#spotBlame = new Int32Array(spots);
  }

  /** Puts a word down along a path, unless that is empty. */
  lay(strand: Strand, path: Path): void {
    strand.path = path;
    for (let at = strand.waryFrom; at < path.length; at++) {
      for (const step of this.board.steps) {
        const beside = path[at - 1]! + step;
        if (!path.includes(beside)) strand.bans.push(strand.rows[at]! + beside);
      }
    }
    this.#count(strand, 1);
  }

  /** Puts a word down for good: no other letter can afford its tiles. */
  pin(strand: Strand, path: Path): void {
    this.lay(strand, path);
    for (const [at, cell] of path.entries()) {
      this.#chargeRivals(cell, strand.rows[at]! + cell, PRICES.pinnedTile);
    }
  }

  /** Withdraws a word's claims. It remembers its path. */
  lift(strand: Strand): void {
    this.#count(strand, -1);
    strand.bans.length = 0;
  }

  /** Whether a word has no path yet, clashes, gives another a second path, or has one itself. */
  isTroubled({ rows, path, bans }: Strand): boolean {
    for (let at = 0; at < path.length; at++) {
      if (this.#isDisputed(rows[at]!, path[at]!)) return true;
    }
    return path.length === 0 || bans.some((spot) => this.uses[spot]! > 0);
  }

  /** Raises the price of each disputed tile of a word. */
  blameDisputes({ rows, path }: Strand): void {
    for (let at = 0; at < path.length; at++) {
      if (!this.#isDisputed(rows[at]!, path[at]!)) continue;
      this.blameSpot(rows[at]! + path[at]!, PRICES.dispute);
      this.#blameCell(path[at]!, PRICES.dispute);
    }
  }

  blameSpot(spot: number, price: number): void {
    if (this.#spotBlame[spot] === 0) this.#blamedSpots.push(spot);
    this.#spotBlame[spot]! += price;
    this.spotPrices[spot]! += price;
  }

  /** Lets a quarter of all blame fade. */
  forgive(): void {
    for (const cell of this.board.cells) this.#blameCell(cell, -this.#cellBlame[cell]! >> 2);
    for (const spot of this.#blamedSpots) this.blameSpot(spot, -this.#spotBlame[spot]! >> 2);
    this.#blamedSpots = this.#blamedSpots.filter((spot) => this.#spotBlame[spot]! > 0);
  }

  #isDisputed(row: number, cell: number): boolean {
    return this.#wanted[cell]!.length > 1 || this.#bans[row + cell]! > 0;
  }

  #blameCell(cell: number, price: number): void {
    if (price === 0) return;
    this.#cellBlame[cell]! += price;
    this.cellPrices[cell]! += price;
    for (const spot of this.#wanted[cell]!) {
      this.#chargeRivals(cell, spot, price * PRICES.disputesPerClash);
    }
  }

  /** Charges every letter on a cell but the one of `spot`. */
  #chargeRivals(cell: number, spot: number, price: number): void {
    this.cellPrices[cell]! += price;
    this.spotPrices[spot]! -= price;
  }

  #count({ rows, path, bans }: Strand, change: 1 | -1): void {
    if (path.length === 0) return;
    for (let at = 0; at < path.length; at++) {
      const cell = path[at]!;
      const spot = rows[at]! + cell;
      this.uses[spot]! += change;
      this.#chargeRivals(cell, spot, change * PRICES.rivalWord);
      if (this.uses[spot] === (change > 0 ? 1 : 0)) this.#countLetter(cell, spot, change);
    }
    for (const spot of bans) {
      this.#bans[spot]! += change;
      this.spotPrices[spot]! += change * PRICES.secondPath;
    }
    this.startPrices[path[0]!]! += change * PRICES.sharedStart;
    for (const step of this.board.steps) {
      this.startPrices[path[0]! + step]! += change * PRICES.besideStart;
    }
  }

  /** Records that the first word has come to a spot, or that the last has left it. */
  #countLetter(cell: number, spot: number, change: 1 | -1): void {
    const wanted = this.#wanted[cell]!;
    if (change > 0) {
      wanted.push(spot);
    } else {
      wanted[wanted.indexOf(spot)] = wanted[wanted.length - 1]!;
      wanted.pop();
    }
    const price = PRICES.rivalLetter + this.#cellBlame[cell]! * PRICES.disputesPerClash;
    this.#chargeRivals(cell, spot, change * price);
    this.spotPrices[spot]! -= change * this.#freshTile;
    for (const step of this.board.steps) this.neighbours[spot + step]! += change;
  }
}
