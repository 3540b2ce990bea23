/** One lettered square of a grid. Immutable once initialised. */
export class Tile {
  readonly #letter: string;
  #neighbors: readonly (Tile | null)[] | null = null;

  /** A tile with no neighbours until `initialize` is called. */
  constructor(letter: string) {
    this.#letter = letter;
  }

  /** The letter on the tile. */
  getLetter(): string {
    return this.#letter;
  }

  /** Sets the four neighbours, `null` at an edge. Only the first call has any effect. */
  initialize(north: Tile | null, south: Tile | null, east: Tile | null, west: Tile | null): void {
    this.#neighbors ??= [north, south, east, west];
  }

  /** Whether `initialize` has been called. */
  wasInitialized(): boolean {
    return this.#neighbors !== null;
  }

  /** Whether this very tile is one of the four neighbours. Never true for `null`. */
  hasNeighbor(tile: Tile | null): boolean {
    return tile !== null && (this.#neighbors?.includes(tile) ?? false);
  }
}
