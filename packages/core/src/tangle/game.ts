import type { Tile } from "./tile.ts";

/** A WordTangle grid and its rounds. Immutable; rounds count from 0. */
export class Game {
  readonly #width: number;
  readonly #height: number;
  readonly #tiles: readonly Tile[];
  readonly #hints: readonly string[];
  readonly #answers: readonly string[];
  readonly #starts: readonly Tile[];

  /** `tiles` run row by row. `hints`, `answers` and `starts` hold one item for each round. */
  constructor(
    width: number,
    height: number,
    tiles: readonly Tile[],
    hints: readonly string[],
    answers: readonly string[],
    starts: readonly Tile[],
  ) {
    this.#width = width;
    this.#height = height;
    this.#tiles = tiles;
    this.#hints = [...hints];
    this.#answers = [...answers];
    this.#starts = [...starts];
  }

  /** The number of columns. */
  getWidth(): number {
    return this.#width;
  }

  /** The number of rows. */
  getHeight(): number {
    return this.#height;
  }

  /** The number of rounds. */
  getNumberOfRounds(): number {
    return this.#answers.length;
  }

  /** A round's answer, or `null` for a round out of range. */
  getAnswer(round: number): string | null {
    return this.#answers[round] ?? null;
  }

  /** A round's hint, or `null` for a round out of range. */
  getHint(round: number): string | null {
    return this.#hints[round] ?? null;
  }

  /** The very tile that a round starts on, or `null` for a round out of range. */
  getStart(round: number): Tile | null {
    return this.#starts[round] ?? null;
  }

  /** The very array of tiles that was passed in, in row order. */
  getTiles(): readonly Tile[] {
    return this.#tiles;
  }
}
