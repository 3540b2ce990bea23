import { refuse, requireArgument, requireInteger } from "../errors.ts";
import { type Cell, type Grid, inRowOrder } from "../grid/grid.ts";
import { findPaths, type PathSearch, stepsPerRound } from "../grid/paths.ts";
import { compareLetters, splitLike } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import { A_TO_Z, CharacterTracker } from "./character-tracker.ts";
import { Game } from "./game.ts";
import { GameDescriptor } from "./game-descriptor.ts";
import { Tile } from "./tile.ts";

/** One round: an upper-case answer, its hint, and the cell that it starts on. */
export interface Round extends Cell {
  readonly answer: string;
  readonly hint: string;
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something: "l'école (f)". */
  readonly written?: string;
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
  /** The answers' language, as a BCP 47 tag such as `tr` or `nl-BE`. */
  readonly language?: string;
}

/** The budget that allows any number of undos. */
export const UNLIMITED = -1;

/** What each game was built from, since a `Game` has no place for a title, a language or a phrase. */
const sources = /* @__PURE__ */ new WeakMap<Game, TanglePuzzle>();

/** An answer as the tiles that spell it on its grid. */
export function answerLetters(answer: string, grid: Grid): string[] {
  return splitLike(answer, () => grid.flat());
}

/** For callers that the types do not check. */
export function requireTangle(puzzle: Pick<TanglePuzzle, "grid" | "rounds">): void {
  const { grid, rounds } = puzzle ?? {};
  const isRight = Array.isArray(rounds) && Array.isArray(grid) && grid.every(Array.isArray);
  requireArgument(isRight, "a WordTangle", "{ grid: string[][], rounds: Round[] }");
}

/** Builds the `Game` for a puzzle, with its tiles initialised. */
export function buildGame(puzzle: TanglePuzzle): Game {
  requireTangle(puzzle);
  const { grid, rounds } = puzzle;
  if (!grid[0]) refuse("grid.empty", {}, "The grid has no tiles.");
  const tiles = grid.map((letters) => letters.map((letter) => new Tile(letter)));
  const tileAt = (column: number, row: number): Tile | null => tiles[row]?.[column] ?? null;
  tiles.forEach((line, row) => {
    line.forEach((tile, column) => {
      tile.initialize(
        tileAt(column, row - 1),
        tileAt(column, row + 1),
        tileAt(column + 1, row),
        tileAt(column - 1, row),
      );
    });
  });
  const game = new Game(
    grid[0].length,
    grid.length,
    inRowOrder(tiles),
    rounds.map((round) => round.hint),
    rounds.map((round) => round.answer),
    rounds.map(({ column, row }) => tileAt(column, row)!),
  );
  sources.set(game, puzzle);
  return game;
}

/** Builds a puzzle's `Game` and pairs it with a tracker that holds the puzzle's undo budget. */
export function describeGame(puzzle: TanglePuzzle): GameDescriptor {
  const game = buildGame(puzzle);
  return new GameDescriptor(game, trackerFor(game, puzzle.undos ?? UNLIMITED));
}

/** A descriptor's game as plain data. Of an uneven budget, `undos` is the most generous count. */
export function puzzleOf(descriptor: GameDescriptor): TanglePuzzle {
  const tracker = descriptor.getUndoTracker();
  const counts = tracker?.getAlphabet().map((letter) => tracker.getCount(letter)) ?? [UNLIMITED];
  const undos = counts.reduce(
    (most, count) => (most < 0 || count < 0 ? UNLIMITED : Math.max(most, count)),
    0,
  );
  const game = descriptor.getGame();
  return { ...(sources.get(game) ?? plainDataOf(game)), undos };
}

function plainDataOf(game: Game): Omit<TanglePuzzle, "undos"> {
  const width = game.getWidth();
  const tiles = game.getTiles();
  const grid = Array.from({ length: game.getHeight() }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width).map((tile) => tile.getLetter()),
  );
  const rounds = Array.from({ length: game.getNumberOfRounds() }, (_, round) => {
    const start = tiles.indexOf(game.getStart(round)!);
    const [answer, hint] = [game.getAnswer(round)!, game.getHint(round)!];
    return { answer, hint, column: start % width, row: Math.floor(start / width) };
  });
  return { kind: "tangle", grid, rounds };
}

/** A tracker over the game's letters. A grid that uses any of A to Z gets all of them. */
export function trackerFor(game: Game, undos: number): CharacterTracker {
  const budget = undos < 0 ? UNLIMITED : undos;
  requireInteger("undos", budget, UNLIMITED, LIMITS.undos);
  const inGrid = game.getTiles().map((tile) => tile.getLetter());
  // A to Z goes first, so that there is seldom anything to sort.
  const letters = new Set([...A_TO_Z].some((letter) => inGrid.includes(letter)) ? A_TO_Z : "");
  for (const letter of inGrid) letters.add(letter);
  const tracker = new CharacterTracker([...letters].sort(compareLetters));
  tracker.setAll(budget);
  return tracker;
}

/** Traces every round's answer from its start, counting up to `most` paths for each. */
export function traceAnswers(
  puzzle: Pick<TanglePuzzle, "grid" | "rounds">,
  most = 1,
): PathSearch[] {
  requireTangle(puzzle);
  const { grid, rounds } = puzzle;
  const steps = stepsPerRound(rounds.length);
  return rounds.map(({ answer, column, row }) =>
    findPaths(grid, answerLetters(answer, grid), [{ column, row }], { most, steps }),
  );
}
