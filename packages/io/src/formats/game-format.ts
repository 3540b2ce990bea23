import type { GameDefinition, GameMove, GamePuzzle, Kind, makeJumble } from "@wordtangle/core";

/** The half of a `GameFormat` that writes. */
export interface GameWriter<K extends Kind = Kind> {
  /** The game's rules. */
  readonly game: GameDefinition<K>;
  /** The oldest version of saves and share codes that can hold all of this puzzle. */
  version(puzzle: GamePuzzle<K>): number;
  /** A puzzle as it goes into JSON: the fields that can be read back, and none of a caller's own. */
  storePuzzle(puzzle: GamePuzzle<K>): object;
  /** A move as a player would type it; a hint as what it revealed. */
  storeMove(move: GameMove<K>): unknown;
}

/** How one game is kept in saves, share codes and the schedule. */
export interface GameFormat<K extends Kind = Kind> extends GameWriter<K> {
  /** Reads and checks a stored puzzle. Throws an `InputError`, also for a field it does not know. */
  loadPuzzle(data: unknown): GamePuzzle<K>;
  /** Reads a stored move; `null` when it is none of this game's. */
  loadMove(stored: unknown): GameMove<K> | null;
  /** The puzzle without what a sender cannot be trusted with, such as a par. */
  shared(puzzle: GamePuzzle<K>): GamePuzzle<K>;
  /** Works out again what `shared` left out. */
  prove(puzzle: GamePuzzle<K>, solvers: Solvers): GamePuzzle<K> | Promise<GamePuzzle<K>>;
  /** The parts of a puzzle that make it this game and no other. Its written forms are not among them. */
  identity(puzzle: GamePuzzle<K>): unknown[];
}

/** The heavy work that a format may ask for. A page can pass functions that call a worker. */
export interface Solvers {
  makeJumble(
    options: Parameters<typeof makeJumble>[0],
  ): GamePuzzle<"jumble"> | Promise<GamePuzzle<"jumble">>;
}
