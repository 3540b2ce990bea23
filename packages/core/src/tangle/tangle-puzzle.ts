import { requireInteger } from "../errors.ts";
import { compareLetters, splitLetters } from "../letters.ts";
import { LIMITS } from "../limits.ts";
import { A_TO_Z, CharacterTracker } from "./character-tracker.ts";
import { Game } from "./game.ts";
import { GameDescriptor } from "./game-descriptor.ts";
import { type Cell, type Grid, stepFrom } from "./grid.ts";
import { findPaths, type PathSearch, stepsPerRound } from "./paths.ts";
import { Tile } from "./tile.ts";

/** One round: an upper-case answer, its hint, and the cell that it starts on. */
export interface Round extends Cell {
  readonly answer: string;
  readonly hint: string;
}

/** A WordTangle as plain data, which is what files, links, saves and the generator carry. */
export interface TanglePuzzle {
  readonly kind: "tangle";
  readonly title?: string;
  /** Upper-case letters. */
  readonly grid: Grid;
  readonly rounds: readonly Round[];
  /** Undos of each letter for the whole game; -1 is unlimited. */
  readonly undos: number;
}

/** The budget that allows any number of undos. */
export const UNLIMITED = -1;

/** Builds the `Game` for a puzzle, with its tiles initialised. */
export function buildGame({ grid, rounds }: TanglePuzzle): Game {
  const tiles = grid.map((letters) => letters.map((letter) => new Tile(letter)));
  const tileAt = ({ column, row }: Cell): Tile | null => tiles[row]?.[column] ?? null;
  for (const [row, line] of tiles.entries()) {
    for (const [column, tile] of line.entries()) {
      const cell = { column, row };
      tile.initialize(
        tileAt(stepFrom(cell, "north")),
        tileAt(stepFrom(cell, "south")),
        tileAt(stepFrom(cell, "east")),
        tileAt(stepFrom(cell, "west")),
      );
    }
  }
  return new Game(
    grid[0]!.length,
    grid.length,
    tiles.flat(),
    rounds.map((round) => round.hint),
    rounds.map((round) => round.answer),
    rounds.map((round) => tileAt(round)!),
  );
}

/** Builds a puzzle's `Game` and pairs it with a tracker that holds the puzzle's undo budget. */
export function describeGame(puzzle: TanglePuzzle): GameDescriptor {
  const game = buildGame(puzzle);
  return new GameDescriptor(game, budgetFor(game, puzzle.undos));
}

/** A tracker over the game's letters. A grid that uses any of A to Z gets all of them. */
export function budgetFor(game: Game, undos: number): CharacterTracker {
  const budget = undos < 0 ? UNLIMITED : undos;
  requireInteger("The undo budget", budget, UNLIMITED, LIMITS.undos);
  const letters = new Set(game.getTiles().map((tile) => tile.getLetter()));
  if ([...A_TO_Z].some((letter) => letters.has(letter))) {
    for (const letter of A_TO_Z) letters.add(letter);
  }
  const tracker = new CharacterTracker([...letters].sort(compareLetters));
  tracker.setAll(budget);
  return tracker;
}

/** Traces every round's answer from its start, counting up to `most` paths for each. */
export function traceAnswers(
  { grid, rounds }: Pick<TanglePuzzle, "grid" | "rounds">,
  most = 1,
): PathSearch[] {
  const steps = stepsPerRound(rounds.length);
  return rounds.map(({ answer, column, row }) =>
    findPaths(grid, splitLetters(answer), [{ column, row }], { most, steps }),
  );
}
