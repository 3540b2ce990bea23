import { type Game, LIMITS, type TanglePuzzle, type Tile } from "@wordtangle/core";
import { type GameFile, parseGameFile } from "../game-file/parse.ts";
import type { Problem } from "../text/problem.ts";
import { readBytes } from "./read-file.ts";

/** A game file on disk. */
export class GameFileReader {
  readonly #file: GameFile;

  /** Reads the file at once. Throws a `FileError` that lists every problem with its line. */
  constructor(path: string) {
    this.#file = parseGameFile(readBytes(path, LIMITS.gameBytes), path);
  }

  /** The number of columns. */
  getWidth(): number {
    return this.#file.game.getWidth();
  }

  /** The number of rows. */
  getHeight(): number {
    return this.#file.game.getHeight();
  }

  /** The tiles in row order, initialised. */
  getTiles(): readonly Tile[] {
    return this.#file.game.getTiles();
  }

  /** The number of rounds. */
  getNumberOfRounds(): number {
    return this.#file.game.getNumberOfRounds();
  }

  /** Each round's answer. */
  getAnswers(): string[] {
    return this.#file.puzzle.rounds.map((round) => round.answer);
  }

  /** Each round's hint. */
  getHints(): string[] {
    return this.#file.puzzle.rounds.map((round) => round.hint);
  }

  /** Each round's start: the very tile that `getTiles` holds. */
  getStarts(): Tile[] {
    return this.#file.puzzle.rounds.map((_, round) => this.#file.game.getStart(round)!);
  }

  /** The whole game as a model. */
  getGame(): Game {
    return this.#file.game;
  }

  /** The whole game as plain data, with its title and unlimited undos. */
  getPuzzle(): TanglePuzzle {
    return this.#file.puzzle;
  }

  /** What was ignored or could not be checked. */
  getWarnings(): readonly Problem[] {
    return this.#file.warnings;
  }
}
