import { splitLetters } from "../letters/letters.ts";
import type { Tile } from "./tile.ts";

/** A path being traced. It has as many slots as the answer has letters. */
export class Guess {
  /** Every slot is filled, and the tiles do not spell the answer. */
  static readonly INCORRECT = -1;
  /** A slot is still empty. */
  static readonly INCOMPLETE = 0;
  /** The tiles spell the answer. */
  static readonly CORRECT = 1;

  readonly #answer: readonly string[];
  readonly #tiles: Tile[] = [];

  /** An empty guess at `answer`, which may be given as its letters. */
  constructor(answer: string | readonly string[]) {
    this.#answer = Array.isArray(answer) ? [...answer] : splitLetters(String(answer));
  }

  /**
   * Adds a tile, unless it is in the guess already, the guess is full, or it is no neighbour of
   * the last one. Added or not, returns the present status.
   */
  addTile(tile: Tile): -1 | 0 | 1 {
    if (this.canAdd(tile)) this.#tiles.push(tile);
    return this.getStatus();
  }

  /** Whether `addTile` would add this tile. */
  canAdd(tile: Tile): boolean {
    if (this.#isFull() || this.contains(tile)) return false;
    return this.getLastTile()?.hasNeighbor(tile) ?? true;
  }

  /** One of the three constants. Only a full guess is judged. */
  getStatus(): -1 | 0 | 1 {
    if (!this.#isFull()) return Guess.INCOMPLETE;
    const spelled = this.#tiles.every((tile, slot) => tile.getLetter() === this.#answer[slot]);
    return spelled ? Guess.CORRECT : Guess.INCORRECT;
  }

  /** Takes back the latest tile. An empty guess is left as it is. */
  removeTile(): void {
    this.#tiles.pop();
  }

  /** Whether this very tile fills a slot. */
  contains(tile: Tile | null): boolean {
    return tile !== null && this.#tiles.includes(tile);
  }

  /** The tile in the last filled slot, or `null` when the guess is empty. */
  getLastTile(): Tile | null {
    return this.#tiles.at(-1) ?? null;
  }

  /** Every slot in order, `null` where it is empty. */
  getTiles(): (Tile | null)[] {
    return this.#answer.map((_, slot) => this.#tiles[slot] ?? null);
  }

  /** The guess as text, with `_` for each empty slot: `KN__`. */
  toString(): string {
    return this.getTiles()
      .map((tile) => tile?.getLetter() ?? "_")
      .join("");
  }

  #isFull(): boolean {
    return this.#tiles.length === this.#answer.length;
  }
}
